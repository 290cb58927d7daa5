// The search keeps a snapshot for each place that the bot has reached. From the least visited ones
// it plays rollouts: a second or two of random input.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "harness/explore/bot.h"
#include "harness/explore/fault_detector.h"
#include "harness/explore/input_sequence.h"

namespace playspace {

inline constexpr double kCellSize = 0.5;
inline constexpr std::size_t kMaxPlaces = 250'000;

// What makes a state new to the search: a cube of the level, and the situation in it.
struct SearchCell {
  std::array<int, 3> cube{};
  Mode mode = Mode::kWaiting;
  Feature feature = Feature::kNone;
  // Which of the router's functions are on, so that opening a door makes new cells.
  std::uint64_t switches = 0;

  static SearchCell Of(World& world);
  Bounds bounds() const;
  auto operator<=>(const SearchCell&) const = default;
};

// How a state was reached: `ticks` of the rollout with `seed`, from the place with index `from`.
struct Route {
  int from = -1;
  std::uint64_t seed = 0;
  int ticks = 0;
};

struct Place {
  SearchCell cell;
  Vec3 feet;
  Snapshot snapshot;
  Frame frame;  // The bot's last frame.
  Route route;
  Affordance affordance;
  std::int64_t visits = 0;
  bool in_dead_end = false;     // In a volume that is meant to have no way out.
  bool leads_to_spawn = false;  // By dying, or by falling out of the world.
  // The places that have led straight here, and whether by walking alone.
  std::map<int, bool> entrances{};
};

struct Detection {
  Fault fault;
  Route route;
};

class Search {
 public:
  Search(const Scene& scene, std::span<const MotionClip> clips, std::uint64_t seed, int workers);

  // Lets the bot come to rest from that state, and makes the result a place. Call it before any
  // round.
  void AddInitialState(const InitialState& initial);
  // The rollouts are chosen before any is played and merged in order, so the number of threads does
  // not change the result.
  void PlayRound(int rollouts);

  std::int64_t ticks() const { return ticks_; }
  const std::vector<Place>& places() const { return places_; }
  // How many places came from initial states. They are the first in places().
  std::size_t starting_places() const { return starting_places_; }
  std::optional<int> Find(const SearchCell& cell) const;
  // Returns the faults detected since the last call.
  std::vector<Detection> TakeDetections() { return std::exchange(detections_, {}); }
  const std::vector<Vec3>& edge_falls() const { return edge_falls_; }
  InputSequence SequenceOf(const Route& route) const;

 private:
  struct Arrival {
    SearchCell cell;
    bool on_foot = false;
    bool by_respawn = false;
    std::optional<Place> place;  // Set if the cell was new when the round began.
  };
  struct Rollout {
    Route route;
    std::vector<Arrival> arrivals;
    std::optional<Fault> fault;
    std::optional<Vec3> edge_fall;
  };
  class RolloutRunner;

  std::vector<Rollout> ChooseRollouts(int count);
  void Play(Rollout& rollout, World& world) const;
  void Merge(Rollout& rollout);
  Bot BotFor(const Route& route) const;

  Scene scene_;
  std::span<const MotionClip> clips_;
  Random random_;
  std::vector<World> worlds_;  // One for each worker.
  std::vector<InitialState> initial_states_;
  std::vector<Place> places_;
  std::size_t starting_places_ = 0;
  std::map<SearchCell, int> index_;
  std::vector<Detection> detections_;
  std::vector<Vec3> edge_falls_;
  std::int64_t ticks_ = 0;
};

}  // namespace playspace
