// Everything that sentries and drones remember. Each list is in the order of the scene.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/id.h"
#include "core/pose_fields.h"
#include "playspace/agents.h"

namespace playspace {

// What a sentry is after.
struct Quarry {
  enum class Kind : std::uint8_t { kPawn, kDrone, kItem, kActor };
  Kind kind = Kind::kPawn;
  std::string name;
  ActorId actor;  // An actor need not have a name.
};

void Fields(Is<Quarry> auto& s, auto& field) {
  field("kind", s.kind);
  field("name", s.name);
  field("actor", s.actor);
}

struct SentryState {
  SentryMode mode = SentryMode::kSearching;
  std::int64_t since = 0;  // The tick on which that mode began.
  double heading = 0;      // Of the sweep on that tick, in radians about the base's +Y.
  std::optional<Quarry> quarry;
  Vec3 aim;
  std::int64_t last_sighting = 0;
};

void Fields(Is<SentryState> auto& s, auto& field) {
  field("mode", s.mode);
  field("since", s.since);
  field("heading", s.heading);
  field("quarry", s.quarry);
  field("aim", s.aim);
  field("last_sighting", s.last_sighting);
}

// A place that a blocked drone has found it can get to.
struct Foothold {
  Vec3 position;
  int parent = -1;
  double travelled = 0;
  bool tried = false;
};

void Fields(Is<Foothold> auto& s, auto& field) {
  field("position", s.position);
  field("parent", s.parent);
  field("travelled", s.travelled);
  field("tried", s.tried);
}

struct Detour {
  Vec3 obstacle;  // Where the way was blocked. A way round has to end nearer to the player.
  int attempt = 0;
  std::vector<Foothold> footholds;  // While it searches.
  std::vector<Vec3> route;          // While it flies. The next point is the last.
  double nearest = 0;               // That it has come to that point,
  std::int64_t since = 0;           // and when. While it searches, the tick to begin on.
};

void Fields(Is<Detour> auto& s, auto& field) {
  field("obstacle", s.obstacle);
  field("attempt", s.attempt);
  field("footholds", s.footholds);
  field("route", s.route);
  field("nearest", s.nearest);
  field("since", s.since);
}

struct DroneState {
  DroneMode mode = DroneMode::kIdle;
  int player = 0;
  bool follows = false;
  Vec3 position;
  Vec3 velocity;
  Vec3 up = Vec3::UnitY();
  Vec3 facing{0, 0, -1};
  double yaw_rate = 0;
  Vec3 lead;                // The player's velocity, without the sway of their steps.
  bool wedged = false;      // In a solid, with nowhere to go.
  std::vector<Vec3> trail;  // Where the player has been, the oldest first.
  Detour detour;
};

void Fields(Is<DroneState> auto& s, auto& field) {
  field("mode", s.mode);
  field("player", s.player);
  field("follows", s.follows);
  field("position", s.position);
  field("velocity", s.velocity);
  field("up", s.up);
  field("facing", s.facing);
  field("yaw_rate", s.yaw_rate);
  field("lead", s.lead);
  field("wedged", s.wedged);
  field("trail", s.trail);
  field("detour", s.detour);
}

struct AgentsState {
  std::vector<SentryState> sentries;
  std::vector<DroneState> drones;
};

void Fields(Is<AgentsState> auto& s, auto& field) {
  field("sentries", s.sentries);
  field("drones", s.drones);
}

}  // namespace playspace
