#include "simulation/items/riders.h"

namespace playspace {
namespace {

// A contact bears weight if its normal is at least this much upward.
constexpr double kLeastRidingUp = 0.3;

void AddBearings(Items& items, int item, const Vec3& up) {
  const int root = items.RootOf(item);
  for (const CachedContact& contact : items[item].contacts) {
    const double upward = Dot(contact.normal, up);
    if (contact.other < CachedContact::kScenery || std::fabs(upward) < kLeastRidingUp) continue;
    const int other = contact.other < 0 ? -1 : items.RootOf(contact.other);
    items.scratch_bearings.push_back(upward > 0 ? std::pair{root, other} : std::pair{other, root});
  }
}

// Those of all awake trees, and of any sleeping item that may lie on the root.
void ListBearings(Items& items, int root, const Vec3& up) {
  items.scratch_bearings.clear();
  std::vector<int>& listed = items.scratch_tree;
  listed.clear();
  const std::span<const std::uint32_t> near = items.Near(items.BoundsOf(root).Grown(kTouchingGap));
  if (near.size() == 1 && items[root].children.empty()) return;
  for (const std::uint32_t found : near) {
    if (!items.IsAwake(items.RootOf(static_cast<int>(found))))
      listed.push_back(static_cast<int>(found));
  }
  for (const int item : items.state.awake_items) {
    if (!items[item].mount) items.AppendTree(item, listed);
  }
  for (const int item : listed) AddBearings(items, item, up);
}

}  // namespace

std::span<const int> RidersOf(Items& items, int root, const Vec3& up) {
  std::vector<int>& riders = items.scratch_riders;
  riders.clear();
  ListBearings(items, root, up);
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
