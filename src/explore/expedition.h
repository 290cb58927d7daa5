// A whole exploration of a scene: the search, the traps, and a specimen of each distinct fault.
#pragma once

#include <string>
#include <vector>

#include "explore/shrink.h"

namespace playspace {

struct Expedition {
  Search search;
  std::vector<Specimen> specimens{};
  std::vector<std::string> notes{};
};

// Of `options`, it uses the seed, the ticks, the jobs, the trap area and the progress.
Expedition RunExpedition(const Scene& scene, std::span<const MotionClip> clips,
                         const ExploreOptions& options);

}  // namespace playspace
