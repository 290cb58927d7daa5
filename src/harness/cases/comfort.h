// Measures the view motion that a player neither made nor asked for, from the causes of the rig's
// moves. It measures motion only, not how a player feels.
#pragma once

#include <array>
#include <map>
#include <vector>

#include "playspace/harness.h"
#include "simulation/math/vector.h"

namespace playspace {

// In the order of ComfortBudget.Cause in schema/case.proto.
inline constexpr auto kComfortCauses = std::to_array<std::string_view>(
    {"all", "push_back", "forced_crouch", "step_smoothing", "tilt", "overlap"});

class ComfortAudit {
 public:
  void AfterTick(World& world);
  // For each player, the causes that moved their view at all.
  std::vector<Comfort> Finish() const;

 private:
  struct Meter {
    void Add(const Vec3& move, const Vec3& turn, const World& world, double dt);
    void EndEpisode();

    Comfort comfort;
    Vec3 velocity;
    // The stretch of motion in progress. Its tick is the one with the greatest speed.
    ComfortMoment episode;
    double episode_peak = 0;
    double quiet_time = 0;
  };

  std::map<int, std::array<Meter, kComfortCauses.size()>> players_;
};

}  // namespace playspace
