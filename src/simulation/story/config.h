// The story's part of a scene: checked, and ready to run.
#pragma once

#include "core/state_machine.h"
#include "pawn/surroundings.h"
#include "router/check_router.h"
#include "story/story_spec.h"

namespace playspace {

struct StoryConfig : StorySpec {
  std::vector<Pose> rope_poses;
  int start_state = 0;
  // Between the states of the actions, by index.
  std::vector<Transition<int>> action_transitions;
};

// `places` are the names and the tags of the volumes.
MaybeMistake CheckStory(const StorySpec& story, const RouterChecker& router,
                        const std::vector<std::string>& places);
MaybeMistake CheckActions(const ActionSetSpec& set, const RouterChecker& router,
                          std::vector<std::string> places);
StoryConfig BuildStory(const StorySpec& story);

int StartStateOf(const ActionSetSpec& set);

}  // namespace playspace
