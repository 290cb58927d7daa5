#include "harness/explore/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include "simulation/math/float_environment.h"

namespace playspace {

int Workers(int jobs) {
  return std::clamp(jobs > 0 ? jobs : static_cast<int>(std::thread::hardware_concurrency()), 1,
                    kMaxJobs);
}

void ParallelFor(std::size_t count, int workers,
                 const std::function<void(std::size_t, int)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto drain = [&](int worker) {
    const DefaultFloatEnvironment environment;
    for (std::size_t index = next++; index < count; index = next++) work(index, worker);
  };
  std::vector<std::future<void>> others;
  for (int worker = 1; worker < workers && static_cast<std::size_t>(worker) < count; ++worker) {
    // If no thread can be started the task is deferred, and the other workers do its share.
    others.push_back(std::async(std::launch::async | std::launch::deferred, drain, worker));
  }
  drain(0);
  for (std::future<void>& other : others) other.get();
}

}  // namespace playspace
