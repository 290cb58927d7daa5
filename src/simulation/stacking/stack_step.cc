#include "simulation/stacking/stacks.h"

#include <numeric>

#include "simulation/stacking/crushing.h"
#include "simulation/stacking/load.h"
#include "simulation/stacking/snapping.h"

namespace playspace {
namespace {

// A box that comes to rest by itself snaps only from this near, so that it does not visibly slide.
constexpr double kSettlingReach = 0.03;

bool IsLoose(const Stacks& stacks, int item) {
  const Item& state = stacks.items[item];
  return !state.name.empty() && !state.mount && !state.grab && !state.components[0].hand &&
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
    return Dot((stacks.items[root].pose * stacks.SocketPose(root, snap.their_socket)).Up(), up) <
           kLevelCos;
  });
}

// Marks supports as dirty round an awake body, which may be moving off its supports or out from
// under its riders.
void WatchAwake(Stacks& stacks, int root) {
  Items& items = stacks.items;
  if (items[root].still_time > 0 || !stacks[root].supports.empty())
    stacks.dirty_supports.push_back(root);
  stacks.scratch.clear();
  items.AppendTree(root, stacks.scratch);
  for (const int member : stacks.scratch) {
    const StackedBox& box = stacks[member];
    const auto outside = [&](int other) { return items.RootOf(other) != root; };
    const bool leans = std::any_of(box.supports.begin(), box.supports.end(),
                                   [&](const Support& support) { return outside(support.item); });
    if (box.snap && (leans || box.supports.empty() != stacks.IsWeightless(member)))
      stacks.dirty_supports.push_back(member);
    std::copy_if(box.riders.begin(), box.riders.end(), std::back_inserter(stacks.dirty_supports),
                 outside);
  }
}

// After the step, when the box has made the same tick's move as the scenery round it.
void SnapReleased(Stacks& stacks) {
  for (const auto& [item, hand] : stacks.released) {
    if (!IsLoose(stacks, item)) continue;
    const std::optional<SnapCandidate> candidate =
        FindSnapCandidate(stacks, item, stacks.config.settings.reach);
    if (candidate && candidate->refusal.empty()) SnapTo(stacks, item, *candidate, hand);
    if (candidate && !candidate->refusal.empty())
      stacks.Raise(EventType::kStackRefused, item, hand).detail = candidate->refusal;
  }
}

void SettleStill(Stacks& stacks) {
  Items& items = stacks.items;
  std::vector<int>& still = stacks.still;
  still.clear();
  for (const int item : items.moved) {
    const Motion& motion = items[item].motion;
    const bool came_loose =
        std::find(stacks.unsnapped.begin(), stacks.unsnapped.end(), item) != stacks.unsnapped.end();
    const bool at_rest = (IsZero(motion.linear) && IsZero(motion.angular)) ||
                         std::find(items.came_to_rest.begin(), items.came_to_rest.end(), item) !=
                             items.came_to_rest.end();
    if (IsLoose(stacks, item) && at_rest && !came_loose) still.push_back(item);
  }
  // From the bottom up.
  std::sort(still.begin(), still.end(), [&](int a, int b) {
    return std::pair{Dot(items.CentreOf(a), stacks.UpAt(a)), a} <
           std::pair{Dot(items.CentreOf(b), stacks.UpAt(b)), b};
  });
  for (const int item : still) {
    if (!IsLoose(stacks, item)) continue;
    const std::optional<SnapCandidate> candidate =
        FindSnapCandidate(stacks, item, std::min(kSettlingReach, stacks.config.settings.reach));
    if (candidate && candidate->refusal.empty()) SnapTo(stacks, item, *candidate, {});
  }
}

// Marks supports as dirty round the items that were taken, were put, or came to rest.
void NoteMoved(Stacks& stacks) {
  for (const int item : stacks.items.moved) {
    stacks.dirty_supports.push_back(item);
    if (stacks.items[item].name.empty()) {
      stacks.dirty_supports.insert(stacks.dirty_supports.end(), stacks[item].riders.begin(),
                                   stacks[item].riders.end());
      continue;
    }
    for (const int rider : stacks[item].riders) {
      if (stacks.items[rider].mount.value_or(Mount{}).item != item)
        stacks.dirty_supports.push_back(rider);
    }
    if (!stacks[item].snap) continue;
    // The box may have snapped in under an overhang, which it now supports.
    const Pose shift = stacks.SettledPose(item) * stacks.items[item].pose.Inverse();
    for (const std::uint32_t other :
         stacks.items.Near(Transformed(shift, stacks.items.BoundsOf(item)).Grown(0.005))) {
      const Vec3 above =
          stacks.items.CentreOf(static_cast<int>(other)) - stacks.items.CentreOf(item);
      if (Dot(above, stacks.UpAt(item)) > above.norm() / 4)
        stacks.dirty_supports.push_back(static_cast<int>(other));
    }
  }
}

}  // namespace

void Stacks::Restore() {
  FollowKinds();
  if (!used()) return;
  state.boxes.resize(items.state.items.size());
  for (int item = 0; item < std::ssize(state.boxes); ++item) {
    if (!state.boxes[item].crush || items[item].name.empty()) continue;
    UpdateCrushedHull(*this, item);
    items.Refit(item);
  }
}

void Stacks::Begin() {
  Restore();
  if (!used()) return;
  items.moved.resize(items.state.items.size());
  std::iota(items.moved.begin(), items.moved.end(), 0);
  SettleStill(*this);
  for (StackedBox& box : state.boxes) {
    if (box.snap) box.snap->progress = 1;
  }
  EaseBoxes(*this);
  dirty_supports.clear();  // The first tick finds the supports, and raises the load events.
  items.moved.clear();
  items.events.Clear();
}

Status Stacks::Apply(const AddItemKinds& /*command*/) {
  const bool was_used = used();
  FollowKinds();
  if (used() == was_used) return {};
  // No supports have been kept for the items that are there already.
  state.boxes.resize(items.state.items.size());
  for (const auto& [name, item] : items.by_name) dirty_supports.push_back(item);
  return {};
}

Status Stacks::Apply(const PutItem& command) {
  if (!used()) return {};
  const int item = items.Find(command.name);
  state.boxes.resize(items.state.items.size());
  StackedBox& box = state.boxes[item];
  box.snap.reset();
  box.crush.reset();
  const Vec3 dent = ToVec3(command.crush);
  if (KindOf(item).crush && (!IsZero(dent) || command.crushed))
    box.crush = {dent, dent, dent, 1, dent, command.crushed};
  UpdateCrushedHull(*this, item);
  items.Refit(item);

  items.moved.push_back(item);
  BearLoad(*this, item);
  return {};
}

void Stacks::AppendCommands(std::vector<Command>& commands) const {
  for (Command& command : commands) {
    auto* put = std::get_if<PutItem>(&command);
    if (put == nullptr || !used()) continue;
    const int item = items.Find(put->name);
    const Crush crush = state.boxes[item].crush.value_or(Crush{});
    put->pose = ToPublic(SettledPose(item));
    put->crush = ToPublic(crush.now);
    put->crushed = crush.crushed;
  }
}

void Stacks::Loosen() {
  if (!used()) return;
  for (std::size_t i = 0; i < items.moved.size(); ++i) {
    const int item = items.moved[i];
    if (items[item].mount.value_or(Mount{.attach_point = 0}).attach_point >= 0)
      state.boxes[item].snap.reset();
    if (items[item].name.empty() || !items[item].components[0].hand ||
        items.KindOf(item).spec.carries_stack)
      continue;
    DropStacked(*this, item, [](const Snap& /*snap*/) { return true; });
  }
  SettleStill(*this);
}

void Stacks::NoteReleased() {
  if (!used()) return;
  awake = items.state.awake_items;
  released = items.let_go;
}

void Stacks::Settle() {
  if (!used()) return;
  SnapReleased(*this);
  for (const int item : awake) {
    if (items[item].name.empty() || items[item].mount) continue;
    SpillIfTipped(*this, item);
    WatchAwake(*this, item);
  }
  Loosen();
  NoteMoved(*this);
  UpdateLoads(*this);
  EaseBoxes(*this);
  unsnapped.clear();
}

}  // namespace playspace
