// The pawn's settings. Their defaults, units and ranges stand in schema/scene.proto.
#pragma once

#include <cstdint>

#include "core/fields.h"

namespace playspace {

enum class UpMode : std::uint8_t { kAgainstGravity, kNearestAxis, kAngleSteps, kZone, kGround };

struct PawnSettings {
  double radius = 0;
  double head_radius = 0;
  double min_height = 0;
  std::uint32_t layers = 0;
  double overlap_time = 0;
  double world_margin = 0;

  double walk_speed = 0;
  double dead_zone = 0;
  bool hand_directed = false;
  double step_height = 0;
  double max_slope = 0;
  double step_smoothing = 0;
  double friction = 0;
  double stride = 0;

  bool smooth_turn = false;
  double snap_angle = 0;
  double turn_speed = 0;

  double lean_limit = 0;
  double lean_height = 0;
  bool head_fade = false;
  bool forced_crouch = false;
  double crouch_speed = 0;
  bool edge_guard = false;
  double edge_drop = 0;

  double jump_speed = 0;
  bool physical_jump = false;
  double bounce_height = 0;
  double bounce_speed = 0;
  double arm_swing = 0;
  double look_gain = 0;
  double air_speed = 0;
  double max_speed = 0;

  UpMode up_mode = UpMode::kAgainstGravity;
  double up_step = 0;
  double up_rate = 0;

  bool teleport = false;
  double teleport_speed = 0;

  double thrust = 0;
  double float_speed = 0;
  double restitution = 0;
  double landing_angle = 0;

  double hand_radius = 0;
  double hand_return_distance = 0;
  bool hand_push = false;
  double finger_smoothing = 0;
  double grip_reach = 0;
  double grip_grace = 0;
  double fling_speed = 0;
  bool vault = false;
  double vault_speed = 0;

  double calibration_time = 0;
  double torso_slack = 0;
};

void Fields(Is<PawnSettings> auto& s, auto& field) {
  field("radius", s.radius);
  field("head_radius", s.head_radius);
  field("min_height", s.min_height);
  field("layers", s.layers);
  field("overlap_time", s.overlap_time);
  field("world_margin", s.world_margin);
  field("walk_speed", s.walk_speed);
  field("dead_zone", s.dead_zone);
  field("hand_directed", s.hand_directed);
  field("step_height", s.step_height);
  field("max_slope", s.max_slope);
  field("step_smoothing", s.step_smoothing);
  field("friction", s.friction);
  field("stride", s.stride);
  field("smooth_turn", s.smooth_turn);
  field("snap_angle", s.snap_angle);
  field("turn_speed", s.turn_speed);
  field("lean_limit", s.lean_limit);
  field("lean_height", s.lean_height);
  field("head_fade", s.head_fade);
  field("forced_crouch", s.forced_crouch);
  field("crouch_speed", s.crouch_speed);
  field("edge_guard", s.edge_guard);
  field("edge_drop", s.edge_drop);
  field("jump_speed", s.jump_speed);
  field("physical_jump", s.physical_jump);
  field("bounce_height", s.bounce_height);
  field("bounce_speed", s.bounce_speed);
  field("arm_swing", s.arm_swing);
  field("look_gain", s.look_gain);
  field("air_speed", s.air_speed);
  field("max_speed", s.max_speed);
  field("up_mode", s.up_mode);
  field("up_step", s.up_step);
  field("up_rate", s.up_rate);
  field("teleport", s.teleport);
  field("teleport_speed", s.teleport_speed);
  field("thrust", s.thrust);
  field("float_speed", s.float_speed);
  field("restitution", s.restitution);
  field("landing_angle", s.landing_angle);
  field("hand_radius", s.hand_radius);
  field("hand_return_distance", s.hand_return_distance);
  field("hand_push", s.hand_push);
  field("finger_smoothing", s.finger_smoothing);
  field("grip_reach", s.grip_reach);
  field("grip_grace", s.grip_grace);
  field("fling_speed", s.fling_speed);
  field("vault", s.vault);
  field("vault_speed", s.vault_speed);
  field("calibration_time", s.calibration_time);
  field("torso_slack", s.torso_slack);
}

// The settings, made consistent with each other, and what follows from them at one tick rate.
struct Tuning : PawnSettings {
  Tuning(const PawnSettings& settings, int tick_rate);

  double dt;
  double slope_cos;
  double slope_sin;
  double slope_tan;
  double landing_cos;
  double torso_slack_cos;
  // The share of what is left that each easing covers in a tick.
  double step_ease;
  double crouch_ease;
  double lean_ease;
  double torso_ease;
  double finger_ease;
  double velocity_ease;
};

}  // namespace playspace
