// Keeps a snapshot for each place that a puppet has reached, and plays short legs from those that
// it knows least.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "explore/lookout.h"
#include "explore/puppet.h"
#include "explore/trail.h"

namespace playspace {

inline constexpr double kSpotSize = 0.5;
inline constexpr std::size_t kMaxPlaces = 250'000;

// A cube of the level, and a way of being in it.
struct Spot {
  std::array<int, 3> cube{};
  Mode mode = Mode::kWaiting;
  Feature feature = Feature::kNone;
  std::uint64_t switches = 0;  // Which of the router's functions are on: an open door is news.

  static Spot Of(World& world);
  Bounds bounds() const;
  auto operator<=>(const Spot&) const = default;
};

// How a state was reached: this many ticks of the leg with that seed, from that place.
struct Route {
  int from = -1;
  std::uint64_t seed = 0;
  int ticks = 0;
};

struct Place {
  Spot spot;
  Vec3 feet;
  Snapshot snapshot;
  Frame frame;  // The last one that the puppet gave.
  Route route;
  Prospect prospect;
  std::int64_t visits = 0;
  bool leads_to_spawn = false;  // By dying, or by falling out of the world.
  // The places that have led straight here, and whether by walking alone.
  std::map<int, bool> entrances{};
};

struct Sighting {
  Fault fault;
  Route route;
};

class Search {
 public:
  Search(const Scene& scene, std::span<const MotionClip> clips, std::uint64_t seed, int workers);

  // Lets the puppet come to rest there, and makes that a place. Call it before any round.
  void AddOrigin(const Origin& origin);
  // The legs are chosen before any is played and merged in order, so threads change nothing.
  void PlayRound(int legs);

  std::int64_t ticks() const { return ticks_; }
  const std::vector<Place>& places() const { return places_; }
  // The places that the origins gave come first.
  std::size_t starting_places() const { return starting_places_; }
  std::optional<int> Find(const Spot& spot) const;
  // Since the last call.
  std::vector<Sighting> TakeSightings() { return std::exchange(sightings_, {}); }
  const std::vector<Vec3>& edge_falls() const { return edge_falls_; }
  Trail TrailOf(const Route& route) const;

 private:
  struct Arrival {
    Spot spot;
    bool on_foot = false;
    bool by_respawn = false;
    std::optional<Place> place;  // If it was new when the round began.
  };
  struct Leg {
    Route route;
    std::vector<Arrival> arrivals;
    std::optional<Fault> fault;
    std::optional<Vec3> edge_fall;
  };
  class Walker;

  std::vector<Leg> ChooseLegs(int count);
  void Play(Leg& leg, World& world) const;
  void Merge(Leg& leg);
  Puppet PuppetFor(const Route& route) const;

  Scene scene_;
  std::span<const MotionClip> clips_;
  Random random_;
  std::vector<World> worlds_;  // One for each worker.
  std::vector<Origin> origins_;
  std::vector<Place> places_;
  std::size_t starting_places_ = 0;
  std::map<Spot, int> index_;
  std::vector<Sighting> sightings_;
  std::vector<Vec3> edge_falls_;
  std::int64_t ticks_ = 0;
};

}  // namespace playspace
