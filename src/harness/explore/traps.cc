#include "explore/traps.h"

#include <numeric>

#include <set>
#include "core/concat.h"
#include "world/internals.h"

namespace playspace {
namespace {

// How long a search goes on after it last found a new place.
constexpr int kPatienceSeconds = 300;
constexpr int kEscapeLegs = 4;
constexpr std::uint64_t kEscapeSeed = 1;

// Returns whether `is_out` came true of a place, or the pawn fell out of the world.
bool SearchForWayOut(Search& search, int tick_rate,
                     const std::function<bool(const Place&)>& is_out) {
  std::size_t seen = 0;
  std::int64_t last_news = 0;
  while (search.ticks() - last_news < std::int64_t{kPatienceSeconds} * tick_rate) {
    for (; seen < search.places().size(); ++seen) {
      if (is_out(search.places()[seen])) return true;
      last_news = search.ticks();
    }
    // A forbidden volume ends a leg, so what lies beyond it is not known to be closed.
    for (const Sighting& sighting : search.TakeSightings()) {
      if (sighting.fault.kind != Finding::Kind::kInvariant) return true;
    }
    if (!search.edge_falls().empty() || search.places().empty()) return true;
    search.PlayRound(kEscapeLegs);
  }
  return false;
}

class TrapFinder {
 public:
  TrapFinder(const Scene& scene, const Search& search)
      : scene_(scene), search_(search), settled_(search.places().size()), free_(settled_) {
    const std::vector<Volume>& volumes = Internals::Of(scene)->volumes;
    for (int id = 0; id < std::ssize(free_); ++id) {
      const Place& place = search.places()[id];
      const bool meant = std::any_of(volumes.begin(), volumes.end(), [&](const Volume& volume) {
        return volume.dead_end && volume.region.Meets(place.feet, place.feet + Vec3::UnitY());
      });
      if (meant || place.leads_to_spawn || id < static_cast<int>(search.starting_places()))
        Free(id);
    }
  }

  bool settled(int id) const { return settled_[id]; }
  std::int64_t ticks() const { return ticks_; }

  std::optional<Sighting> Examine(int id, double largest_area) {
    const Place& suspect = search_.places()[id];
    World world(scene_);
    static_cast<void>(world.Restore(suspect.snapshot));
    Search inside(scene_, {}, kEscapeSeed, 1);
    inside.AddOrigin(OriginOf(world, 0));
    std::set<std::array<int, 3>> cubes;
    double area = 0;
    bool joins_a_trap = false;
    const bool out = SearchForWayOut(inside, scene_.tick_rate(), [&](const Place& place) {
      const std::optional<int> known = search_.Find(place.spot);
      joins_a_trap = known && settled_[*known] && !free_[*known];
      if (cubes.insert(place.spot.cube).second) area += kSpotSize * kSpotSize;
      return (known && settled_[*known]) || area > largest_area;
    });
    ticks_ += inside.ticks();
    settled_[id] = true;
    if (out && !joins_a_trap) Free(id);
    if (out) return std::nullopt;

    Fault fault{.kind = Finding::Kind::kTrap, .position = suspect.feet};
    fault.text =
        Concat("a pawn gets into a place of about ", std::ceil(area), " m² and cannot leave");
    int entrance = id;
    for (const Place& place : inside.places()) {
      fault.trap.Add(place.spot.bounds());
      const std::optional<int> known = search_.Find(place.spot);
      if (known) settled_[*known] = true;
      entrance = std::min(entrance, known.value_or(id));
    }
    // Wide enough for the corners that the search missed, and no taller than it has to be.
    const Vec3 margin(kSpotSize, 0.05, kSpotSize);
    fault.trap = {fault.trap.min - margin, fault.trap.max + margin};
    return Sighting{fault, search_.places()[entrance].route};
  }

 private:
  // With every place that leads to it.
  void Free(int first) {
    for (std::vector<int> open = {first}; !open.empty();) {
      const int id = open.back();
      open.pop_back();
      if (free_[id]) continue;
      free_[id] = settled_[id] = true;
      for (const auto& [entrance, on_foot] : search_.places()[id].entrances)
        open.push_back(entrance);
    }
  }

  const Scene& scene_;
  const Search& search_;
  std::vector<bool> settled_;
  std::vector<bool> free_;
  std::int64_t ticks_ = 0;
};

}  // namespace

bool CanLeave(const Scene& scene, const Origin& origin, const Bounds& box) {
  Search search(scene, {}, kEscapeSeed, 1);
  search.AddOrigin(origin);
  return SearchForWayOut(search, scene.tick_rate(), [&](const Place& place) {
    return !box.Contains({place.feet, place.feet});
  });
}

TrapSurvey FindTraps(const Scene& scene, const Search& search, double largest_area,
                     std::int64_t budget_ticks) {
  // Visits pile up in a trap, so the most visited suspects come first.
  std::vector<int> order(search.places().size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) {
    return search.places()[a].visits > search.places()[b].visits;
  });
  TrapFinder finder(scene, search);
  TrapSurvey survey;
  for (const int id : order) {
    if (finder.settled(id)) continue;
    if (finder.ticks() > budget_ticks) {
      ++survey.unsettled;
    } else if (std::optional<Sighting> trap = finder.Examine(id, largest_area)) {
      survey.traps.push_back(*std::move(trap));
    }
  }
  return survey;
}

}  // namespace playspace
