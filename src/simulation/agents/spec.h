// Sentries and drones as a scene describes them. schema/agents.proto documents the fields.
#pragma once

#include <string>
#include <vector>

#include "core/id.h"
#include "core/scene_checks.h"
#include "math/pose.h"

namespace playspace {

struct SentrySpec {
  std::string name;
  Vector3 position;
  Vector3 rotation;
  std::string body;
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

void Fields(Is<SentrySpec> auto& s, auto& field) {
  field("name", s.name);
  field("position", s.position);
  field("rotation", s.rotation);
  field("body", s.body);
  field("eye_height", s.eye_height);
  field("sweep_radius", s.sweep_radius);
  field("sweep_duration", s.sweep_duration);
  field("clockwise", s.clockwise);
  field("sight_radius", s.sight_radius);
  field("arming_time", s.arming_time);
  field("damage", s.damage);
  field("damage_interval", s.damage_interval);
  field("give_up_time", s.give_up_time);
  field("target_tags", s.target_tags);
}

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
};

void Fields(Is<DroneSpec> auto& s, auto& field) {
  field("name", s.name);
  field("position", s.position);
  field("tag", s.tag);
  field("player", s.player);
  field("follows", s.follows);
  field("radius", s.radius);
  field("top_speed", s.top_speed);
  field("stop_distance", s.stop_distance);
  field("anticipation", s.anticipation);
  field("height", s.height);
  field("bob_height", s.bob_height);
  field("bob_period", s.bob_period);
  field("flutter_height", s.flutter_height);
  field("flutter_period", s.flutter_period);
  field("turn_time", s.turn_time);
  field("turn_distance", s.turn_distance);
  field("bank", s.bank);
  field("pitch", s.pitch);
}

struct SentryConfig : SentrySpec {
  Pose base;
  ActorId body_actor;
  int looks_in_tick = 1;
};

inline constexpr int kLatticeDirections = 64;

struct AgentConfig {
  std::vector<SentryConfig> sentries;
  std::vector<DroneSpec> drones;
  std::vector<Vec3> lattice;  // Directions spread evenly over a sphere.
};

MaybeMistake CheckAgents(const std::vector<SentrySpec>& sentries,
                         const std::vector<DroneSpec>& drones,
                         const std::vector<std::string>& actors, int tick_rate);

struct Actor;
AgentConfig BuildAgents(const std::vector<SentrySpec>& sentries,
                        const std::vector<DroneSpec>& drones, const std::vector<Actor>& actors,
                        int tick_rate);

}  // namespace playspace
