// The pawn's settings. Their defaults, units and ranges are in src/io/schema/scene.proto.
#pragma once

#include <cstdint>

#include "simulation/reflect/fields.h"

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
  double sprint_scale = 0;
  double arm_walk = 0;
  bool air_grip = false;

  bool vignette = false;
  double vignette_speed = 0;
  double vignette_turn = 0;

  bool smooth_turn = false;
  double snap_angle = 0;
  double turn_speed = 0;

  double lean_limit = 0;
  double lean_height = 0;
  bool head_fade = false;
  bool forced_crouch = false;
  double crouch_speed = 0;
  double crouch_acceleration = 0;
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

  bool solid_items = false;
  double solid_mass = 0;
  double mass = 0;
  double push_force = 0;
  bool item_weight = false;
  double hand_force = 0;
  double hand_torque = 0;
  double load_slowing = 0;
  bool shared_grips = false;
  double pull_speed = 0;
  double pull_angle = 0;
};
PS_FIELDS(PawnSettings, radius, head_radius, min_height, layers, overlap_time, world_margin,
          walk_speed, dead_zone, hand_directed, step_height, max_slope, step_smoothing, friction,
          stride, sprint_scale, arm_walk, air_grip, vignette, vignette_speed, vignette_turn,
          smooth_turn, snap_angle, turn_speed, lean_limit, lean_height, head_fade, forced_crouch,
          crouch_speed, crouch_acceleration, edge_guard, edge_drop, jump_speed, physical_jump,
          bounce_height, bounce_speed, arm_swing, look_gain, air_speed, max_speed, up_mode, up_step,
          up_rate, teleport, teleport_speed, thrust, float_speed, restitution, landing_angle,
          hand_radius, hand_return_distance, hand_push, finger_smoothing, grip_reach, grip_grace,
          fling_speed, vault, vault_speed, calibration_time, torso_slack, solid_items, solid_mass,
          mass, push_force, item_weight, hand_force, hand_torque, load_slowing, shared_grips,
          pull_speed, pull_angle);

// The settings, made consistent with each other, and what follows from them at one tick rate.
struct Tuning : PawnSettings {
  Tuning(const PawnSettings& settings, int tick_rate);

  double dt;  // Seconds in a tick.
  double slope_cos;
  double slope_sin;
  double slope_tan;
  double landing_cos;
  double torso_slack_cos;
  // The fraction of the remaining distance that each easing covers in a tick.
  double step_ease;
  double crouch_ease;
  double lean_ease;
  double torso_ease;
  double finger_ease;
  double velocity_ease;
  double arm_ease;
};

}  // namespace playspace
