#include "bindings/api_layer/session_recorder.h"

#include <utility>

#include "bindings/api_layer/log.h"
#include "simulation/input/sample.h"

namespace playspace::api_layer {

using Clock = std::chrono::steady_clock;

SessionRecorder::~SessionRecorder() {
  if (frames_ == 0) return;
  const auto each = std::chrono::round<std::chrono::microseconds>(cost_ / frames_);
  Log("cost " + std::to_string(each.count()) + " µs a frame");
}

Status SessionRecorder::Create(openxr::HandTracking tracking) {
  PS_TRY(devices_.Create(tracking));
  return devices_.area().Create(XR_REFERENCE_SPACE_TYPE_LOCAL, local_);
}

openxr::Devices& SessionRecorder::devices() {
  const Clock::time_point start = Clock::now();
  worker_.Wait();
  cost_ += Clock::now() - start;
  return devices_;
}

void SessionRecorder::HandleEvent(const XrEventDataBuffer& event) {
  devices().HandleEvent(event);
  if (event.type != XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING) return;
  const XrTime time = openxr::EventAs<XrEventDataReferenceSpaceChangePending>(event).changeTime;
  local_moves_at_ = std::max(local_moves_at_.value_or(time), time);
}

std::optional<Frame> SessionRecorder::Record(XrTime time) {
  const Clock::time_point start = Clock::now();
  worker_.Wait();
  const Result<openxr::UnlocatedFrame> unlocated = devices_.ReadControls(time);
  if (!unlocated) {
    Report(unlocated.error());
    return std::nullopt;
  }
  for (const Side side : {kLeft, kRight}) profiles_[side] = devices_.profile_name(side);
  worker_.Start([this, next = *unlocated] {
    if (const Status finished = Finish(next); !finished) Report(finished.error());
  });
  cost_ += Clock::now() - start;
  ++frames_;
  return unlocated->frame;
}

Status SessionRecorder::Finish(openxr::UnlocatedFrame unlocated) {
  const XrSpace space = devices_.area().space();
  PS_ASSIGN(Frame frame, devices_.Locate(std::move(unlocated)));
  if (space != devices_.area().space()) local_moves_at_ = 0;
  // A recenter moves the LOCAL space and not the stage, and a game in that space feels it.
  std::optional<Pose> local = room_->local;
  if (local_moves_at_ && frame.time_ns >= *local_moves_at_) {
    PS_ASSIGN(const DevicePose located, devices_.area().Locate(local_.get(), frame.time_ns));
    if ((local = UsablePose(located))) local_moves_at_.reset();
  }
  if (local != room_->local || profiles_ != room_->controllers)
    room_ = std::make_shared<Room>(Room{profiles_, local});
  writer_.Add({std::move(frame), room_});
  return {};
}

// The game hears of a lost session itself, and the recording goes on with its next.
void SessionRecorder::Report(const Error& error) {
  if (devices_.session().alive() && !std::exchange(reported_, true))
    Warn("cannot record some frames: " + error.message);
}

}  // namespace playspace::api_layer
