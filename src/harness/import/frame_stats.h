// One pass over a recording's frames, in constant memory: its statistics, each player's likely
// profile, and whether it looks as if it was read with the wrong units or axes.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "io/files/file.h"
#include "playspace/recording.h"
#include "simulation/math/pose.h"

namespace playspace {

// Counts values rounded to a resolution.
class Histogram {
 public:
  explicit Histogram(double per_unit) : per_unit_(per_unit) {}

  void Add(double value);
  std::int64_t count() const { return count_; }
  // The least value with that share of them at or below it, or 0 when there are none.
  double Quantile(double share) const;
  double ShareBelow(double value) const;

 private:
  double per_unit_;
  std::map<double, std::int64_t> bins_;
  std::int64_t count_ = 0;
};

class FrameStats {
 public:
  void Add(const Frame& frame);

  // Sets the fields that follow from the frames.
  void Describe(RecordingInfo& info) const;
  Profile EstimateProfile(int id) const;
  // An error for what cannot be a person in OpenXR's units, and notes for what is only odd.
  Status CheckPlausible(const Path& file, std::vector<std::string>& notes) const;

 private:
  struct Player {
    std::optional<std::int64_t> last_ns;
    std::array<bool, 2> pulled{};
    // The head's height as of a moment ago, to tell standing from passing through.
    std::int64_t settled_ns = 0;
    double settled_height = 0;
    Histogram heights{1000};
    Histogram settled_heights{1000};

    double Standing() const;
  };

  void AddHead(const Frame& frame, Player& player);
  void AddHands(const Frame& frame, const Pose& head);
  Status CheckUnits(const Path& file) const;

  std::array<Player, kMaxPlayers> players_;
  std::int64_t frames_ = 0;
  std::int64_t first_ns_ = 0;
  std::int64_t last_ns_ = 0;
  std::int64_t longest_gap_ns_ = 0;
  std::int64_t backward_ = 0;
  std::int64_t far_behind_others_ = 0;
  std::int64_t trigger_presses_ = 0;
  std::int64_t frames_with_joints_ = 0;
  std::int64_t unusable_hands_ = 0;
  std::int64_t controls_out_of_range_ = 0;
  std::int64_t heads_at_origin_ = 0;
  std::int64_t heads_upside_down_ = 0;
  std::int64_t heads_not_unit_ = 0;
  std::int64_t hands_behind_ = 0;
  Histogram intervals_{1e6};
  Histogram heights_{1000};
  Histogram head_z_{100};
  Histogram arm_lengths_{100};
};

}  // namespace playspace
