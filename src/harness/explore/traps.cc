#include "harness/explore/traps.h"

#include <fmt/format.h>

#include <numeric>

#include <set>
#include "simulation/world/internals.h"

namespace playspace {
namespace {

// How long a search goes on after it last found a new place.
constexpr int kGiveUpSeconds = 300;
constexpr int kEscapeRollouts = 4;
constexpr std::uint64_t kEscapeSeed = 1;

// Returns whether `is_out` came true of a place, or the pawn fell out of the world.
bool SearchForWayOut(Search& search, int tick_rate,
                     const std::function<bool(const Place&)>& is_out) {
  std::size_t seen = 0;
  std::int64_t last_new_place = 0;
  while (search.ticks() - last_new_place < std::int64_t{kGiveUpSeconds} * tick_rate) {
    for (; seen < search.places().size(); ++seen) {
      if (is_out(search.places()[seen])) return true;
      last_new_place = search.ticks();
    }
    // A forbidden volume or a hole ends a rollout, so it counts as a way out: what lies beyond is
    // unknown.
    for (const Detection& detection : search.TakeDetections()) {
      if (detection.fault.kind != Finding::Kind::kInvariant) return true;
    }
    if (!search.edge_falls().empty() || search.places().empty()) return true;
    search.PlayRound(kEscapeRollouts);
  }
  return false;
}

class TrapFinder {
 public:
  TrapFinder(const Scene& scene, const Search& search)
      : scene_(scene), search_(search), settled_(search.places().size()), escapable_(settled_) {
    for (int id = 0; id < std::ssize(escapable_); ++id) {
      const Place& place = search.places()[id];
      if (place.in_dead_end || place.leads_to_spawn ||
          id < static_cast<int>(search.starting_places()))
        MarkEscapable(id);
    }
  }

  bool settled(int id) const { return settled_[id]; }
  std::int64_t ticks() const { return ticks_; }

  std::optional<Detection> Examine(int id, double largest_area) {
    const Place& candidate = search_.places()[id];
    World world(scene_);
    static_cast<void>(world.Restore(candidate.snapshot));
    Search inside(scene_, {}, kEscapeSeed, 1);
    inside.AddInitialState(InitialStateOf(world, 0));
    std::set<std::array<int, 3>> cubes;
    double area = 0;
    bool joins_a_trap = false;
    const bool out = SearchForWayOut(inside, scene_.tick_rate(), [&](const Place& place) {
      const std::optional<int> known = search_.Find(place.cell);
      joins_a_trap = known && settled_[*known] && !escapable_[*known];
      if (cubes.insert(place.cell.cube).second) area += kCellSize * kCellSize;
      return (known && settled_[*known]) || area > largest_area;
    });
    ticks_ += inside.ticks();
    settled_[id] = true;
    if (out && !joins_a_trap) MarkEscapable(id);
    if (out) return std::nullopt;

    Fault fault{.kind = Finding::Kind::kTrap, .position = candidate.feet};
    fault.text =
        fmt::format("a pawn gets into a place of about {} m² and cannot leave", std::ceil(area));
    int entrance = id;
    for (const Place& place : inside.places()) {
      fault.trap.Add(place.cell.bounds());
      const std::optional<int> known = search_.Find(place.cell);
      if (known) settled_[*known] = true;
      entrance = std::min(entrance, known.value_or(id));
    }
    // Wide enough for the corners that the search missed, and no taller than it has to be.
    const Vec3 margin(kCellSize, 0.05, kCellSize);
    fault.trap = {fault.trap.min - margin, fault.trap.max + margin};
    return Detection{fault, search_.places()[entrance].route};
  }

 private:
  // Marks the place as having a way out, and also every place that leads to it.
  void MarkEscapable(int first) {
    for (std::vector<int> open = {first}; !open.empty();) {
      const int id = open.back();
      open.pop_back();
      if (escapable_[id]) continue;
      escapable_[id] = settled_[id] = true;
      for (const auto& [entrance, on_foot] : search_.places()[id].entrances)
        open.push_back(entrance);
    }
  }

  const Scene& scene_;
  const Search& search_;
  std::vector<bool> settled_;
  std::vector<bool> escapable_;
  std::int64_t ticks_ = 0;
};

}  // namespace

bool CanLeave(const Scene& scene, const InitialState& initial, const Bounds& box) {
  Search search(scene, {}, kEscapeSeed, 1);
  search.AddInitialState(initial);
  return SearchForWayOut(search, scene.tick_rate(), [&](const Place& place) {
    return !box.Contains({place.feet, place.feet});
  });
}

TrapResults FindTraps(const Scene& scene, const Search& search, double largest_area,
                      std::int64_t budget_ticks) {
  // Visits pile up in a trap, so the most visited places are examined first.
  std::vector<int> order(search.places().size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) {
    return search.places()[a].visits > search.places()[b].visits;
  });
  TrapFinder finder(scene, search);
  TrapResults trap_results;
  for (const int id : order) {
    if (finder.settled(id)) continue;
    if (finder.ticks() > budget_ticks) {
      ++trap_results.unsettled;
    } else if (std::optional<Detection> trap = finder.Examine(id, largest_area)) {
      trap_results.traps.push_back(*std::move(trap));
    }
  }
  return trap_results;
}

}  // namespace playspace
