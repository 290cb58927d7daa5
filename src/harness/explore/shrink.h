// Shrinks the long input that led to a fault into a short repro that still shows it.
#pragma once

#include <optional>
#include <vector>

#include "harness/explore/search.h"

namespace playspace {

struct Repro {
  Fault fault;
  InputSequence sequence;
};

// Marks the places that can be walked to from a spawn. A case that starts at one shows the whole
// way in, and is still valid once the level is fixed.
std::vector<bool> PlacesOnFoot(const Search& search);

// Empty for a trap that turns out to have a way out.
std::optional<Repro> Shrink(const Scene& scene, const Search& search,
                            const std::vector<bool>& on_foot, const Detection& detection);

}  // namespace playspace
