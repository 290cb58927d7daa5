// The story's part of a scene: checked, and ready to run.
#pragma once

#include "simulation/collision/scenery.h"
#include "simulation/level/surroundings.h"
#include "simulation/story/spec.h"
#include "simulation/system/scene_checks.h"
#include "simulation/system/state_machine.h"

namespace playspace {

// Where a rope or an interactable is: on an actor, or else in the world.
struct Site {
  // Empty once the actor has been removed.
  std::optional<Pose> PoseIn(const Scenery& scenery) const { return scenery.PoseOn(actor, pose); }

  ActorId actor;
  Pose pose;
};

struct StoryConfig : StorySpec {
  std::vector<Site> rope_sites;
  std::vector<Site> interactable_sites;
  int start_state = 0;
  // Between the states of the actions, by index.
  std::vector<Transition<int>> action_transitions;
};

// `places` are the names and the tags of the volumes.
MaybeMistake CheckActions(const ActionSetSpec& set, const SignalChecker& signals,
                          std::vector<std::string> places);

int StartStateOf(const ActionSetSpec& set);

}  // namespace playspace
