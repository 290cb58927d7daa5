// Everything that a world remembers. It holds only what differs from the scene, so its size follows
// what has happened, not how large the level is.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "agents/agent_state.h"
#include "core/timeline.h"
#include "items/state.h"
#include "pawn/health.h"
#include "pawn/state.h"
#include "router/state.h"
#include "stacking/stack_state.h"
#include "story/story_state.h"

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

void Fields(Is<ActorChange> auto& s, auto& field) {
  field("id", s.id);
  field("exists", s.exists);
  field("name", s.name);
  field("shape", s.shape);
  field("pose", s.pose);
  field("tag", s.tag);
  field("layers", s.layers);
  field("climbable", s.climbable);
}

// This is hashed, each field by itself. An empty list adds nothing to the hash, so a new system
// leaves the baselines of scenes that do not use it as they are.
struct State {
  std::int64_t tick = -1;
  std::vector<PlayerState> players;  // By id.
  std::vector<PawnState> pawns;
  std::vector<int> departed;         // Players whose frames do not make them join again.
  std::vector<ActorChange> actors;   // By slot.
  std::vector<SetSetting> settings;  // By path.
  std::optional<Vec3> gravity;
  std::optional<double> mover_lead;  // How far the movers are ahead of the clock, in seconds.
  ItemsState items;
  RouterState router;
  StackState stacks;
  std::vector<Injury> injuries;
  AgentsState agents;
  StoryState story;
};

void Fields(Is<State> auto& s, auto& field) {
  field("tick", s.tick);
  field("players", s.players);
  field("pawns", s.pawns);
  field("departed", s.departed);
  field("actors", s.actors);
  field("settings", s.settings);
  field("gravity", s.gravity);
  field("mover_lead", s.mover_lead);
  Fields(s.items, field);
  Fields(s.router, field);
  Fields(s.stacks, field);
  field("injuries", s.injuries);
  Fields(s.agents, field);
  Fields(s.story, field);
}

// Input that has arrived and has not been used. It is in the snapshot but not in the hash, which
// would otherwise depend on how far ahead a host pushes its frames.
struct Pending {
  Timeline timeline;
  std::vector<Command> commands;
};

void Fields(Is<Pending> auto& s, auto& field) {
  field("timeline", s.timeline);
  field("commands", s.commands);
}

}  // namespace playspace
