#include "simulation/pawn/vignette.h"

namespace playspace {
namespace {

// Seconds from 0 to 1, and back. It opens slowly, so that it does not pump with each step.
constexpr double kClosingTime = 0.1;
constexpr double kOpeningTime = 0.4;
// Less, such as rounding or the last of a smoothed step, counts as none.
constexpr double kLeastVignette = 0.02;

// The frame's own travel is left out, since a cabin that moves with the player shows none of it.
double WantedVignette(const Pawn& pawn) {
  const Motion& rig = pawn.state.rig_motion;
  if (!pawn.tuning.vignette || pawn.journal.Has(Cause::kPlacement)) return 0;
  const Vec3 own = rig.linear - pawn.journal.Of(Cause::kCarry).head / pawn.tuning.dt;
  const double wanted = std::max(own.norm() / pawn.tuning.vignette_speed,
                                 Degrees(rig.angular.norm()) / pawn.tuning.vignette_turn);
  return wanted < kLeastVignette ? 0 : std::min(wanted, 1.0);
}

}  // namespace

void UpdateVignette(Pawn& pawn) {
  double& vignette = pawn.state.vignette;
  const double wanted = WantedVignette(pawn);
  const bool showed = vignette > 0;
  vignette = MoveToward(vignette, wanted,
                        pawn.tuning.dt / (wanted > vignette ? kClosingTime : kOpeningTime));
  if (showed != (vignette > 0)) pawn.Raise(EventType::kVignette).value = showed ? 0 : 1;
}

}  // namespace playspace
