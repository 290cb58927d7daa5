#include "simulation/stacking/crushing.h"

namespace playspace {
namespace {

double Smooth(double progress) { return progress * progress * (3 - 2 * progress); }

double Advanced(double progress, double dt, double seconds) {
  return dt >= seconds ? 1 : MoveToward(progress, 1, dt / seconds * (1 + 1e-9));
}

int UprightAxis(const Stacks& stacks, int item) {
  int axis = 0;
  (stacks.SettledPose(item).rotation.conjugate() * stacks.UpAt(item)).cwiseAbs().maxCoeff(&axis);
  return axis;
}

// The item's farthest coordinate along a direction in the world.
double ExtentAlong(const Items& items, int item, const Vec3& direction) {
  const PosedShape placed = items.PosedPart(item, 0);
  return Dot(placed.Support(direction), direction) + placed.radius;
}

void ChangeShape(Stacks& stacks, int item, Crush& crush, const CrushSpec& spec) {
  Items& items = stacks.items;
  const Vec3 up = stacks.UpAt(item);
  const double bottom = ExtentAlong(items, item, -up);
  crush.progress = Advanced(crush.progress, items.tuning.dt, spec.time);
  crush.now = crush.progress == 1
                  ? crush.goal
                  : Vec3(crush.from + (crush.goal - crush.from) * Smooth(crush.progress));
  crush.worst = crush.worst.cwiseMax(crush.now);
  UpdateCrushedHull(stacks, item);
  // Keeps a loose box's bottom in place. For a box in a stack, the sockets do that.
  if (!items[item].mount && !items[item].grab)
    items[item].pose.position += up * (ExtentAlong(items, item, -up) - bottom);
}

// Updates a snapped box's pose on its parent. A box that bridges several rests on the highest.
void UpdateSnappedPose(Stacks& stacks, int item, Mount& mount, const Snap& snap) {
  Items& items = stacks.items;
  const Pose snapped = stacks.SnappedPose(item, mount.item, snap);
  mount.pose = snap.progress < 1 ? Blend(snap.from, snapped, Smooth(snap.progress)) : snapped;
  const Pose& frame = items[mount.item].pose;
  if (stacks[item].supports.size() > 1 && snap.progress == 1) {
    const Vec3 outward = stacks.SocketPose(mount.item, snap.their_socket).Up();
    double lift = 0;
    for (const Support& support : stacks[item].supports) {
      if (items.RootOf(support.item) != items.RootOf(item)) continue;
      lift = std::max(lift, ExtentAlong(items, support.item, frame.rotation * outward) -
                                ExtentAlong(items, mount.item, frame.rotation * outward));
    }
    if (lift > kSlop) mount.pose.position += outward * lift;
  }
  items[item].pose = frame * mount.pose;
}

void Restack(Stacks& stacks, int root) {
  Items& items = stacks.items;
  std::vector<int>& members = stacks.scratch;
  members.clear();
  items.AppendTree(root, members);
  const Vec3 up = stacks.UpAt(root);
  std::sort(members.begin(), members.end(), [&](int a, int b) {
    return std::pair{Dot(items[a].pose.position, up), a} <
           std::pair{Dot(items[b].pose.position, up), b};
  });
  for (const int member : members) {
    std::optional<Mount>& mount = items[member].mount;
    const std::optional<Snap>& snap = stacks[member].snap;
    if (mount && snap) UpdateSnappedPose(stacks, member, *mount, *snap);
  }
  items.SetPose(root, items[root].pose);
  // Wakes the items that lie on the stack without being snapped, so that physics moves them.
  for (const int member : members) {
    for (const int rider : stacks[member].riders) {
      if (items.RootOf(rider) != root) items.WakeWithin(items.BoundsOf(rider));
    }
  }
}

}  // namespace

void BearLoad(Stacks& stacks, int item) {
  const std::optional<CrushSpec>& spec = stacks.items.KindOf(item).spec.crush;
  StackedBox& box = stacks[item];
  if (!spec || (!box.crush && box.load <= spec->gives_at)) return;
  Crush& crush = box.crush ? *box.crush : box.crush.emplace();
  if (box.load >= spec->crushed_at && !std::exchange(crush.crushed, true))
    stacks.Raise(EventType::kStackCrushed, item).value = box.load;

  Vec3 goal = crush.worst * (1 - spec->spring_back);
  double& upright = goal[UprightAxis(stacks, item)];
  upright = std::max(
      upright, std::min(1.0, (box.load - spec->gives_at) / (spec->crushed_at - spec->gives_at)));
  if (goal == crush.goal) return;
  crush.from = crush.now;
  crush.goal = goal;
  crush.progress = 0;
  stacks.Ease(item);
}

void UpdateCrushedHull(Stacks& stacks, int item) {
  const std::optional<CrushShape>& shape = stacks.KindOf(item).crush;
  CrushedHull& crushed = stacks.items.crushed_hulls[item];
  const bool is_copy = std::exchange(crushed.used, shape && stacks[item].crush);
  if (!shape || !crushed.used) return;
  const Convex& whole = stacks.items.KindOf(item).parts[0].shape;
  if (!is_copy) crushed.hull = whole;
  crushed.hull.Stretch(whole, shape->Growth(stacks.CrushOf(item)));
}

void EaseBoxes(Stacks& stacks) {
  Items& items = stacks.items;
  std::vector<int>& roots = stacks.eased_roots;
  roots.clear();
  std::erase_if(stacks.state.easing_boxes, [&](int item) {
    if (items[item].name.empty()) return true;
    StackedBox& box = stacks[item];
    const std::optional<CrushSpec>& spec = items.KindOf(item).spec.crush;
    if (box.snap)
      box.snap->progress =
          Advanced(box.snap->progress, items.tuning.dt, stacks.config.settings.snap_time);
    if (box.crush && spec && box.crush->progress < 1) ChangeShape(stacks, item, *box.crush, *spec);
    roots.push_back(items.RootOf(item));
    return (!box.snap || box.snap->progress == 1) && (!box.crush || box.crush->progress == 1);
  });
  std::sort(roots.begin(), roots.end());
  roots.erase(std::unique(roots.begin(), roots.end()), roots.end());
  for (const int root : roots) Restack(stacks, root);
}

}  // namespace playspace
