// An earlier benchmark, read from its JSON, and the comparison with it.
#pragma once

#include "io/files/file.h"
#include "playspace/bench.h"

namespace playspace {

// Reads only the mean, the 99th percentile, their noise and the hashes. Missing noise or hashes are
// 0.
Result<Benchmark> ReadOldBenchmark(const Path& file);

std::vector<FigureChange> ChangesSince(const Benchmark& old, const Benchmark& now,
                                       double threshold_percent);

}  // namespace playspace
