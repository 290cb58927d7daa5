#include "bindings/openxr/pacer.h"

#include <algorithm>
#include <thread>

#include "bindings/openxr/system_clock.h"

namespace playspace::openxr {
namespace {

constexpr std::chrono::nanoseconds kFrameLength(1'000'000'000 / 90);

}  // namespace

Result<std::optional<XrTime>> Pacer::NextTime(XrSession session) {
  PS_ASSIGN(const XrTime time, headset_.has_clock ? ByOurClock(session) : ByFrameLoop(session));
  if (time > last_time_) return std::optional(last_time_ = time);
  Sleep();
  return std::optional<XrTime>();
}

void Pacer::Sleep() {
  // After a stall, pacing restarts from now, with no burst of frames to catch up.
  awake_at_ = std::max(awake_at_ + kFrameLength, std::chrono::steady_clock::now());
  std::this_thread::sleep_until(awake_at_);
}

Result<XrTime> Pacer::ByOurClock(XrSession session) {
  // A loss that this meets is met again, and reported, by the calls that follow.
  has_frame_loop_ = has_frame_loop_ && ByFrameLoop(session);
  Sleep();
  return TimeNow(headset_.instance.get());
}

Result<XrTime> Pacer::ByFrameLoop(XrSession session) const {
  const XrFrameWaitInfo wait{XR_TYPE_FRAME_WAIT_INFO};
  XrFrameState state{XR_TYPE_FRAME_STATE};
  PS_TRY(Check(xrWaitFrame(session, &wait, &state), "xrWaitFrame"));
  if (state.predictedDisplayTime <= 0) {
    return Error{
        "the OpenXR runtime tells a headless session no time: xrWaitFrame gives none, and "
        "it lacks " +
        std::string(ClockExtension())};
  }
  // Submits an empty frame, since the next xrWaitFrame blocks until this frame has begun.
  const XrFrameBeginInfo begin{XR_TYPE_FRAME_BEGIN_INFO};
  PS_TRY(Check(xrBeginFrame(session, &begin), "xrBeginFrame"));
  const XrFrameEndInfo end{XR_TYPE_FRAME_END_INFO, nullptr, state.predictedDisplayTime,
                           headset_.blend_mode};
  PS_TRY(Check(xrEndFrame(session, &end), "xrEndFrame"));
  return state.predictedDisplayTime;
}

}  // namespace playspace::openxr
