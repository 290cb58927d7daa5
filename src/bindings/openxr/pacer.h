// Says when a headless session's next frame is, and waits for it.
#pragma once

#include <chrono>
#include <optional>

#include "bindings/openxr/headset.h"

namespace playspace::openxr {

// In a headless session, some runtimes' xrWaitFrame neither waits nor gives a time. So we keep time
// ourselves wherever the runtime can convert the system's clock. The frame loop still turns if it
// works, because VDXR notices a recenter or a lost headset nowhere else.
class Pacer {
 public:
  explicit Pacer(const Headset& headset) : headset_(headset) {}

  // Empty if the runtime's time has not moved on.
  Result<std::optional<XrTime>> NextTime(XrSession session);
  // Sleeps until a frame's length after the last sleep.
  void Sleep();

 private:
  Result<XrTime> ByOurClock(XrSession session);
  Result<XrTime> ByFrameLoop(XrSession session) const;

  const Headset& headset_;
  std::chrono::steady_clock::time_point awake_at_;
  XrTime last_time_ = 0;
  bool has_frame_loop_ = true;
};

}  // namespace playspace::openxr
