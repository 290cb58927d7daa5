// The day and night clock.
#pragma once

#include "simulation/story/story.h"

namespace playspace {

void PassTime(Story& story);

}  // namespace playspace
