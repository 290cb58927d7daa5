#include "simulation/items/throwing.h"

namespace playspace {
namespace {

constexpr double kSampleRate = 90;
constexpr double kMedianSeconds = 0.055;
constexpr double kPeakSeconds = 0.07;
// A hand that has slowed to this fraction of its peak speed is placing the item, not throwing it.
constexpr double kStoppedFraction = 0.2;

int TicksPerSample(double dt) {
  return std::max(1, static_cast<int>(1 / (dt * kSampleRate) + 1e-6));
}

// The median, for each axis, of `count` samples, the newest of which is `age` samples old.
Motion Median(const VelocityHistory& history, int age, int count) {
  const int size = static_cast<int>(history.samples.size());
  Motion median;
  for (const auto part : {&Motion::linear, &Motion::angular}) {
    for (int axis = 0; axis < 3; ++axis) {
      std::array<double, std::tuple_size_v<decltype(history.samples)>> values{};
      for (int i = 0; i < count; ++i)
        values[i] = (history.samples[(history.count - 1 - age - i) % size].*part)[axis] + 0.0;
      std::sort(values.begin(), values.begin() + count);
      (median.*part)[axis] = (values[(count - 1) / 2] + values[count / 2]) / 2;
    }
  }
  return median;
}

}  // namespace

void RecordVelocity(VelocityHistory& history, const Motion& motion, double dt) {
  if (++history.skipped < TicksPerSample(dt)) return;
  const int size = static_cast<int>(history.samples.size());
  history.skipped = 0;
  history.samples[history.count++ % size] = motion;
  if (history.count == 2 * size) history.count = size;
}

Motion ThrowVelocity(const VelocityHistory& history, const Vec3& arm, double dt) {
  if (history.count == 0) return {};
  const double interval = dt * TicksPerSample(dt);
  const int kept = std::min(history.count, static_cast<int>(history.samples.size()));
  const int window =
      std::min(kept, std::max(3, 2 * static_cast<int>(kMedianSeconds / interval / 2) + 1));
  const int oldest =
      std::min(kept - window, static_cast<int>(std::floor(kPeakSeconds / interval + 0.5)));
  const auto at = [&](int age) {
    const Motion hand = Median(history, age, window);
    return Motion{hand.linear + hand.angular.cross(arm), hand.angular};
  };
  const Motion newest = at(0);
  Motion peak = newest;
  for (int age = 1; age <= oldest; ++age) {
    if (const Motion motion = at(age); motion.linear.norm() > peak.linear.norm()) peak = motion;
  }
  return newest.linear.norm() < peak.linear.norm() * kStoppedFraction ? newest : peak;
}

}  // namespace playspace
