// How much of a level's floor a search has reached.
#pragma once

#include "harness/explore/search.h"

namespace playspace {

struct Coverage {
  double walkable = 0;  // In square metres, as is `reached`.
  double reached = 0;
  bool whole = true;  // False if the level was too large to survey.
  // If the bot never left a closed mesh, or a spot that is a small part of the level: which.
  std::string enclosure{};
  // Whether it looks like no place to play: the inside of a mesh, or a small and bare spot.
  bool shut_in = false;
  std::vector<std::string> notes{};  // Why the share is low.
};

// A spot is small up to `largest_spot` square metres.
Coverage CoverageOf(const Scene& scene, const Search& search, double largest_spot);

}  // namespace playspace
