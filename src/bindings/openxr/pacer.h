// Says when a headless session's next frame is, and waits for it.
#pragma once

#include <chrono>
#include <optional>

#include "bindings/openxr/headset.h"

namespace playspace::openxr {

// A headless session need not call xrWaitFrame, and in some runtimes that neither waits nor gives a
// time. So we keep time ourselves wherever the runtime can convert the system's clock.
class Pacer {
 public:
  explicit Pacer(const Headset& headset) : headset_(headset) {}

  // Empty if the runtime's time has not moved on.
  Result<std::optional<XrTime>> NextTime(XrSession session);
  // Sleeps until a frame's length after the last sleep.
  void Sleep();

 private:
  Result<XrTime> ByOurClock();
  Result<XrTime> ByFrameLoop(XrSession session) const;

  const Headset& headset_;
  std::chrono::steady_clock::time_point awake_at_;
  XrTime last_time_ = 0;
};

}  // namespace playspace::openxr
