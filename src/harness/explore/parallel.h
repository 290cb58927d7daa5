// Threads for the harness. The simulation itself has none.
#pragma once

#include <cstddef>
#include <functional>

namespace playspace {

inline constexpr int kMaxJobs = 1024;

// Returns the number of threads for `jobs`, where 0 means one for each core.
int Workers(int jobs);

// Calls `work(index, worker)` for every index, lowest first, on `workers` threads. An exception
// from `work`, such as std::bad_alloc, is rethrown here.
void ParallelFor(std::size_t count, int workers, const std::function<void(std::size_t, int)>& work);

}  // namespace playspace
