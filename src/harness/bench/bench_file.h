// An earlier benchmark, read from its JSON, and the comparison with it.
#pragma once

#include "core/file.h"
#include "playspace/bench.h"

namespace playspace {

// Has the mean, the 99th percentile and their noise, and any of the hashes; a missing one is 0.
Result<Benchmark> ReadOldBenchmark(const Path& file);

std::vector<FigureChange> ChangesSince(const Benchmark& old, const Benchmark& now,
                                       double threshold_percent);

}  // namespace playspace
