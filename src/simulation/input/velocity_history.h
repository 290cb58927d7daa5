// A controller's real velocity over the last moments, worked out from its frames. Differences
// between ticks will not do: a tracker may be slower than the frames and repeat its pose, and a
// runtime that loses sight of a controller may hold its position still.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "playspace/frame.h"
#include "simulation/math/pose.h"
#include "simulation/reflect/fields.h"

namespace playspace {

// A value of the position or the orientation that differs from the one before.
struct Reading {
  std::int64_t time_ns = 0;   // Of the first frame that had it.
  std::int64_t frame_ns = 0;  // The time since the frame before that one.
  std::array<float, 4> value{};
  std::array<float, 3> reported{};  // The runtime's velocity, or zero.
  std::uint16_t updates = 0;  // New values since the last reading. Not all are kept at high rates.
  bool late = false;          // A frame repeated the last value first.
  bool jumped = false;        // It did not get here by real motion.
};
PS_FIELDS(Reading, time_ns, frame_ns, value, reported, updates, late, jumped);

// The latest readings of the position, or of the orientation. They may update at different rates.
struct Readings {
  void Add(const Reading& frame);
  const Reading& FromNewest(std::size_t age) const {
    return ring[(newest + ring.size() - age) % ring.size()];
  }

  std::vector<Reading> ring;
  std::uint32_t newest = 0;
  Reading next;  // The last frame's value, and what has happened since the newest reading.
};
PS_FIELDS(Readings, ring, newest, next);

// A velocity over time, in tracking space.
class VelocityCurve {
 public:
  static constexpr std::size_t kCapacity = 24;

  VelocityCurve() = default;
  VelocityCurve(const Readings& readings, bool angular, std::int64_t now_ns);

  // In m/s or rad/s, that many seconds ago.
  Vec3 At(double ago) const;

 private:
  struct Point {
    double ago = 0;
    Vec3 velocity;
  };

  std::array<Point, kCapacity> points_;  // The newest first.
  std::size_t count_ = 0;
  // It was at rest before the first of these, and has been since the second, in seconds ago.
  double started_ = 0;
  double stopped_ = 0;
  double slow_period_ = 0;  // The tracker's, if it is slower than the frames.
};

struct VelocityHistory {
  // `continuous` is false if the pose is not where real motion took the last one.
  void Add(std::int64_t time_ns, const DevicePose& pose, bool continuous);
  void Clear();
  VelocityCurve Linear() const;
  VelocityCurve Angular() const { return {orientations, true, now_ns}; }

  Readings positions;
  Readings orientations;
  std::int64_t now_ns = 0;
  std::int64_t tracked_ns = 0;  // The last frame that was tracked, and not only inferred.
};
PS_FIELDS(VelocityHistory, positions, orientations, now_ns, tracked_ns);

// How long, in seconds, a hand that is out of the tracker's sight is trusted to go on as it was.
inline constexpr double kLongestCoast = 0.35;

}  // namespace playspace
