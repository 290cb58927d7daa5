// Everything that sentries and drones remember. Each list is in the order of the scene.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "playspace/agents.h"
#include "simulation/collision/actor_id.h"
#include "simulation/reflect/pose_fields.h"

namespace playspace {

// The thing that a sentry is arming against or attacking.
struct SentryTarget {
  enum class Kind : std::uint8_t { kPawn, kDrone, kItem, kActor };
  Kind kind = Kind::kPawn;
  std::string name;
  ActorId actor;  // An actor need not have a name.
};
PS_FIELDS(SentryTarget, kind, name, actor);

struct SentryState {
  SentryMode mode = SentryMode::kSearching;
  std::int64_t since = 0;  // The tick on which that mode began.
  double heading = 0;      // The sweep's heading on that tick, in radians about the base's +Y.
  std::optional<SentryTarget> target;
  Vec3 aim;                        // The point in the world where the target was last seen.
  std::int64_t last_sighting = 0;  // A tick.
};
PS_FIELDS(SentryState, mode, since, heading, (target, "quarry"), aim, last_sighting);

// A position in the world that the detour search has reached.
struct SearchNode {
  Vec3 position;
  int parent = -1;
  double travelled = 0;  // The length of the path to it, in metres.
  bool tried = false;
};
PS_FIELDS(SearchNode, position, parent, travelled, tried);

struct Detour {
  Vec3 obstacle;  // Where the drone was blocked. A detour has to end nearer to the player.
  int attempt = 0;
  std::vector<SearchNode> nodes;  // The search tree, while the drone searches.
  std::vector<Vec3> route;        // The waypoints, while it flies. The next is at the back.
  double nearest = 0;             // The least distance so far to the next waypoint, in metres.
  // The tick on which `nearest` last improved. During a search, the tick on which the search
  // starts.
  std::int64_t since = 0;
};
PS_FIELDS(Detour, obstacle, attempt, (nodes, "footholds"), route, nearest, since);

struct DroneState {
  DroneMode mode = DroneMode::kIdle;
  int player = 0;
  bool follows = false;
  Vec3 position;
  ActorId carrier{};  // The actor in whose frame it flies.
  Vec3 frame_velocity{};
  Vec3 velocity;  // Relative to that frame.
  Vec3 up = Vec3::UnitY();
  Vec3 facing{0, 0, -1};
  double yaw_rate = 0;      // Radians per second about `up`.
  Vec3 lead;                // The player's horizontal velocity in that frame, smoothed.
  bool placed = false;      // By a command, in this tick.
  bool wedged = false;      // It is inside a solid, and cannot be pushed out.
  std::vector<Vec3> trail;  // Where the player has been, the oldest first.
  Detour detour;
};
PS_FIELDS(DroneState, mode, player, follows, position, carrier, frame_velocity, velocity, up,
          facing, yaw_rate, lead, placed, wedged, trail, detour);

struct AgentsState {
  std::vector<SentryState> sentries;
  std::vector<DroneState> drones;
};
PS_FIELDS(AgentsState, sentries, drones);

}  // namespace playspace
