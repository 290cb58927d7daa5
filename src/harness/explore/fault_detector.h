// Watches a puppet for what can be told from one run: broken invariants, holes, forbidden volumes.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/region.h"
#include "math/vector.h"
#include "pawn/state.h"
#include "pawn/surroundings.h"
#include "playspace/explore.h"
#include "playspace/world.h"

namespace playspace {

struct Fault {
  Finding::Kind kind = Finding::Kind::kInvariant;
  std::string subject;  // The volume's name, or the invariant's message without its figures.
  std::string text;
  Vec3 position;
  Bounds trap;  // What the feet cannot leave.

  bool SameAs(const Fault& other) const;
};

// To the nearest of that many parts of a metre, for people to read.
inline Vec3 Rounded(const Vec3& point, double parts) {
  return (point * parts + Vec3::Constant(0.5)).array().floor() / parts;
}

class Lookout {
 public:
  std::optional<Fault> AfterTick(World& world);
  // In the last tick.
  bool respawned() const { return respawned_; }

 private:
  std::vector<Vec3> fall_;  // The feet, since the pawn was last not falling.
  Vec3 up_;
  bool respawned_ = false;
};

std::string PlaceText(const Vec3& position);

}  // namespace playspace
