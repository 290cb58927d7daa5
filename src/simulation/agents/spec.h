// Sentries and drones as a scene describes them. spec.proto documents the fields.
#pragma once

#include <string>
#include <vector>

#include "simulation/collision/actor_id.h"
#include "simulation/math/pose.h"
#include "simulation/system/scene_checks.h"

namespace playspace {

struct SentrySpec {
  std::string name;
  Vector3 position;
  Vector3 rotation;
  std::string body;
  std::string actor;
  double eye_height = 0;
  double sweep_radius = 0;
  double sweep_duration = 0;
  bool clockwise = false;
  double sight_radius = 0;
  double arming_time = 0;
  double damage = 0;
  double damage_interval = 0;
  double give_up_time = 0;
  std::vector<std::string> target_tags;
};
PS_FIELDS(SentrySpec, name, position, rotation, body, actor, eye_height, sweep_radius,
          sweep_duration, clockwise, sight_radius, arming_time, damage, damage_interval,
          give_up_time, target_tags);

struct DroneSpec {
  std::string name;
  Vector3 position;
  std::string tag;
  int player = 0;
  bool follows = false;
  double radius = 0;
  double top_speed = 0;
  double stop_distance = 0;
  double anticipation = 0;
  double height = 0;
  double bob_height = 0;
  double bob_period = 0;
  double flutter_height = 0;
  double flutter_period = 0;
  double turn_time = 0;
  double turn_distance = 0;
  double bank = 0;
  double pitch = 0;
  double head_clearance = 0;
};
PS_FIELDS(DroneSpec, name, position, tag, player, follows, radius, top_speed, stop_distance,
          anticipation, height, bob_height, bob_period, flutter_height, flutter_period, turn_time,
          turn_distance, bank, pitch, head_clearance);

struct AgentsSpec {
  std::vector<SentrySpec> sentries;
  std::vector<DroneSpec> drones;
};
PS_FIELDS(AgentsSpec, sentries, drones);

struct SentryConfig : SentrySpec {
  Pose base;  // In the frame of its carrier, if it has one.
  ActorId carrier;
  ActorId body_actor;
  int looks_in_tick = 1;
};

inline constexpr int kLatticeDirections = 64;

struct AgentConfig {
  std::vector<SentryConfig> sentries;
  std::vector<DroneSpec> drones;
  std::vector<Vec3> lattice;  // Directions spread evenly over a sphere.
};

}  // namespace playspace
