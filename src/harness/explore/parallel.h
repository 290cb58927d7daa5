// For the harness. The simulation itself has no threads.
#pragma once

#include <cstddef>
#include <functional>

namespace playspace {

inline constexpr int kMaxJobs = 1024;

// How many threads that many jobs means: 0 is one for each core.
int Workers(int jobs);

// Calls `work(index, worker)` for every index, lowest first, on that many threads. What it throws,
// such as std::bad_alloc, comes out here.
void ParallelFor(std::size_t count, int workers, const std::function<void(std::size_t, int)>& work);

}  // namespace playspace
