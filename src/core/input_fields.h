// Field lists for frames, profiles and commands. The names are those of schema/recording.proto.
#pragma once

#include "core/fields.h"
#include "playspace/input.h"

namespace playspace {

void Fields(Is<DevicePose> auto& s, auto& field) {
  field("tracking", s.tracking);
  field("position", s.position);
  field("orientation", s.orientation);
  field("has_linear_velocity", s.has_linear_velocity);
  field("has_angular_velocity", s.has_angular_velocity);
  field("linear_velocity", s.linear_velocity);
  field("angular_velocity", s.angular_velocity);
}

void Fields(Is<Controller> auto& s, auto& field) {
  field("pose", s.pose);
  field("aim", s.aim);
  field("grip", s.grip);
  field("trigger", s.trigger);
  field("stick_x", s.stick_x);
  field("stick_y", s.stick_y);
  field("buttons", s.buttons);
}

void Fields(Is<SpaceChange> auto& s, auto& field) {
  field("announced", s.announced);
  field("time_ns", s.time_ns);
  field("has_pose", s.has_pose);
  field("position", s.position);
  field("orientation", s.orientation);
}

void Fields(Is<Frame> auto& s, auto& field) {
  field("time_ns", s.time_ns);
  field("player", s.player);
  field("head", s.head);
  field("hands", s.hands);
  field("space_change", s.space_change);
}

void Fields(Is<Advance> auto& s, auto& field) {
  field("time_ns", s.time_ns);
  field("one_tick", s.one_tick);
}

void Fields(Is<Preferences> auto& s, auto& field) {
  field("seated", s.seated);
  field("height_offset", s.height_offset);
  field("left_handed", s.left_handed);
  field("turn", s.turn);
  field("direction", s.direction);
  field("speed", s.speed);
}

void Fields(Is<Profile> auto& s, auto& field) {
  field("space", s.space);
  field("floor_height", s.floor_height);
  field("eye_height", s.eye_height);
  field("seated_eye_height", s.seated_eye_height);
  field("assumed", s.assumed);
  field("preferences", s.preferences);
}

void Fields(Is<Shape> auto& s, auto& field) {
  field("kind", s.kind);
  field("size", s.size);
  field("vertices", s.vertices);
  field("indices", s.indices);
}

void Fields(Is<AddActor> auto& s, auto& field) {
  field("name", s.name);
  field("shape", s.shape);
  field("pose", s.pose);
  field("tag", s.tag);
  field("layers", s.layers);
  field("climbable", s.climbable);
}

void Fields(Is<MoveActor> auto& s, auto& field) {
  field("name", s.name);
  field("pose", s.pose);
}

void Fields(Is<RemoveActor> auto& s, auto& field) { field("name", s.name); }

void Fields(Is<SetSetting> auto& s, auto& field) {
  field("path", s.path);
  field("value", s.value);
}

void Fields(Is<SetGravity> auto& s, auto& field) { field("gravity", s.gravity); }

void Fields(Is<SeekMovers> auto& s, auto& field) { field("seconds", s.seconds); }

void Fields(Is<Join> auto& s, auto& field) {
  field("player", s.player);
  field("profile", s.profile);
  field("spawn", s.spawn);
}

void Fields(Is<Leave> auto& s, auto& field) { field("player", s.player); }

void Fields(Is<Possess> auto& s, auto& field) {
  field("player", s.player);
  field("pawn", s.pawn);
}

void Fields(Is<Teleport> auto& s, auto& field) {
  field("player", s.player);
  field("feet", s.feet);
  field("heading_degrees", s.heading_degrees);
  field("velocity", s.velocity);
  field("lean", s.lean);
  field("up", s.up);
}

void Fields(Is<Impulse> auto& s, auto& field) {
  field("player", s.player);
  field("velocity", s.velocity);
}

void Fields(Is<SetSpeedScale> auto& s, auto& field) {
  field("player", s.player);
  field("scale", s.scale);
}

void Fields(Is<AllowLocomotion> auto& s, auto& field) {
  field("player", s.player);
  field("kind", s.kind);
  field("allowed", s.allowed);
}

void Fields(Is<Sit> auto& s, auto& field) {
  field("player", s.player);
  field("seat", s.seat);
}

void Fields(Is<LeaveSeat> auto& s, auto& field) { field("player", s.player); }

void Fields(Is<MenuChoice> auto& s, auto& field) {
  field("player", s.player);
  field("key", s.key);
  field("value", s.value);
}

}  // namespace playspace
