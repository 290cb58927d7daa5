// The story's part of a scene: checked, and ready to run.
#pragma once

#include "simulation/level/surroundings.h"
#include "simulation/story/spec.h"
#include "simulation/system/scene_checks.h"
#include "simulation/system/state_machine.h"

namespace playspace {

struct StoryConfig : StorySpec {
  std::vector<Pose> rope_poses;
  int start_state = 0;
  // Between the states of the actions, by index.
  std::vector<Transition<int>> action_transitions;
};

// `places` are the names and the tags of the volumes.
MaybeMistake CheckActions(const ActionSetSpec& set, const SignalChecker& signals,
                          std::vector<std::string> places);

int StartStateOf(const ActionSetSpec& set);

}  // namespace playspace
