#include "simulation/items/throwing.h"

namespace playspace {
namespace {

// The median is of 55 ms of samples, and the peak is looked for over the last 70 ms of medians.
constexpr double kSampleSeconds = 1.0 / 90;
constexpr std::size_t kMedianSamples = 5;
constexpr std::size_t kMedians = 7;
// A hand that has slowed to this fraction of its peak speed is placing the item, not throwing it.
constexpr double kStoppedFraction = 0.2;
constexpr double kNearPeak = 0.8;

// For each axis.
Vec3 Median(const VelocityCurve& curve, std::size_t age) {
  std::array<std::array<double, kMedianSamples>, 3> axes{};
  for (std::size_t i = 0; i < kMedianSamples; ++i) {
    const Vec3 sample = curve.At((static_cast<double>(age + i) + 0.5) * kSampleSeconds);
    // Adding zero turns -0 into 0, which sorts as its equal.
    for (int axis = 0; axis < 3; ++axis) axes[axis][i] = sample[axis] + 0.0;
  }
  for (auto& values : axes) std::sort(values.begin(), values.end());
  constexpr std::size_t kMiddle = kMedianSamples / 2;
  return {axes[0][kMiddle], axes[1][kMiddle], axes[2][kMiddle]};
}

}  // namespace

Motion ThrowVelocity(const VelocityHistory& history, const Vec3& arm) {
  const VelocityCurve linear = history.Linear();
  const VelocityCurve angular = history.Angular();
  const auto at = [&](std::size_t age) {
    const Vec3 spin = Median(angular, age);
    return Motion{Median(linear, age) + spin.cross(arm), spin};
  };
  std::array<Motion, kMedians> motions;
  double peak = 0;
  for (std::size_t age = 0; age < kMedians; ++age) {
    motions[age] = at(age);
    peak = std::max(peak, motions[age].linear.norm());
  }
  if (motions[0].linear.norm() <= peak * kStoppedFraction) return motions[0];

  // The speed is the peak's. But a swing's peak is flat while its direction turns fast, so the
  // direction is from the last moment at which the hand was still near that speed.
  const double near = peak * kNearPeak;
  std::size_t age = 0;
  while (motions[age].linear.norm() < near) ++age;
  Motion thrown = motions[age];
  if (age > 0) {
    const Motion& later = motions[age - 1];
    const double part =
        (thrown.linear.norm() - near) / (thrown.linear.norm() - later.linear.norm());
    thrown = {thrown.linear + (later.linear - thrown.linear) * part,
              thrown.angular + (later.angular - thrown.angular) * part};
  }
  const double scale = peak / thrown.linear.norm();
  return {thrown.linear * scale, thrown.angular * scale};
}

}  // namespace playspace
