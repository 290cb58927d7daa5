#include "simulation/stacking/load.h"

#include "simulation/stacking/crushing.h"
#include "simulation/stacking/snapping.h"

namespace playspace {
namespace {

constexpr double kRestingGap = 0.004;
// An existing support is kept up to this gap, as when the lower box is being crushed.
constexpr double kPartingGap = 0.03;
// The area that is added to each contact, so that a ball's point contact still bears weight.
constexpr double kLeastArea = 1e-6;
// How far upward a support faces: one that bears a box by itself, and one side of a wedge.
constexpr double kLevelSupport = 0.9;
constexpr double kWedgeSupport = 0.3;
// A loose item jitters, so a smaller change in a support's share of its weight is ignored.
constexpr double kShareSlack = 0.02;

// The base of support of an item. It is valid until the next call of SupportBaseAt.
struct SupportBase {
  std::span<const Support> supports;  // Each `share` holds the contact's area, not yet normalised.
  Bounds patch;  // Bounds the contact points, projected along up, in the world.
};

double AreaOf(const Manifold& manifold) {
  if (manifold.count < 3) return 0;
  const auto corner = [&](int i) {
    return manifold.points[std::min(i, manifold.count - 1)].on_first;
  };
  // The corners are in no order, so try each pairing. The diagonals give the largest cross product,
  // which is twice the area.
  double twice = 0;
  for (const auto& [a, b, c] : {std::array{1, 2, 3}, {2, 1, 3}, {3, 1, 2}}) {
    twice = std::max(twice, (corner(a) - corner(0)).cross(corner(c) - corner(b)).norm());
  }
  return twice / 2;
}

// A contact counts if its normal is at least `least_up` upward.
SupportBase SupportBaseAt(const Stacks& stacks, int item, const Pose& pose,
                          double least_up = kLevelSupport) {
  const Items& items = stacks.items;
  const Vec3 up = stacks.UpAt(item);
  const Pose shift = pose * items[item].pose.Inverse();
  const double height = Dot(pose * items.KindOf(item).body.centre, up);
  const double margin =
      kPartingGap + (stacks.state.easing_boxes.empty() ? 0 : stacks.config.settings.reach);
  const std::vector<Support>& known = stacks[item].supports;
  SupportBase base;
  stacks.contacts.clear();
  for (const std::uint32_t found :
       items.Near(Transformed(shift, items.BoundsOf(item)).Grown(margin))) {
    const int other = static_cast<int>(found);
    // Only lower items can be supports, which rules out cycles. An attached item counts as part of
    // its parent.
    if (other == item || items.StateOf({other, 0}) == ComponentState::kAttached ||
        Dot(stacks.SettledPose(other) * items.KindOf(other).body.centre, up) >= height) {
      continue;
    }
    const bool bore_it = std::any_of(known.begin(), known.end(),
                                     [&](const Support& support) { return support.item == other; });
    const double gap = bore_it ? kPartingGap : kRestingGap;
    double area = 0;
    for (std::size_t part = 0; part < items.KindOf(item).parts.size(); ++part) {
      PosedShape placed = items.PosedPart(item, part);
      placed.pose = shift * placed.pose;
      for (std::size_t theirs = 0; theirs < items.KindOf(other).parts.size(); ++theirs) {
        const std::optional<Manifold> manifold =
            stacks.narrow_phase.Collide(placed, stacks.SettledPart(other, theirs), Vec3(), gap);
        if (!manifold || manifold->LeastGap() > gap || Dot(manifold->normal, up) < least_up)
          continue;
        area += AreaOf(*manifold) + kLeastArea;
        for (int i = 0; i < manifold->count; ++i)
          base.patch.Add(Flatten(manifold->points[i].on_first, up));
      }
    }
    if (area > 0) stacks.contacts.push_back({other, area});
  }
  base.supports = stacks.contacts;
  return base;
}

bool IsOver(const SupportBase& base, const Vec3& centre, const Vec3& up) {
  return base.patch.Grown(kRestingGap).Contains({Flatten(centre, up), Flatten(centre, up)});
}

void FindSupports(Stacks& stacks, int item, std::vector<Support>& supports) {
  const Items& items = stacks.items;
  supports.clear();
  if (items[item].name.empty() || items[item].grab || items.KindOf(item).spec.fixed) return;
  if (items.StateOf({item, 0}) == ComponentState::kAttached || items[item].components[0].hand)
    return;
  if (stacks.IsWeightless(item)) return;
  const Pose pose = stacks.SettledPose(item);
  SupportBase base = SupportBaseAt(stacks, item, pose);
  if (const std::optional<Mount>& mount = items[item].mount) {
    // A socket may lie outside its item's shape, so a snapped box may touch nothing.
    if (base.supports.empty()) return supports.push_back({mount->item, 1});
    if (!IsOver(base, pose * items.KindOf(item).body.centre, stacks.UpAt(item)))
      Unsnap(stacks, item);
  } else if (base.supports.empty()) {
    // A box may be wedged between two others. One that leans on a single other stands on the floor.
    base = SupportBaseAt(stacks, item, pose, kWedgeSupport);
    if (base.supports.size() < 2) return;
  }
  double area = 0;
  for (const Support& contact : base.supports) area += contact.share;
  for (const Support& contact : base.supports)
    supports.push_back({contact.item, contact.share / area});
}

// The item's mass with its attachments, but without what is stacked on it.
double OwnMass(const Items& items, int item) {
  double mass = items.KindOf(item).spec.mass;
  for (const int child : items[item].children) {
    if (items.StateOf({child, 0}) == ComponentState::kAttached) mass += OwnMass(items, child);
  }
  return mass;
}

double LoadOn(const Stacks& stacks, int item) {
  double load = 0;
  for (const int rider : stacks[item].riders) {
    for (const Support& support : stacks[rider].supports) {
      if (support.item == item)
        load += (OwnMass(stacks.items, rider) + stacks[rider].load) * support.share;
    }
  }
  return load;
}

void MarkLoadDirty(Stacks& stacks, int item) {
  const bool gone = stacks.items[item].name.empty();
  stacks.dirty_loads.emplace_back(gone ? 0 : -Dot(stacks.items.CentreOf(item), stacks.UpAt(item)),
                                  item);
  std::push_heap(stacks.dirty_loads.begin(), stacks.dirty_loads.end(), std::greater());
}

// Pops the highest box first, so that each load is computed once, however often it was marked.
int PopDirtyLoad(Stacks& stacks) {
  std::vector<std::pair<double, int>>& due = stacks.dirty_loads;
  const std::pair<double, int> highest = due.front();
  do {
    std::pop_heap(due.begin(), due.end(), std::greater());
    due.pop_back();
  } while (!due.empty() && due.front() == highest);
  return highest.second;
}

// Whether `item` supports `other`, directly or not. Stale supports could otherwise form a cycle.
bool Bears(Stacks& stacks, int item, int other) {
  std::vector<int>& borne = stacks.borne;
  stacks.seen.resize(stacks.state.boxes.size());
  borne.assign(1, item);
  stacks.seen[item] = true;
  for (std::size_t next = 0; next < borne.size(); ++next) {
    for (const int rider : stacks[borne[next]].riders) {
      if (!stacks.seen[rider]) borne.push_back(rider);
      stacks.seen[rider] = true;
    }
  }
  const bool bears = stacks.seen[other];
  for (const int box : borne) stacks.seen[box] = false;
  return bears;
}

void Resupport(Stacks& stacks, int item) {
  std::vector<Support>& supports = stacks.supports;
  FindSupports(stacks, item, supports);
  std::vector<Support>& old = stacks[item].supports;
  const double slack = stacks[item].snap ? kShareSlack / 1000 : kShareSlack;
  const bool same = std::equal(old.begin(), old.end(), supports.begin(), supports.end(),
                               [&](const Support& a, const Support& b) {
                                 return a.item == b.item && std::fabs(a.share - b.share) <= slack;
                               });
  for (const Support& support : old) MarkLoadDirty(stacks, support.item);
  if (same) return;
  for (const Support& support : old) std::erase(stacks[support.item].riders, item);
  old.clear();
  if (std::any_of(supports.begin(), supports.end(),
                  [&](const Support& support) { return Bears(stacks, item, support.item); }))
    return;
  old = supports;
  for (const Support& support : old) {
    std::vector<int>& riders = stacks[support.item].riders;
    riders.insert(std::lower_bound(riders.begin(), riders.end(), item), item);
    MarkLoadDirty(stacks, support.item);
  }
}

}  // namespace

bool Balances(const Stacks& stacks, int item, const Pose& pose) {
  const SupportBase base = SupportBaseAt(stacks, item, pose);
  return base.supports.empty() ||
         IsOver(base, pose * stacks.items.KindOf(item).body.centre, stacks.UpAt(item));
}

void UpdateLoads(Stacks& stacks) {
  if (stacks.dirty_supports.empty()) return;
  std::vector<int>& dirty_supports = stacks.scratch;
  dirty_supports = stacks.dirty_supports;
  std::sort(dirty_supports.begin(), dirty_supports.end());
  dirty_supports.erase(std::unique(dirty_supports.begin(), dirty_supports.end()),
                       dirty_supports.end());
  for (const int item : dirty_supports) Resupport(stacks, item);
  stacks.dirty_supports.clear();

  while (!stacks.dirty_loads.empty()) {
    const int item = PopDirtyLoad(stacks);
    const double load = LoadOn(stacks, item);
    const double change = load - std::exchange(stacks[item].load, load);
    if (change == 0 || stacks.items[item].name.empty()) continue;
    if (std::fabs(change) > 1e-6) stacks.Raise(EventType::kStackLoadChanged, item).value = load;
    for (const Support& support : stacks[item].supports) MarkLoadDirty(stacks, support.item);
    BearLoad(stacks, item);
  }
}

}  // namespace playspace
