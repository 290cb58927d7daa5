#pragma once

#include "core/file.h"

namespace playspace {

// Of a WAV file's sound, in seconds. Only its headers are read.
Result<double> WavDuration(const Path& file);

}  // namespace playspace
