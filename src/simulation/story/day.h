// The day and night clock.
#pragma once

#include "story/story.h"

namespace playspace {

void PassTime(Story& story);
// Raises no dawn or dusk.
Status Apply(Story& story, const SetTimeOfDay& command);
DayView DayViewOf(const Story& story);

}  // namespace playspace
