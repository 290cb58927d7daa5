#include "stacking/snapping.h"

#include "items/attachment.h"
#include "stacking/load.h"

namespace playspace {
namespace {

// Boxes that only stand side by side overlap by less than this.
constexpr double kBlockingOverlap = 0.002;
// Distances closer than this are a tie, whatever rounding says.
constexpr double kTieDistance = 1e-6;

// The item's rotation in the other one: socket against socket, at the nearest heading allowed.
Quat FacingRotation(const Stacks& stacks, int item, int own, int parent, int theirs) {
  const Socket& socket = stacks.KindOf(parent).sockets[theirs];
  const Quat over = RotationAbout(Vec3::UnitX(), kPi) *
                    stacks.KindOf(item).sockets[own].pose.rotation.conjugate();
  const Quat now = (stacks.SettledPose(parent).rotation * socket.pose.rotation).conjugate() *
                   stacks.items[item].pose.rotation;
  const double step = 2 * kPi / socket.headings;
  const double heading =
      std::floor(TwistAbout(now * over.conjugate(), Vec3::UnitY()) / step + 0.5) * step;
  return (socket.pose.rotation * Yaw(heading) * over).normalized();
}

bool IsOccupied(const Stacks& stacks, int parent, int socket) {
  const std::vector<int>& children = stacks.items[parent].children;
  return std::any_of(children.begin(), children.end(), [&](int child) {
    const std::optional<Snap>& snap = stacks[child].snap;
    return snap && snap->their_socket == socket;
  });
}

bool IsBlocked(const Stacks& stacks, int item, int parent, const Pose& pose) {
  const Items& items = stacks.items;
  for (std::size_t part = 0; part < items.KindOf(item).parts.size(); ++part) {
    Placed placed = items.PlacedPart(item, part);
    placed.pose = pose * (items[item].pose.Inverse() * placed.pose);
    const Bounds box = Transformed(placed.pose, placed.shape->bounds());
    items.scenery.Gather(box, items.KindOf(item).spec.layers, stacks.triangles);
    for (const Triangle& triangle : stacks.triangles) {
      if (Separation(placed, Placed(triangle)).gap < -kBlockingOverlap) return true;
    }
    for (const std::uint32_t found : items.Near(box.Grown(stacks.config.settings.reach))) {
      const int other = static_cast<int>(found);
      if (other == parent || items.RootOf(other) == item) continue;
      for (std::size_t theirs = 0; theirs < items.KindOf(other).parts.size(); ++theirs) {
        if (Separation(placed, stacks.SettledPart(other, theirs)).gap < -kBlockingOverlap)
          return true;
      }
    }
  }
  return false;
}

void AddCandidates(const Stacks& stacks, int item, int own, double reach,
                   std::vector<SocketPair>& candidates) {
  const Items& items = stacks.items;
  const StackSettings& settings = stacks.config.settings;
  const Pose bottom = items[item].pose * stacks.SocketPose(item, own);
  const Vec3 up = stacks.UpAt(item);
  if (-bottom.Up().dot(up) < kLevelCos) return;
  for (const std::uint32_t found :
       items.Near(Bounds{bottom.position, bottom.position}.Grown(reach + settings.reach))) {
    const int parent = static_cast<int>(found);
    const int root = items.RootOf(parent);
    if (root == item || (items[root].carriage && !items.KindOf(root).spec.carries_stack)) continue;
    const std::vector<Socket>& sockets = stacks.KindOf(parent).sockets;
    const Pose frame = stacks.SettledPose(parent);
    for (int theirs = 0; theirs < std::ssize(sockets); ++theirs) {
      if (settings.match_names && sockets[theirs].family != stacks.KindOf(item).sockets[own].family)
        continue;
      const Pose top = frame * stacks.SocketPose(parent, theirs);
      const double distance = (top.position - bottom.position).norm();
      if (distance > reach || top.Up().dot(up) < kLevelCos ||
          Acos(-top.Up().dot(bottom.Up())) > Radians(settings.angle))
        continue;
      candidates.push_back({std::floor(distance / kTieDistance + 0.5), parent, theirs, own});
    }
  }
}

}  // namespace

std::optional<Berth> FindBerth(const Stacks& stacks, int item, double reach) {
  std::vector<SocketPair>& candidates = stacks.socket_pairs;
  candidates.clear();
  for (int own = 0; own < std::ssize(stacks.KindOf(item).sockets); ++own)
    AddCandidates(stacks, item, own, reach, candidates);
  std::sort(candidates.begin(), candidates.end());
  std::optional<Berth> refused;
  for (const auto& [distance, parent, theirs, own] : candidates) {
    const Pose frame = stacks.SettledPose(parent);
    Berth berth{parent,
                {own, theirs, FacingRotation(stacks, item, own, parent, theirs),
                 frame.Inverse() * stacks.items[item].pose}};
    const Pose pose = frame * stacks.SeatOf(item, parent, berth.snap);
    berth.refusal = IsOccupied(stacks, parent, theirs)      ? "occupied"
                    : IsBlocked(stacks, item, parent, pose) ? "blocked"
                    : !Balances(stacks, item, pose)         ? "it would tip over"
                                                            : "";
    if (berth.refusal.empty()) return berth;
    if (!refused) refused = berth;
  }
  return refused;
}

void SnapTo(Stacks& stacks, int item, const Berth& berth, HandId hand) {
  Items& items = stacks.items;
  Snap& snap = stacks[item].snap.emplace(berth.snap);
  snap.from = items[berth.parent].pose.Inverse() * items[item].pose;
  snap.from.rotation.normalize();
  MountItem(items, item, {berth.parent, 0, snap.from});
  stacks.Ease(item);
  stacks.unsure.push_back(item);
  stacks.Raise(EventType::kStackSnapped, item, hand).detail = items[berth.parent].name;
}

void Unsnap(Stacks& stacks, int item) {
  if (stacks.items[item].mount) UnmountItem(stacks.items, item);
  stacks[item].snap.reset();
  stacks.loosened.push_back(item);
  stacks.unsure.push_back(item);
}

}  // namespace playspace
