#include "stacking/load.h"

#include "stacking/crushing.h"
#include "stacking/snapping.h"

namespace playspace {
namespace {

constexpr double kRestingGap = 0.004;
// What rests on something still does across this gap, as when that is being crushed away under it.
constexpr double kPartingGap = 0.03;
// A ball has no area of contact, and still rests on something.
constexpr double kLeastArea = 1e-6;
// A loose thing trembles a little. Less than this is no change of its shares.
constexpr double kShareSlack = 0.02;

// Valid until the next one is found.
struct Footing {
  std::span<const Support> supports;  // With areas for shares.
  Bounds patch;                       // Of the contacts, in the item's frame.
};

double AreaOf(const Manifold& manifold) {
  if (manifold.count < 3) return 0;
  const auto corner = [&](int i) {
    return manifold.points[std::min(i, manifold.count - 1)].on_first;
  };
  // Whatever their order, the diagonals span twice the area, and no other pairing spans more.
  double twice = 0;
  for (const auto& [a, b, c] : {std::array{1, 2, 3}, {2, 1, 3}, {3, 1, 2}}) {
    twice = std::max(twice, (corner(a) - corner(0)).cross(corner(c) - corner(b)).norm());
  }
  return twice / 2;
}

Footing FootingAt(const Stacks& stacks, int item, const Pose& pose) {
  const Items& items = stacks.items;
  const Vec3 up = stacks.UpAt(item);
  const Pose shift = pose * items[item].pose.Inverse();
  const double height = (pose * items.KindOf(item).centre).dot(up);
  const double margin =
      kPartingGap + (stacks.state.easing_boxes.empty() ? 0 : stacks.config.settings.reach);
  const std::vector<Support>& known = stacks[item].supports;
  Footing footing;
  stacks.contacts.clear();
  for (const std::uint32_t found :
       items.Near(Transformed(shift, items.bounds[item]).Grown(margin))) {
    const int other = static_cast<int>(found);
    // Only what is lower bears it, so nothing can bear itself. What is attached is a part of its
    // parent.
    if (other == item || items.StateOf({other, 0}) == ComponentState::kAttached ||
        (stacks.SettledPose(other) * items.KindOf(other).centre).dot(up) >= height) {
      continue;
    }
    const bool bore_it = std::any_of(known.begin(), known.end(),
                                     [&](const Support& support) { return support.item == other; });
    const double gap = bore_it ? kPartingGap : kRestingGap;
    double area = 0;
    for (std::size_t part = 0; part < items.KindOf(item).parts.size(); ++part) {
      Placed placed = items.PlacedPart(item, part);
      placed.pose = shift * placed.pose;
      for (std::size_t theirs = 0; theirs < items.KindOf(other).parts.size(); ++theirs) {
        const std::optional<Manifold> manifold =
            Collide(placed, stacks.SettledPart(other, theirs), Vec3(), gap);
        if (!manifold || manifold->LeastGap() > gap || manifold->normal.dot(up) < 0.9) continue;
        area += AreaOf(*manifold) + kLeastArea;
        for (int i = 0; i < manifold->count; ++i)
          footing.patch.Add(Flatten(manifold->points[i].on_first, up));
      }
    }
    if (area > 0) stacks.contacts.push_back({other, area});
  }
  footing.supports = stacks.contacts;
  return footing;
}

bool IsOver(const Footing& footing, const Vec3& centre, const Vec3& up) {
  return footing.patch.Grown(kRestingGap).Contains({Flatten(centre, up), Flatten(centre, up)});
}

void FindSupports(Stacks& stacks, int item, std::vector<Support>& supports) {
  const Items& items = stacks.items;
  supports.clear();
  if (items[item].name.empty() || items[item].carriage || items.KindOf(item).spec.fixed) return;
  if (items.StateOf({item, 0}) == ComponentState::kAttached || items[item].components[0].hand)
    return;
  if (stacks.IsWeightless(item)) return;
  const Pose pose = stacks.SettledPose(item);
  const Footing footing = FootingAt(stacks, item, pose);
  if (const std::optional<Mount>& mount = items[item].mount) {
    // A socket may stand off its shape.
    if (footing.supports.empty()) return supports.push_back({mount->item, 1});
    if (!IsOver(footing, pose * items.KindOf(item).centre, stacks.UpAt(item))) Unsnap(stacks, item);
  }
  double area = 0;
  for (const Support& contact : footing.supports) area += contact.share;
  for (const Support& contact : footing.supports)
    supports.push_back({contact.item, contact.share / area});
}

// With what is attached to it, but not what is stacked on it.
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

void NoteLoadDue(Stacks& stacks, int item) {
  const bool gone = stacks.items[item].name.empty();
  stacks.loads_due.emplace_back(gone ? 0 : -stacks.items.CentreOf(item).dot(stacks.UpAt(item)),
                                item);
  std::push_heap(stacks.loads_due.begin(), stacks.loads_due.end(), std::greater());
}

// The highest first, so that each load is worked out once, however often it was noted.
int NextLoadDue(Stacks& stacks) {
  std::vector<std::pair<double, int>>& due = stacks.loads_due;
  const std::pair<double, int> highest = due.front();
  do {
    std::pop_heap(due.begin(), due.end(), std::greater());
    due.pop_back();
  } while (!due.empty() && due.front() == highest);
  return highest.second;
}

// Whether `item` already bears the other, by supports that are out of date.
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
  for (const Support& support : old) NoteLoadDue(stacks, support.item);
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
    NoteLoadDue(stacks, support.item);
  }
}

}  // namespace

bool Balances(const Stacks& stacks, int item, const Pose& pose) {
  const Footing footing = FootingAt(stacks, item, pose);
  return footing.supports.empty() ||
         IsOver(footing, pose * stacks.items.KindOf(item).centre, stacks.UpAt(item));
}

void UpdateLoads(Stacks& stacks) {
  if (stacks.unsure.empty()) return;
  std::vector<int>& unsure = stacks.scratch;
  unsure = stacks.unsure;
  std::sort(unsure.begin(), unsure.end());
  unsure.erase(std::unique(unsure.begin(), unsure.end()), unsure.end());
  for (const int item : unsure) Resupport(stacks, item);
  stacks.unsure.clear();

  while (!stacks.loads_due.empty()) {
    const int item = NextLoadDue(stacks);
    const double load = LoadOn(stacks, item);
    const double change = load - std::exchange(stacks[item].load, load);
    if (change == 0 || stacks.items[item].name.empty()) continue;
    if (std::fabs(change) > 1e-6) stacks.Raise(EventType::kStackLoadChanged, item).value = load;
    for (const Support& support : stacks[item].supports) NoteLoadDue(stacks, support.item);
    BearLoad(stacks, item);
  }
}

}  // namespace playspace
