#include "simulation/level/tracks.h"

#include <fmt/format.h>

#include "simulation/base/limits.h"

namespace playspace {

Status ActorTrack::Add(const TimedPose& added) {
  while (!poses.empty() && poses.back().time_ns >= added.time_ns) poses.pop_back();
  if (poses.size() >= kMaxQueuedMoves)
    return Error{fmt::format("{} of its poses are waiting; advance the world", kMaxQueuedMoves)};
  poses.push_back(added);
  return {};
}

std::optional<Pose> ActorTrack::SampleAt(std::int64_t time_ns) {
  const auto next = std::find_if(poses.begin(), poses.end(),
                                 [&](const TimedPose& one) { return one.time_ns > time_ns; });
  if (next == poses.begin()) return std::nullopt;
  poses.erase(poses.begin(), next - 1);
  const TimedPose& from = poses[0];
  if (poses.size() == 1 || from.time_ns == time_ns) return from.pose;
  const TimedPose& to = poses[1];
  const std::int64_t span_ns = to.time_ns - from.time_ns;
  if (span_ns > kGapNs || from.pose == to.pose) return from.pose;
  return Blend(from.pose, to.pose,
               static_cast<double>(time_ns - from.time_ns) / static_cast<double>(span_ns));
}

bool ActorTrack::EndedBy(std::int64_t time_ns) const {
  return time_ns - poses.back().time_ns > kGapNs;
}

}  // namespace playspace
