#include "simulation/stacking/stacks.h"

namespace playspace {
namespace {

void CheckSnap(const Stacks& stacks, int item, const Snap& snap, StateCheck& check) {
  const int parent = stacks.ParentOf(item);
  if (!check.That(parent >= 0, "snap", "is on no item")) return;
  check.Index("snap.own_socket", snap.own_socket, stacks.KindOf(item).sockets.size());
  check.Index("snap.their_socket", snap.their_socket, stacks.KindOf(parent).sockets.size());
  check.Range("snap.progress", snap.progress, 0, 1);
  const int leader = stacks.LeaderOf(item);
  check.That(snap.progress == 1 || leader < 0 || leader == parent, "snap",
             "is under way on an item that follows another");
  for (const int rider : snap.riders) check.Index("snap.riders", rider, stacks.state.boxes.size());
}

void CheckCrush(const Crush& crush, StateCheck& check) {
  check.Range("crush.progress", crush.progress, 0, 1);
  for (const Vec3& dent : {crush.now, crush.from, crush.goal, crush.worst}) {
    for (const double depth : dent) check.Range("crush", depth, -kSlop, 1 + kSlop);
  }
}

void CheckBox(const Stacks& stacks, int item, StateCheck& check) {
  const StackedBox& box = stacks[item];
  const Item& own = std::as_const(stacks.items)[item];
  const std::size_t count = stacks.state.boxes.size();
  check.Sorted("supports", box.supports, &Support::item);
  for (const Support& support : box.supports) check.Index("supports.item", support.item, count);
  if (box.stance) check.Index("stance.base", box.stance->base, count);
  if (box.snap) CheckSnap(stacks, item, *box.snap, check);
  if (box.crush) CheckCrush(*box.crush, check);
  check.That(!box.crush || own.name.empty() || stacks.KindOf(item).crush, "crush",
             "is on an item that does not crush");
  check.That(!box.snap || !own.name.empty(), "snap", "is on a removed item");
  check.That(!box.snap || !own.mount || own.mount->attach_point < 0, "snap",
             "is on an attached item");
}

// Riders and supports are the two ends of the same links. A crush follows those that are a box's
// only one.
void CheckSupports(const Stacks& stacks, StateCheck& check) {
  std::vector<std::vector<int>> riders(stacks.state.boxes.size());
  std::vector<int> only_supports;
  for (int item = 0; item < std::ssize(riders); ++item) {
    const std::vector<Support>& supports = stacks[item].supports;
    for (const Support& support : supports) riders[support.item].push_back(item);
    only_supports.push_back(supports.size() == 1 ? supports[0].item : -1);
  }
  for (int item = 0; item < std::ssize(riders); ++item) {
    check.At("boxes", item);
    check.That(stacks[item].riders == riders[item], "riders", "are not the items that rest on it");
  }
  check.At("boxes");
  check.Chains("supports", only_supports);
}

}  // namespace

void Stacks::CheckState(StateCheck& check) {
  FollowKinds();
  const std::size_t count = used() ? items.state.items.size() : 0;
  check.At("");
  check.Count("boxes", state.boxes.size(), count, count);
  check.IndexSet("easing_boxes", state.easing_boxes, count);
  std::vector<int> parents;
  std::vector<int> leaders;
  for (int item = 0; item < std::ssize(state.boxes) && check.ok(); ++item) {
    check.At("boxes", item);
    CheckBox(*this, item, check);
    parents.push_back(ParentOf(item));
    leaders.push_back(LeaderOf(item));
  }
  check.At("boxes");
  check.Chains("snap", parents);
  check.Chains("guided_by", leaders);
  if (check.ok()) CheckSupports(*this, check);
}

}  // namespace playspace
