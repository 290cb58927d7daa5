// Records one session. Only the controls are read on the game's thread. Each pose may be a call to
// the runtime's service, so a worker locates them, and is done before the game's next sync.
#pragma once

#include "bindings/api_layer/frame_writer.h"
#include "bindings/api_layer/worker.h"
#include "bindings/openxr/devices.h"

namespace playspace::api_layer {

class SessionRecorder {
 public:
  SessionRecorder(XrInstance instance, XrSession session, FrameWriter& writer)
      : devices_(instance, session), writer_(writer) {}
  SessionRecorder(const SessionRecorder&) = delete;
  SessionRecorder& operator=(const SessionRecorder&) = delete;
  // Logs what it cost the game.
  ~SessionRecorder();

  Status Create(openxr::HandTracking tracking);
  // Starts a frame at that time. Returns its controls, unless they could not be read.
  std::optional<Frame> Record(XrTime time);
  void HandleEvent(const XrEventDataBuffer& event);

  // Waits for the worker first.
  openxr::Devices& devices();
  // As of the last frame.
  const std::string& profile(Side side) const { return profiles_[side]; }

 private:
  Status Finish(openxr::UnlocatedFrame unlocated);
  void Report(const Error& error);

  openxr::Devices devices_;
  FrameWriter& writer_;
  std::vector<std::string> profiles_{2};
  openxr::OwnedSpace local_;
  std::optional<XrTime> local_moves_at_ = 0;
  std::shared_ptr<const Room> room_ = std::make_shared<Room>();
  bool reported_ = false;
  std::chrono::steady_clock::duration cost_{};  // On the game's threads.
  std::int64_t frames_ = 0;
  // A game locates its own poses straight after a sync, and a runtime may take one call at a time,
  // so ours let those go first. It is last, so that it stops before the rest is destroyed.
  Worker worker_{std::chrono::milliseconds(1)};
};

}  // namespace playspace::api_layer
