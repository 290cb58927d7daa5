// Makes the long way to a fault into a short recording that still shows it.
#pragma once

#include <optional>
#include <vector>

#include "explore/search.h"

namespace playspace {

struct Specimen {
  Fault fault;
  Trail trail;
};

// The places that can be walked to from a spawn. A case that starts at one shows the whole way in,
// and still means something once the level is mended.
std::vector<bool> PlacesOnFoot(const Search& search);

// Empty for a trap that turns out to have a way out.
std::optional<Specimen> Shrink(const Scene& scene, const Search& search,
                               const std::vector<bool>& on_foot, const Sighting& sighting);

}  // namespace playspace
