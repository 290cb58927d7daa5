// A recording's devices at any moment near the present. It is read as it is played, so its length
// takes no memory. Times are nanoseconds from its first frame.
#pragma once

#include <deque>
#include <functional>

#include "bindings/api_layer/frame_chunks.h"
#include "simulation/base/limits.h"

namespace playspace::api_layer {

// A longer stall, in the recording or in the game, counts as this long. So a level that loads
// sooner or later than it did shifts nothing after it.
inline constexpr std::int64_t kLongestStallNs = kSecondNs;

// A pose and its velocities, in the recording's space unless a comment says otherwise.
struct Located {
  // The same for something that is fixed to it.
  Located operator*(const Pose& offset) const;
  Located RelativeTo(const Located& base) const;

  Tracking tracking = Tracking::kLost;
  Pose pose;
  Vec3 linear;
  Vec3 angular;
};

class Playback {
 public:
  static Result<Playback> Open(const Path& file);

  // Calls `reached` with each frame up to that time, once.
  Status AdvanceTo(std::int64_t time_ns, const std::function<void(const FrameInRoom&)>& reached);
  bool ended() const { return read_all_ && next_ == window_.size(); }

  // A device is numbered as in DeviceOf. Poses interpolate, and hold before the start, after the
  // end and through a stall.
  Located Device(std::size_t device, std::int64_t time_ns) const;
  std::vector<HandJoint> Joints(Side side, std::int64_t time_ns) const;
  const FrameInRoom& FrameAt(std::int64_t time_ns) const { return window_[IndexAt(time_ns)]; }
  // OpenXR's STAGE and LOCAL spaces.
  Pose Stage() const { return {{0, floor_height_, 0}}; }
  Pose Local(std::int64_t time_ns) const;

 private:
  // The frames on either side of a moment. They are the same if nothing moved between them.
  struct Interval {
    const Frame& from;
    const Frame& to;
    double fraction;
  };

  explicit Playback(FrameReader reader) : reader_(std::move(reader)) {}
  Status ReadUpTo(std::int64_t time_ns);
  std::size_t IndexAt(std::int64_t time_ns) const;
  Interval IntervalAt(std::int64_t time_ns) const;

  FrameReader reader_;
  bool read_all_ = false;
  std::int64_t last_file_ns_ = 0;
  std::deque<FrameInRoom> window_;  // Never empty.
  std::size_t next_ = 0;            // The first that has not been reached.
  double floor_height_ = 0;
  double first_head_height_ = 0;
};

}  // namespace playspace::api_layer
