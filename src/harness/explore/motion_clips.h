#pragma once

#include <vector>

#include "harness/explore/bot.h"
#include "io/files/file.h"

namespace playspace {

// Appends a clip of each player's motion in a recording, shifted to the bot's height. A device that
// loses tracking holds its last pose.
Status ReadMotionClips(const Path& file, int tick_rate, std::vector<MotionClip>& clips);

}  // namespace playspace
