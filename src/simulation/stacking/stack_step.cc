#include "stacking/stack_step.h"

#include "stacking/crushing.h"
#include "stacking/load.h"
#include "stacking/snapping.h"

namespace playspace {
namespace {

// What comes to rest by itself snaps only from this near, so that nothing is seen to slide.
constexpr double kSettlingReach = 0.03;

bool IsLoose(const Stacks& stacks, int item) {
  const Item& state = stacks.items[item];
  return !state.name.empty() && !state.mount && !state.carriage && !state.components[0].hand &&
         !stacks.items.KindOf(item).spec.fixed;
}

void DropStacked(Stacks& stacks, int item, const auto& falls) {
  const std::vector<int>& children = stacks.items[item].children;
  for (std::size_t i = children.size(); i-- > 0;) {
    const std::optional<Snap>& snap = stacks[children[i]].snap;
    if (snap && falls(*snap)) Unsnap(stacks, children[i]);
  }
}

// A stack that is tipped over comes apart.
void SpillIfTipped(Stacks& stacks, int root) {
  const Vec3 up = stacks.UpAt(root);
  DropStacked(stacks, root, [&](const Snap& snap) {
    return (stacks.items[root].pose * stacks.SocketPose(root, snap.their_socket)).Up().dot(up) <
           kLevelCos;
  });
}

// A body that is awake may be moving away from what it rests on, or from under what rests on it.
void WatchAwake(Stacks& stacks, int root) {
  Items& items = stacks.items;
  if (items[root].still_time > 0 || !stacks[root].supports.empty()) stacks.unsure.push_back(root);
  stacks.scratch.clear();
  items.AppendTree(root, stacks.scratch);
  for (const int member : stacks.scratch) {
    const StackedBox& box = stacks[member];
    const auto outside = [&](int other) { return items.RootOf(other) != root; };
    const bool leans = std::any_of(box.supports.begin(), box.supports.end(),
                                   [&](const Support& support) { return outside(support.item); });
    if (box.snap && (leans || box.supports.empty() != stacks.IsWeightless(member)))
      stacks.unsure.push_back(member);
    std::copy_if(box.riders.begin(), box.riders.end(), std::back_inserter(stacks.unsure), outside);
  }
}

void SettleStill(Stacks& stacks) {
  Items& items = stacks.items;
  std::vector<int>& still = stacks.still;
  still.clear();
  for (const int item : items.moved) {
    const Motion& motion = items[item].motion;
    const bool came_loose =
        std::find(stacks.loosened.begin(), stacks.loosened.end(), item) != stacks.loosened.end();
    if (IsLoose(stacks, item) && IsZero(motion.linear) && IsZero(motion.angular) && !came_loose)
      still.push_back(item);
  }
  // From the bottom up.
  std::sort(still.begin(), still.end(), [&](int a, int b) {
    return std::pair{items.CentreOf(a).dot(stacks.UpAt(a)), a} <
           std::pair{items.CentreOf(b).dot(stacks.UpAt(b)), b};
  });
  for (const int item : still) {
    if (!IsLoose(stacks, item)) continue;
    const std::optional<Berth> berth =
        FindBerth(stacks, item, std::min(kSettlingReach, stacks.config.settings.reach));
    if (berth && berth->refusal.empty()) SnapTo(stacks, item, *berth, {});
  }
}

// Whatever was taken, put or has come to rest may bear others, or be borne, in a new way.
void NoteMoved(Stacks& stacks) {
  for (const int item : stacks.items.moved) {
    stacks.unsure.push_back(item);
    if (stacks.items[item].name.empty()) {
      stacks.unsure.insert(stacks.unsure.end(), stacks[item].riders.begin(),
                           stacks[item].riders.end());
      continue;
    }
    for (const int rider : stacks[item].riders) {
      if (stacks.items[rider].mount.value_or(Mount{}).item != item) stacks.unsure.push_back(rider);
    }
    if (!stacks[item].snap) continue;
    // It may have gone in under an overhang.
    const Pose shift = stacks.SettledPose(item) * stacks.items[item].pose.Inverse();
    for (const std::uint32_t other :
         stacks.items.Near(Transformed(shift, stacks.items.bounds[item]).Grown(0.005))) {
      const Vec3 above =
          stacks.items.CentreOf(static_cast<int>(other)) - stacks.items.CentreOf(item);
      if (above.dot(stacks.UpAt(item)) > above.norm() / 4)
        stacks.unsure.push_back(static_cast<int>(other));
    }
  }
}

}  // namespace

void ReindexStacks(Stacks& stacks) {
  if (!stacks.used()) return;
  stacks.state.boxes.resize(stacks.items.state.items.size());
  for (int item = 0; item < std::ssize(stacks.state.boxes); ++item) {
    if (!stacks[item].crush || stacks.items[item].name.empty()) continue;
    Reshape(stacks, item);
    stacks.items.Refit(item);
  }
}

void BeginStacks(Stacks& stacks) {
  if (!stacks.used()) return;
  ReindexStacks(stacks);
  Items& items = stacks.items;
  items.moved = items.state.awake_items;
  SettleStill(stacks);
  for (StackedBox& box : stacks.state.boxes) {
    if (box.snap) box.snap->progress = 1;
  }
  EaseBoxes(stacks);
  stacks.unsure.clear();  // The first tick finds their supports, and says so.
  items.moved.clear();
  items.events.Clear();
}

void NoteCommand(Stacks& stacks, const PutItem& command) {
  if (!stacks.used()) return;
  Items& items = stacks.items;
  const int item = items.Find(command.name);
  stacks.state.boxes.resize(items.state.items.size());
  StackedBox& box = stacks[item];
  box.snap.reset();
  box.crush.reset();
  const Vec3 dent = ToVec3(command.crush);
  if (stacks.KindOf(item).crush && (!IsZero(dent) || command.crushed))
    box.crush = {dent, dent, dent, 1, dent, command.crushed};
  Reshape(stacks, item);
  items.Refit(item);

  items.moved.push_back(item);
  BearLoad(stacks, item);
}

void LoosenStacks(Stacks& stacks) {
  if (!stacks.used()) return;
  Items& items = stacks.items;
  for (std::size_t i = 0; i < items.moved.size(); ++i) {
    const int item = items.moved[i];
    if (items[item].mount.value_or(Mount{.joint = 0}).joint >= 0) stacks[item].snap.reset();
    if (items[item].name.empty() || !items[item].components[0].hand ||
        items.KindOf(item).spec.carries_stack)
      continue;
    DropStacked(stacks, item, [](const Snap& /*snap*/) { return true; });
  }
  SettleStill(stacks);
}

void SnapReleased(Stacks& stacks) {
  if (!stacks.used()) return;
  stacks.awake = stacks.items.state.awake_items;
  for (const auto& [item, hand] : stacks.items.let_go) {
    if (!IsLoose(stacks, item)) continue;
    const std::optional<Berth> berth = FindBerth(stacks, item, stacks.config.settings.reach);
    if (berth && berth->refusal.empty()) SnapTo(stacks, item, *berth, hand);
    if (berth && !berth->refusal.empty())
      stacks.Raise(EventType::kStackRefused, item, hand).detail = berth->refusal;
  }
}

void SettleStacks(Stacks& stacks) {
  if (!stacks.used()) return;
  Items& items = stacks.items;
  for (const int item : stacks.awake) {
    if (items[item].name.empty() || items[item].mount) continue;
    SpillIfTipped(stacks, item);
    WatchAwake(stacks, item);
  }
  LoosenStacks(stacks);
  NoteMoved(stacks);
  UpdateLoads(stacks);
  EaseBoxes(stacks);
  stacks.loosened.clear();
}

}  // namespace playspace
