#include "simulation/stacking/stacks.h"

#include "simulation/pawn/gravity.h"

namespace playspace {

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
  const std::optional<Mount>& mount = items[item].mount;
  const std::optional<Snap>& snap = state.boxes[item].snap;
  if (!mount || !snap || state.easing_boxes.empty()) return items[item].pose;
  return SettledPose(mount->item) *
         (snap->progress < 1 ? SnappedPose(item, mount->item, *snap) : mount->pose);
}

PosedShape Stacks::SettledPart(int item, std::size_t part) const {
  PosedShape placed = items.PosedPart(item, part);
  if (state.boxes[item].snap)
    placed.pose = SettledPose(item) * (items[item].pose.Inverse() * placed.pose);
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
