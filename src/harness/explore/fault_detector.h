// Detects the faults that show in a single run of the bot: broken invariants, holes and forbidden
// volumes.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "playspace/explore.h"
#include "playspace/world.h"
#include "simulation/level/surroundings.h"
#include "simulation/math/region.h"
#include "simulation/math/vector.h"
#include "simulation/pawn/state.h"

namespace playspace {

struct Fault {
  Finding::Kind kind = Finding::Kind::kInvariant;
  std::string subject;  // The volume's name, or the invariant's message without its numbers.
  std::string text;
  Vec3 position;
  Bounds trap;  // For a trap, the box that the feet cannot leave.

  bool SameAs(const Fault& other) const;
};

// Rounds to the nearest 1/`parts` of a metre, for people to read.
inline Vec3 Rounded(const Vec3& point, double parts) {
  return (point * parts + Vec3::Constant(0.5)).array().floor() / parts;
}

class FaultDetector {
 public:
  std::optional<Fault> AfterTick(World& world);
  // Whether the pawn respawned in the latest tick.
  bool respawned() const { return respawned_; }

 private:
  std::vector<Vec3> fall_;  // The feet's positions during the current fall.
  Vec3 up_;
  bool respawned_ = false;
};

std::string PlaceText(const Vec3& position);

}  // namespace playspace
