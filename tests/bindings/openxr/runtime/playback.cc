#include "playback.h"

#include <algorithm>

#include "bindings/api_layer/frame_chunks.h"
#include "harness/import/frame_source.h"
#include "simulation/base/try.h"
#include "simulation/input/sample.h"

namespace playspace::test_runtime {
namespace {

void MoveToward(DevicePose& device, const DevicePose& next, double share) {
  const std::optional<Pose> from = UsablePose(device);
  const std::optional<Pose> to = UsablePose(next);
  if (!from || !to) return;
  const DevicePose between = ToDevicePose(Blend(*from, *to, share));
  device.position = between.position;
  device.orientation = between.orientation;
}

Result<std::vector<Frame>> ReadFrames(const Path& file) {
  std::vector<Frame> frames;
#ifndef _WIN32
  PS_ASSIGN(const bool psrec, HasFormat(file, kRecordingFormat));
  if (!psrec) {
    PS_ASSIGN(const auto source, OpenFrames(file, {}));
    for (Frame frame;; frames.push_back(frame)) {
      PS_ASSIGN(const bool more, source->Next(frame));
      if (!more) return frames;
    }
  }
#endif
  PS_ASSIGN(api_layer::FrameReader reader, api_layer::FrameReader::Open(file));
  for (;;) {
    PS_ASSIGN(const auto next, reader.Next());
    if (!next) return frames;
    frames.push_back(next->frame);
  }
}

}  // namespace

Result<Playback> Playback::Load(const Path& file) {
  PS_ASSIGN(const std::vector<Frame> all, ReadFrames(file));
  Playback playback;
  std::vector<Frame>& frames = playback.frames_;
  for (const Frame& frame : all) {
    if (frames.empty() ||
        (frame.player == frames[0].player && frame.time_ns > frames.back().time_ns))
      frames.push_back(frame);
  }
  if (frames.empty()) return FileError(file, "has no frames");
  const std::int64_t start = frames[0].time_ns;
  for (Frame& frame : frames) {
    frame.time_ns -= start;
    // Every real controller has an aim pose, and few recordings do.
    for (Controller& hand : frame.hands) {
      if (hand.aim.tracking == Tracking::kLost) hand.aim = hand.pose;
    }
  }
  return playback;
}

Frame Playback::At(std::int64_t time) const {
  if (time < 0) {
    Frame still = frames_[0];
    for (Controller& hand : still.hands) hand = {hand.pose, hand.aim};
    return still;
  }
  const auto next = std::partition_point(frames_.begin(), frames_.end(),
                                         [time](const Frame& one) { return one.time_ns <= time; });
  Frame frame = *std::prev(next);
  if (next == frames_.end() || frame.time_ns == time) return frame;
  const double share = static_cast<double>(time - frame.time_ns) /
                       static_cast<double>(next->time_ns - frame.time_ns);
  MoveToward(frame.head, next->head, share);
  for (const Side side : {kLeft, kRight}) {
    MoveToward(frame.hands[side].pose, next->hands[side].pose, share);
    MoveToward(frame.hands[side].aim, next->hands[side].aim, share);
  }
  return frame;
}

}  // namespace playspace::test_runtime
