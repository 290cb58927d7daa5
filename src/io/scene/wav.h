#pragma once

#include "io/files/file.h"

namespace playspace {

// The length of a WAV file's sound, in seconds. Only its headers are read.
Result<double> WavDuration(const Source& file);

}  // namespace playspace
