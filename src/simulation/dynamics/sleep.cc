// A sleeping body costs a tick nothing, until something touches or wakes it.
#include "simulation/dynamics/dynamics.h"

namespace playspace {
namespace {

constexpr double kSleepSeconds = 0.5;
// The speeds, in m/s at a body's rim, below which it counts as still: on something, and in the air.
constexpr double kSleepSpeed = 0.02;
constexpr double kAirborneSleepSpeed = 1e-4;

}  // namespace

bool Dynamics::IsAwake(int body) const {
  return std::binary_search(awake_.begin(), awake_.end(), body);
}

void Dynamics::Wake(int body) {
  const auto place = std::lower_bound(awake_.begin(), awake_.end(), body);
  if (place != awake_.end() && *place == body) return;
  awake_.insert(place, body);
  bodies_.BodyOf(body).still_time = 0;
}

void Dynamics::WakeWithin(const Bounds& box) {
  for (const std::uint32_t body : broad_phase.Overlapping(box)) {
    const int root = bodies_.RootOf(static_cast<int>(body));
    if (bodies_.PropertiesOf(root).kinematic) continue;
    Wake(root);
    bodies_.BodyOf(root).still_time = 0;
  }
}

void Dynamics::UpdateStillTime(const ActiveBody& body, double speed) {
  const bool still = speed < (body.touching ? kSleepSpeed : kAirborneSleepSpeed) &&
                     !body.overlaps_ignored && !bodies_.KeepsAwake(body.root);
  double& still_time = bodies_.BodyOf(body.root).still_time;
  still_time = still ? still_time + dt_ : 0;
}

// An island sleeps as a whole. Otherwise a body would hang in the air when its support slid away.
void Dynamics::SleepStillIslands() {
  restless_.assign(active_.size(), false);
  for (std::size_t index = 0; index < active_.size(); ++index) {
    if (bodies_.BodyOf(active_[index].root).still_time < kSleepSeconds)
      restless_[islands_.Find(index)] = true;
  }
  std::erase_if(awake_, [&](int body) {
    if (active_index_[body] < 0) return !bodies_.KeepsAwake(body);
    if (restless_[islands_.Find(active_index_[body])]) return false;
    const BodyState state = bodies_.BodyOf(body);
    state.motion = {};
    state.still_time = 0;
    bodies_.FellAsleep(body);
    return true;
  });
}

}  // namespace playspace
