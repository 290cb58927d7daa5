// The poses that a host has given its actors with a time, which ticks resample as they do frames.
// Like frames, they are input that is waiting, and are no part of the hash.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "playspace/result.h"
#include "simulation/collision/actor_id.h"
#include "simulation/reflect/pose_fields.h"

namespace playspace {

struct TimedPose {
  std::int64_t time_ns = 0;
  Pose pose;
};
PS_FIELDS(TimedPose, time_ns, pose);

struct ActorTrack {
  // Drops any poses at or after its time. Fails if too many are waiting.
  Status Add(const TimedPose& added);
  // Drops the poses that no later tick needs. Empty if the first is still to come.
  std::optional<Pose> SampleAt(std::int64_t time_ns);
  // Whether its last pose is too old to be blended with another.
  bool EndedBy(std::int64_t time_ns) const;

  ActorId actor;
  std::vector<TimedPose> poses;  // In order of time, and never empty.
};
PS_FIELDS(ActorTrack, actor, poses);

}  // namespace playspace
