#include "simulation/items/riders.h"

namespace playspace {
namespace {

// A contact bears weight if its normal is at least this much upward.
constexpr double kLeastRidingUp = 0.3;

void ListBearings(Items& items, const Vec3& up) {
  items.scratch_bearings.clear();
  for (const int root : items.state.awake_items) {
    if (items[root].mount) continue;
    items.scratch_tree.clear();
    items.AppendTree(root, items.scratch_tree);
    for (const int member : items.scratch_tree) {
      for (const CachedContact& contact : items[member].contacts) {
        const double upward = Dot(contact.normal, up);
        if (contact.other < CachedContact::kScenery || std::fabs(upward) < kLeastRidingUp) continue;
        const int other = contact.other < 0 ? -1 : items.RootOf(contact.other);
        items.scratch_bearings.push_back(upward > 0 ? std::pair{root, other}
                                                    : std::pair{other, root});
      }
    }
  }
}

}  // namespace

std::span<const int> RidersOf(Items& items, int root, const Vec3& up) {
  std::vector<int>& riders = items.scratch_riders;
  riders.clear();
  if (items.state.awake_items.size() < 2) return riders;
  ListBearings(items, up);
  const std::vector<std::pair<int, int>>& bearings = items.scratch_bearings;
  const auto is_carried = [&](int item) {
    return item == root || std::find(riders.begin(), riders.end(), item) != riders.end();
  };
  for (std::size_t before = 1; before != riders.size();) {
    before = riders.size();
    for (const std::pair<int, int>& bearing : bearings) {
      const int upper = bearing.first;
      if (upper < 0 || !is_carried(bearing.second) || is_carried(upper) || items[upper].grab ||
          items[upper].name.empty() || items.KindOf(upper).spec.fixed)
        continue;
      if (std::all_of(bearings.begin(), bearings.end(), [&](const std::pair<int, int>& other) {
            return other.first != upper || is_carried(other.second);
          }))
        riders.push_back(upper);
    }
  }
  return riders;
}

}  // namespace playspace
