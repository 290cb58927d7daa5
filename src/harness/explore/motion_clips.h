#pragma once

#include <vector>

#include "core/file.h"
#include "explore/puppet.h"

namespace playspace {

// Appends each player's real motion in a recording, as the puppet would make it. Tracking that was
// lost holds its last pose.
Status ReadMotionClips(const Path& file, int tick_rate, std::vector<MotionClip>& clips);

}  // namespace playspace
