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

void Fields(Is<SeekMovers> auto& s, auto& field) {
  field("seconds", s.seconds);
  field("actor", s.actor);
}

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

void Fields(Is<FunctionStatus> auto& s, auto& field) {
  field("on", s.on);
  field("available", s.available);
}

void Fields(Is<Link> auto& s, auto& field) {
  field("by", s.by);
  field("target", s.target);
  field("function", s.function);
}

void Fields(Is<ComponentSetting> auto& s, auto& field) {
  field("name", s.name);
  field("logic", s.logic);
  field("values", s.values);
}

void Fields(Is<PutItem> auto& s, auto& field) {
  field("name", s.name);
  field("kind", s.kind);
  field("pose", s.pose);
  field("velocity", s.velocity);
  field("spin", s.spin);
  field("components", s.components);
  field("attached_to", s.attached_to);
  field("point", s.point);
  field("crush", s.crush);
  field("crushed", s.crushed);
}

void Fields(Is<RemoveItem> auto& s, auto& field) { field("name", s.name); }

void Fields(Is<GiveItem> auto& s, auto& field) {
  field("player", s.player);
  field("hand", s.hand);
  field("item", s.item);
  field("component", s.component);
  field("sticky", s.sticky);
}

void Fields(Is<RequestItem> auto& s, auto& field) {
  field("item", s.item);
  field("component", s.component);
  field("by_player", s.by_player);
  field("hand", s.hand);
}

void Fields(Is<SetFlag> auto& s, auto& field) {
  field("name", s.name);
  field("on", s.on);
}

void Fields(Is<FunctionDefault> auto& s, auto& field) {
  field("name", s.name);
  field("status", s.status);
}

void Fields(Is<AddTarget> auto& s, auto& field) {
  field("name", s.name);
  field("nickname", s.nickname);
  field("functions", s.functions);
  field("asks", s.asks);
}

void Fields(Is<RemoveTarget> auto& s, auto& field) { field("name", s.name); }

void Fields(Is<SetStatus> auto& s, auto& field) {
  field("target", s.target);
  field("function", s.function);
  field("on", s.on);
  field("available", s.available);
}

void Fields(Is<SetRemote> auto& s, auto& field) {
  field("name", s.name);
  field("link", s.link);
}

void Fields(Is<CallFunction> auto& s, auto& field) {
  field("remote", s.remote);
  field("function_id", s.function_id);
  field("wish", s.wish);
  field("by_player", s.by_player);
}

void Fields(Is<AnswerCall> auto& s, auto& field) {
  field("id", s.id);
  field("accept", s.accept);
  field("reason", s.reason);
}

void Fields(Is<Hurt> auto& s, auto& field) {
  field("player", s.player);
  field("damage", s.damage);
}

void Fields(Is<AimSentry> auto& s, auto& field) {
  field("name", s.name);
  field("heading_degrees", s.heading_degrees);
}

void Fields(Is<FollowPlayer> auto& s, auto& field) {
  field("drone", s.drone);
  field("player", s.player);
  field("follows", s.follows);
}

void Fields(Is<MoveDrone> auto& s, auto& field) {
  field("name", s.name);
  field("position", s.position);
}

void Fields(Is<StartSequence> auto& s, auto& field) {
  field("player", s.player);
  field("sequence", s.sequence);
  field("line", s.line);
}

void Fields(Is<StopSequence> auto& /*s*/, auto& /*field*/) {}

void Fields(Is<TakeRope> auto& s, auto& field) {
  field("player", s.player);
  field("rope", s.rope);
}

void Fields(Is<RequestAction> auto& s, auto& field) {
  field("player", s.player);
  field("action", s.action);
}

void Fields(Is<FinishAction> auto& s, auto& field) {
  field("player", s.player);
  field("played", s.played);
}

void Fields(Is<SetActionState> auto& s, auto& field) {
  field("player", s.player);
  field("state", s.state);
  field("action", s.action);
}

void Fields(Is<SetStat> auto& s, auto& field) {
  field("player", s.player);
  field("stat", s.stat);
  field("value", s.value);
}

void Fields(Is<SetTimeOfDay> auto& s, auto& field) { field("hours", s.hours); }

}  // namespace playspace
