#include "simulation/stacking/gliding.h"

#include "simulation/items/riders.h"

namespace playspace {
namespace {

// Its parent may be gliding too, and not have been moved yet.
Pose GlidingPose(const Stacks& stacks, int item) {
  const std::optional<Snap>& snap = stacks[item].snap;
  if (!snap || stacks.items[item].guided_by != item) return stacks.items[item].pose;
  return GlidingPose(stacks, stacks.ParentOf(item)) * PoseOnTheWay(stacks, item, *snap);
}

}  // namespace

void BeginGlide(Stacks& stacks, int item) {
  stacks.items[item].guided_by = item;
  stacks.items.Wake(item);
}

void TakeRidersAlong(Stacks& stacks, int item, Snap& snap) {
  Items& items = stacks.items;
  for (const int rider : RidersOf(items, item, stacks.UpAt(item))) {
    if (items[rider].guided_by >= 0 || stacks.Follows(stacks.ParentOf(item), rider)) continue;
    snap.riders.push_back(rider);
    items[rider].guided_by = item;
  }
}

void Glide(Stacks& stacks, int item, const Snap& snap) {
  Items& items = stacks.items;
  const int parent = stacks.ParentOf(item);
  const Pose pose = GlidingPose(stacks, item);
  const Pose shift = pose * items[item].pose.Inverse();
  const auto put = [&](int one, const Pose& where) {
    items.SetPose(one, {where.position, where.rotation.normalized()});
    items[one].motion = stacks.MotionAt(parent, items.CentreOf(one));
  };
  for (const int rider : snap.riders) {
    if (items[rider].guided_by == item) put(rider, shift * items[rider].pose);
  }
  put(item, pose);
}

void EndGlide(Stacks& stacks, int item) {
  Items& items = stacks.items;
  std::optional<Snap>& snap = stacks[item].snap;
  if (!snap) return;
  for (const int rider : snap->riders) {
    if (items[rider].guided_by == item) items[rider].guided_by = -1;
  }
  snap->riders.clear();
  if (items[item].guided_by != item) return;
  items[item].guided_by = -1;
  items.WakeAround(item);
}

Pose PoseOnTheWay(const Stacks& stacks, int item, const Snap& snap) {
  const Pose snapped = stacks.SnappedPose(item, stacks.ParentOf(item), snap);
  return snap.progress < 1 ? Blend(snap.from, snapped, Smooth(snap.progress)) : snapped;
}

}  // namespace playspace
