#include "simulation/stacking/easing.h"

#include "simulation/stacking/crushing.h"
#include "simulation/stacking/gliding.h"

namespace playspace {
namespace {

double Advanced(double progress, double dt, double seconds) {
  return dt >= seconds ? 1 : MoveToward(progress, 1, dt / seconds * (1 + 1e-9));
}

// Updates a strapped box's pose on its parent. One that bridges several rests on the highest.
void UpdateMount(Stacks& stacks, int item, Mount& mount, const Snap& snap) {
  Items& items = stacks.items;
  mount.pose = PoseOnTheWay(stacks, item, snap);
  const Pose& frame = items[mount.item].pose;
  if (snap.progress == 1) {
    const Vec3 outward = stacks.SocketPose(mount.item, snap.their_socket).Up();
    double lift = 0;
    for (const Support& support : stacks[item].supports) {
      if (items.RootOf(support.item) != items.RootOf(item)) continue;
      lift = std::max(lift, stacks.ExtentAlong(support.item, frame.rotation * outward) -
                                stacks.ExtentAlong(mount.item, frame.rotation * outward));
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
    if (mount && snap) UpdateMount(stacks, member, *mount, *snap);
  }
  items.SetPose(root, items[root].pose);
  items.WakeAround(root);
}

}  // namespace

void EaseBoxes(Stacks& stacks) {
  Items& items = stacks.items;
  std::vector<int>& easing = stacks.state.easing_boxes;
  std::erase_if(easing, [&](int item) { return items[item].name.empty(); });
  std::vector<int>& roots = stacks.eased_roots;
  roots.clear();
  for (const int item : easing) {
    std::optional<Snap>& snap = stacks[item].snap;
    std::optional<Crush>& crush = stacks[item].crush;
    const std::optional<CrushSpec>& spec = items.KindOf(item).spec.crush;
    if (snap)
      snap->progress = Advanced(snap->progress, items.tuning.dt, stacks.config.settings.snap_time);
    if (crush && spec && crush->progress < 1) {
      crush->progress = Advanced(crush->progress, items.tuning.dt, spec->time);
      ChangeShape(stacks, item, *crush);
    }
    if (items[item].mount || !items[item].children.empty()) roots.push_back(items.RootOf(item));
  }
  std::sort(roots.begin(), roots.end());
  roots.erase(std::unique(roots.begin(), roots.end()), roots.end());
  for (const int root : roots) Restack(stacks, root);

  for (const int item : easing) {
    const std::optional<Snap>& snap = stacks[item].snap;
    if (snap && items[item].guided_by == item) Glide(stacks, item, *snap);
  }
  std::erase_if(easing, [&](int item) {
    const StackedBox& box = stacks[item];
    if (box.snap && box.snap->progress < 1) return false;
    EndGlide(stacks, item);
    return !box.crush || box.crush->progress == 1;
  });
}

}  // namespace playspace
