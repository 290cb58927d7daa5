#pragma once

#include "harness/import/frame_source.h"

namespace playspace {

// Reads the file given to --map.
Result<CsvMapping> LoadMapping(const Path& file);

}  // namespace playspace
