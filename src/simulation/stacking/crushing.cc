#include "stacking/crushing.h"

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

// How far an item reaches in a direction.
double Reaches(const Items& items, int item, const Vec3& direction) {
  const Placed placed = items.PlacedPart(item, 0);
  return placed.Support(direction).dot(direction) + placed.radius;
}

void ChangeShape(Stacks& stacks, int item, Crush& crush, const CrushSpec& spec) {
  Items& items = stacks.items;
  const Vec3 up = stacks.UpAt(item);
  const double bottom = Reaches(items, item, -up);
  crush.progress = Advanced(crush.progress, items.tuning.dt, spec.time);
  crush.now = crush.progress == 1
                  ? crush.goal
                  : Vec3(crush.from + (crush.goal - crush.from) * Smooth(crush.progress));
  crush.worst = crush.worst.cwiseMax(crush.now);
  Reshape(stacks, item);
  // Its bottom stays where it is. For a box in a stack, the sockets see to that.
  if (!items[item].mount && !items[item].carriage)
    items[item].pose.position += up * (Reaches(items, item, -up) - bottom);
}

// A box that bridges others rests on the highest.
void Reseat(Stacks& stacks, int item, Mount& mount, const Snap& snap) {
  Items& items = stacks.items;
  const Pose seat = stacks.SeatOf(item, mount.item, snap);
  mount.pose = snap.progress < 1 ? Blend(snap.from, seat, Smooth(snap.progress)) : seat;
  const Pose& frame = items[mount.item].pose;
  if (stacks[item].supports.size() > 1 && snap.progress == 1) {
    const Vec3 outward = stacks.SocketPose(mount.item, snap.their_socket).Up();
    double lift = 0;
    for (const Support& support : stacks[item].supports) {
      if (items.RootOf(support.item) != items.RootOf(item)) continue;
      lift = std::max(lift, Reaches(items, support.item, frame.rotation * outward) -
                                Reaches(items, mount.item, frame.rotation * outward));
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
    return std::pair{items[a].pose.position.dot(up), a} <
           std::pair{items[b].pose.position.dot(up), b};
  });
  for (const int member : members) {
    std::optional<Mount>& mount = items[member].mount;
    const std::optional<Snap>& snap = stacks[member].snap;
    if (mount && snap) Reseat(stacks, member, *mount, *snap);
  }
  items.SetPose(root, items[root].pose);
  // What only lies on the stack has to follow it by itself.
  for (const int member : members) {
    for (const int rider : stacks[member].riders) {
      if (items.RootOf(rider) != root) items.WakeWithin(items.bounds[rider]);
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

void Reshape(Stacks& stacks, int item) {
  const std::optional<CrushShape>& shape = stacks.KindOf(item).crush;
  Reshaped& reshaped = stacks.items.reshaped[item];
  const bool is_copy = std::exchange(reshaped.used, shape && stacks[item].crush);
  if (!shape || !reshaped.used) return;
  const Convex& whole = stacks.items.KindOf(item).parts[0].shape;
  if (!is_copy) reshaped.hull = whole;
  reshaped.hull.Stretch(whole, shape->Growth(stacks.CrushOf(item)));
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
