#include "simulation/pawn/settings.h"

#include <algorithm>

#include "simulation/math/elementary.h"

namespace playspace {
namespace {

// A slope that is modelled at the limit is often slightly over it after export.
constexpr double kSlopeAllowanceDegrees = 0.05;

double Ease(double seconds, double dt) { return seconds > 0 ? 1 - Exp(-dt / seconds) : 1; }

}  // namespace

Tuning::Tuning(const PawnSettings& settings, int tick_rate)
    : PawnSettings(settings),
      dt(1.0 / tick_rate),
      slope_cos(Cos(Radians(max_slope + kSlopeAllowanceDegrees))),
      slope_sin(Sin(Radians(max_slope + kSlopeAllowanceDegrees))),
      slope_tan(slope_sin / slope_cos),
      landing_cos(Cos(Radians(landing_angle + kSlopeAllowanceDegrees))),
      torso_slack_cos(Cos(Radians(torso_slack))),
      step_ease(Ease(step_smoothing, dt)),
      crouch_ease(Ease(0.1, dt)),
      lean_ease(Ease(0.03, dt)),
      torso_ease(Ease(0.15, dt)),
      finger_ease(Ease(finger_smoothing, dt)),
      velocity_ease(Ease(0.04, dt)),
      arm_ease(Ease(0.25, dt)) {
  // The head and hands start their sweeps from inside the body, so they have to fit there.
  head_radius = std::min(head_radius, radius);
  hand_radius = std::min(hand_radius, head_radius);
  min_height = std::max(min_height, 2 * radius);
}

}  // namespace playspace
