#pragma once

#include <optional>
#include <string>
#include <vector>

#include "simulation/collision/actor_id.h"
#include "simulation/level/tracks.h"
#include "simulation/reflect/pose_fields.h"

namespace playspace {

// An actor that a command has added, moved or removed.
struct ActorChange {
  ActorId id;
  bool exists = false;
  std::string name;
  std::string shape;  // The hash of an added shape. Empty for an actor of the scene.
  Pose pose;
  std::string tag;
  std::uint32_t layers = 0;
  bool climbable = false;
};
PS_FIELDS(ActorChange, id, exists, name, shape, pose, tag, layers, climbable);

// References to the level's fields of a world's state. They cannot be one struct there, because
// saves store them in an order with other fields in between.
struct LevelState {
  std::vector<ActorChange>& actors;   // Sorted by slot.
  std::optional<Vec3>& gravity;       // Empty until a command replaces the scene's.
  std::optional<double>& mover_lead;  // How far the movers are ahead of the clock, in seconds.
  std::vector<ActorTrack>& tracks;    // Sorted by slot. They are in the pending input.
};

}  // namespace playspace
