#include "simulation/stacking/stacks.h"

#include <numeric>

#include "simulation/stacking/crushing.h"
#include "simulation/stacking/easing.h"
#include "simulation/stacking/load.h"
#include "simulation/stacking/snapping.h"
#include "simulation/stacking/toppling.h"

namespace playspace {
namespace {

bool IsLoose(const Stacks& stacks, int item) {
  const Item& state = stacks.items[item];
  return !state.name.empty() && !state.mount && !stacks.IsHeld(item) && !stacks[item].snap &&
         state.guided_by < 0 && !stacks.items.KindOf(item).spec.fixed;
}

void DropStacked(Stacks& stacks, int item, const auto& falls) {
  const std::vector<int>& children = stacks.items[item].children;
  for (std::size_t i = children.size(); i-- > 0;) {
    const std::optional<Snap>& snap = stacks[children[i]].snap;
    if (!snap || !falls(*snap)) continue;
    stacks.unsnapped.push_back(children[i]);
    Unsnap(stacks, children[i]);
  }
}

// A strapped stack that is tipped over comes apart.
void SpillIfTipped(Stacks& stacks, int root) {
  const Vec3 up = stacks.UpAt(root);
  DropStacked(stacks, root, [&](const Snap& snap) {
    return Dot((stacks.items[root].pose * stacks.SocketPose(root, snap.their_socket)).Up(), up) <
           kLevelCos;
  });
}

// A free box is no longer snapped once it has slid off its socket.
void UnsnapIfOff(Stacks& stacks, int item) {
  const std::optional<Snap>& snap = stacks[item].snap;
  if (snap && stacks.items[item].snapped_to >= 0 && !IsOnSocket(stacks, item, *snap))
    Unsnap(stacks, item);
}

// An item that has been taken, attached, put somewhere or removed is no longer part of its stack.
void TakeOut(Stacks& stacks, int item) {
  Unsnap(stacks, item);
  stacks.items[item].guided_by = -1;
  stacks[item].stance.reset();
  stacks[item].fallen = false;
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
  for (StackedBox& box : state.boxes.all()) {
    if (box.snap) box.snap->progress = 1;
  }
  EaseBoxes(*this);
  changed.clear();  // The first tick finds the supports, and raises the load events.
  items.moved.clear();
  items.events.Clear();
}

Status Stacks::Apply(const AddItemKinds& /*command*/) {
  const bool was_used = used();
  FollowKinds();
  if (used() == was_used) return {};
  // No supports have been kept for the items that are there already.
  state.boxes.resize(items.state.items.size());
  for (const auto& [name, item] : items.by_name) changed.push_back(item);
  return {};
}

Status Stacks::Apply(const PutItem& command) {
  if (!used()) return {};
  const int item = items.Find(command.name);
  state.boxes.resize(items.state.items.size());
  StackedBox& box = state.boxes[item];
  TakeOut(*this, item);
  box.crush.reset();
  const Vec3 dent = ToVec3(command.crush);
  if (KindOf(item).crush && (!IsZero(dent) || command.crushed))
    box.crush = {dent, dent, dent, 1, dent, command.crushed};
  UpdateCrushedHull(*this, item);
  items.Refit(item);

  items.moved.push_back(item);
  return {};
}

Status Stacks::Apply(const SetGravity& /*command*/) {
  state.until_weighing = 0;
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
    const bool gone = items[item].name.empty();
    const bool taken =
        !gone && (items[item].components[0].hand || items[item].stow || items[item].pull);
    if (gone || taken || items[item].mount.value_or(Mount{}).attach_point >= 0)
      TakeOut(*this, item);
    if (ParentOf(item) < 0) Unsnap(*this, item);
    if (taken && !items.KindOf(item).spec.carries_stack)
      DropStacked(*this, item, [](const Snap& /*snap*/) { return true; });
    for (const int rider : state.boxes[item].riders) UnsnapIfOff(*this, rider);
  }
  for (const int item : state.easing_boxes) UnsnapIfOff(*this, item);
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
    WatchForFall(*this, item);
    SpillIfTipped(*this, item);
    UnsnapIfOff(*this, item);
  }
  for (const int item : items.came_to_rest) state.boxes[item].fallen = false;
  Loosen();
  changed.insert(changed.end(), items.moved.begin(), items.moved.end());
  UpdateLoads(*this);
  EaseBoxes(*this);
  unsnapped.clear();
}

}  // namespace playspace
