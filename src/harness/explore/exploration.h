// A whole exploration of a scene: the search, the check for traps, and a repro of each distinct
// fault.
#pragma once

#include <string>
#include <vector>

#include "harness/explore/shrink.h"

namespace playspace {

struct ExplorationResult {
  Search search;
  std::vector<Repro> repros{};
  std::vector<std::string> notes{};
};

// Uses only the seed, the ticks, the jobs, the trap area and the progress of `options`.
ExplorationResult RunExploration(const Scene& scene, std::span<const MotionClip> clips,
                                 const ExploreOptions& options);

}  // namespace playspace
