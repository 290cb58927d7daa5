#include "simulation/stacking/stacks.h"

#include "simulation/pawn/gravity.h"

namespace playspace {

int Stacks::LeaderOf(int item) const {
  const Item& own = items[item];
  if (own.mount) return own.mount->item;
  return own.guided_by == item ? own.snapped_to : own.guided_by;
}

int Stacks::ParentOf(int item) const {
  const std::optional<Mount>& mount = items[item].mount;
  return mount && mount->attach_point < 0 ? mount->item : items[item].snapped_to;
}

double Stacks::LimitOf(int item) const {
  const std::optional<CrushSpec>& crush = items.KindOf(item).spec.crush;
  return crush ? crush->crushed_at : 0;
}

double Stacks::ExtentAlong(int item, const Vec3& direction) const {
  double farthest = Dot(items.CentreOf(item), direction);
  for (std::size_t part = 0; part < items.KindOf(item).parts.size(); ++part) {
    const PosedShape placed = items.PosedPart(item, part);
    farthest = std::max(farthest, Dot(placed.Support(direction), direction) + placed.radius);
  }
  return farthest;
}

Motion Stacks::MotionAt(int item, const Vec3& point) const {
  const int root = items.RootOf(item);
  const Motion& motion = items[root].motion;
  return {motion.linear + motion.angular.cross(point - items.CentreOf(root)), motion.angular};
}

double Stacks::SpeedOn(int item, int support, const Vec3& point) const {
  if (items[item].guided_by >= 0 || items[support].guided_by >= 0) return 0;
  return (MotionAt(item, point).linear - MotionAt(support, point).linear).norm();
}

Vec3 Stacks::UpAt(int item) const {
  return UnitOr(-GravityAt(items.surroundings, items.world_gravity, items.CentreOf(item)),
                Vec3::UnitY());
}

bool Stacks::IsWeightless(int item) const {
  return IsZero(GravityAt(items.surroundings, items.world_gravity, items.CentreOf(item)));
}

Pose Stacks::SocketPose(int item, int socket) const {
  const StackKind& kind = KindOf(item);
  Pose pose = kind.sockets[socket].pose;
  if (!kind.crush || !state.boxes[item].crush) return pose;
  const Vec3 offset = pose.position - kind.crush->middle();
  const Vec3 moved = offset.cwiseProduct(kind.crush->Growth(CrushOf(item))) - offset;
  pose.position += pose.Up() * Dot(moved, pose.Up());
  return pose;
}

Pose Stacks::SnappedPose(int item, int parent, const Snap& snap) const {
  return {SocketPose(parent, snap.their_socket).position -
              snap.rotation * SocketPose(item, snap.own_socket).position,
          snap.rotation};
}

Pose Stacks::SettledPose(int item) const {
  const int leader = state.easing_boxes.empty() ? -1 : LeaderOf(item);
  if (leader < 0) return items[item].pose;
  const std::optional<Snap>& snap = state.boxes[item].snap;
  if (snap && snap->progress < 1) return SettledPose(leader) * SnappedPose(item, leader, *snap);
  return ShiftOf(leader) * items[item].pose;
}

Pose Stacks::ShiftOf(int item) const {
  if (state.easing_boxes.empty() || LeaderOf(item) < 0) return {};
  return SettledPose(item) * items[item].pose.Inverse();
}

bool Stacks::Follows(int item, int other) const {
  while (item >= 0 && item != other) item = LeaderOf(item);
  return item >= 0;
}

PosedShape Stacks::SettledPart(int item, std::size_t part) const {
  PosedShape placed = items.PosedPart(item, part);
  placed.pose = ShiftOf(item) * placed.pose;
  return placed;
}

void Stacks::Ease(int item) {
  const auto place = std::lower_bound(state.easing_boxes.begin(), state.easing_boxes.end(), item);
  if (place == state.easing_boxes.end() || *place != item) state.easing_boxes.insert(place, item);
}

Event& Stacks::Raise(EventType type, int item, HandId hand) {
  return items.Raise(type, {item, 0}, hand);
}

}  // namespace playspace
