#include "simulation/input/velocity_history.h"

#include <utility>

namespace playspace {
namespace {

// Readings are at least this far apart, so that the ring spans a throw at any frame rate.
constexpr std::int64_t kReadingSpacingNs = 6'000'000;
// A value that is repeated for longer is a hand at rest, and not a slow tracker.
constexpr std::int64_t kPauseNs = 70'000'000;
// The runtime's velocity agrees with the measured one within this fraction of it, plus m/s or
// rad/s.
constexpr double kAgreedFraction = 0.2;
constexpr double kAgreedSpeed = 0.3;
constexpr double kAgreedSpin = 1;

double InSeconds(std::int64_t ns) { return static_cast<double>(ns) / 1e9; }

Vec3 ChangeBetween(const Reading& from, const Reading& to, bool angular) {
  const auto point = [](const Reading& one) {
    return Vec3(one.value[0], one.value[1], one.value[2]);
  };
  if (!angular) return point(to) - point(from);
  const auto rotation = [](const Reading& one) {
    return Quat(one.value[3], one.value[0], one.value[1], one.value[2]).normalized();
  };
  return RotationVector(rotation(to) * rotation(from).conjugate());
}

bool EndsPause(const Readings& readings, std::size_t age) {
  const Reading& reading = readings.FromNewest(age);
  return reading.late && reading.time_ns - readings.FromNewest(age + 1).time_ns > kPauseNs;
}

// The period of a tracker that is slower than the frames, or else 0. A frame shows each new value
// up to a frame late, so this is the least-squares slope of the frames' times over the updates.
double SlowPeriod(const Readings& readings, std::size_t count) {
  int late = 0;
  double update = 0;
  Vec2 sum;
  Vec2 sum_by_update;
  for (std::size_t age = 0; age < count; ++age) {
    const Reading& reading = readings.FromNewest(age);
    const Vec2 point(update, InSeconds(readings.FromNewest(0).time_ns - reading.time_ns));
    sum += point;
    sum_by_update += point * update;
    update += reading.updates;
    late += reading.late && age + 1 < count ? 1 : 0;
  }
  // One repeat among many readings is a dropped sample.
  if (late < (count < 10 ? 1 : 2)) return 0;
  const Vec2 spread = sum_by_update - sum * (sum.x() / static_cast<double>(count));
  return spread.y() / spread.x();
}

}  // namespace

void Readings::Add(const Reading& frame) {
  next.jumped |= frame.jumped;
  if (frame.value == next.value && !ring.empty()) {
    next.late = true;
    return;
  }
  next = {frame.time_ns,
          frame.frame_ns,
          frame.value,
          frame.reported,
          static_cast<std::uint16_t>(std::min(next.updates + 1, UINT16_MAX)),
          next.late,
          next.jumped};
  if (!ring.empty() && !next.jumped && frame.time_ns - ring[newest].time_ns < kReadingSpacingNs)
    return;
  ring.reserve(VelocityCurve::kCapacity);
  if (ring.size() < VelocityCurve::kCapacity) ring.emplace_back();
  newest = newest + 1 < ring.size() ? newest + 1 : 0;
  ring[newest] = std::exchange(next, {.value = frame.value});
}

VelocityCurve::VelocityCurve(const Readings& readings, bool angular, std::int64_t now_ns) {
  if (readings.ring.size() < 2) return;
  // The readings of the present movement, back to the one that ended a pause.
  std::size_t moves = 1;
  while (moves + 1 < readings.ring.size() && !EndsPause(readings, moves - 1)) ++moves;
  slow_period_ = SlowPeriod(readings, moves);
  for (std::size_t age = 0; age < moves; ++age) {
    const Reading& reading = readings.FromNewest(age);
    const Reading& before = readings.FromNewest(age + 1);
    const double seconds =
        slow_period_ > 0 ? slow_period_ * reading.updates
                         : InSeconds(EndsPause(readings, age) ? reading.frame_ns
                                                              : reading.time_ns - before.time_ns);
    // A slow tracker's value is on average half a frame old when a frame first shows it.
    const double ago =
        InSeconds(now_ns - reading.time_ns + (slow_period_ > 0 ? reading.frame_ns / 2 : 0));
    started_ = ago + seconds;
    if (reading.jumped || seconds <= 0) continue;
    const Vec3 measured = ChangeBetween(before, reading, angular) / seconds;
    const Vec3 reported(reading.reported[0], reading.reported[1], reading.reported[2]);
    // Written so that NaN fails.
    const bool agrees = !IsZero(reported) &&
                        (reported - measured).norm() <= measured.norm() * kAgreedFraction +
                                                            (angular ? kAgreedSpin : kAgreedSpeed);
    points_[count_++] = agrees ? Point{ago, reported} : Point{ago + seconds / 2, measured};
  }
  const double silence = InSeconds(now_ns - readings.FromNewest(0).time_ns);
  if (readings.next.late && silence > 1.25 * slow_period_) stopped_ = silence;
}

Vec3 VelocityCurve::At(double ago) const {
  if (count_ == 0 || ago > started_ || ago < stopped_) return {};
  std::size_t older = 0;
  while (older < count_ && points_[older].ago < ago) ++older;
  if (older == count_) return points_[count_ - 1].velocity;
  if (older == 0) {
    // A slow tracker's last word is old, so the trend is followed for up to a period.
    if (slow_period_ == 0 || count_ < 3) return points_[0].velocity;
    ago = std::max(ago, points_[0].ago - slow_period_);
    older = 1;
  }
  const Point& from = points_[older - 1];
  const Point& to = points_[older];
  if (to.ago <= from.ago) return from.velocity;
  return from.velocity + (to.velocity - from.velocity) * ((ago - from.ago) / (to.ago - from.ago));
}

void VelocityHistory::Add(std::int64_t time_ns, const DevicePose& pose, bool continuous) {
  const std::int64_t frame_ns = time_ns - std::exchange(now_ns, time_ns);
  if (pose.tracking == Tracking::kLost) return Clear();
  if (pose.tracking == Tracking::kTracked) tracked_ns = time_ns;
  const auto given = [](bool has, const std::array<float, 3>& velocity) {
    return has ? velocity : std::array<float, 3>{};
  };
  const auto [x, y, z] = pose.position;
  positions.Add({.time_ns = time_ns,
                 .frame_ns = frame_ns,
                 .value = {x, y, z, 0},
                 .reported = given(pose.has_linear_velocity, pose.linear_velocity),
                 .jumped = !continuous});
  orientations.Add({.time_ns = time_ns,
                    .frame_ns = frame_ns,
                    .value = pose.orientation,
                    .reported = given(pose.has_angular_velocity, pose.angular_velocity),
                    .jumped = !continuous});
}

void VelocityHistory::Clear() {
  for (Readings* readings : {&positions, &orientations}) {
    readings->ring.clear();
    readings->newest = 0;
    readings->next = {};
  }
}

VelocityCurve VelocityHistory::Linear() const {
  if (positions.ring.empty()) return {};
  // A position that has stood still since tracking was lost says nothing about the hand.
  const Reading& newest = positions.FromNewest(0);
  const bool coasts = newest.time_ns - newest.frame_ns <= tracked_ns &&
                      InSeconds(now_ns - tracked_ns) <= kLongestCoast;
  return {positions, false, coasts ? std::max(tracked_ns, newest.time_ns) : now_ns};
}

}  // namespace playspace
