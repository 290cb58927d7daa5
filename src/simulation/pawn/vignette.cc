#include "simulation/pawn/vignette.h"

namespace playspace {
namespace {

constexpr double kClosingTime = 0.1;  // Seconds from 0 to 1.
// A time constant, so that even a slight vignette outlasts the pause at the top of a jump.
constexpr double kOpeningTime = 0.15;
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
  const double dt = pawn.tuning.dt;
  vignette = std::clamp(wanted, vignette * kOpeningTime / (kOpeningTime + dt),
                        vignette + dt / kClosingTime);
  if (wanted == 0 && vignette < kLeastVignette) vignette = 0;
  if (showed != (vignette > 0)) pawn.Raise(EventType::kVignette).value = showed ? 0 : 1;
}

}  // namespace playspace
