#include "simulation/stacking/snapping.h"

#include "simulation/items/attachment.h"
#include "simulation/stacking/gliding.h"
#include "simulation/stacking/load.h"

namespace playspace {
namespace {

// Boxes that only stand side by side overlap by less than this.
constexpr double kBlockingOverlap = 0.002;
// Distances are rounded to this step, so that floating-point error does not break a tie.
constexpr double kTieDistance = 1e-6;

// The item's rotation in the parent's frame that puts the two sockets face to face, at the nearest
// allowed heading.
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
  const Vec3 place = (stacks.items[parent].pose * stacks.SocketPose(parent, socket)).position;
  const auto has_it = [&](auto found) {
    const int other = static_cast<int>(found);
    const std::optional<Snap>& snap = stacks[other].snap;
    return snap && stacks.ParentOf(other) == parent && snap->their_socket == socket;
  };
  return std::ranges::any_of(stacks.items[parent].children, has_it) ||
         std::ranges::any_of(
             stacks.items.Near(Bounds{place, place}.Grown(2 * stacks.config.settings.reach)),
             has_it);
}

bool IsStrapped(const Stacks& stacks, int item, int parent) {
  const KindSpec& base = stacks.items.KindOf(stacks.items.RootOf(parent)).spec;
  return !stacks.config.settings.topple || stacks.items.KindOf(item).spec.strapped ||
         (base.strapped && base.carries_stack);
}

bool IsBlocked(const Stacks& stacks, int item, int parent, const Pose& pose) {
  const Items& items = stacks.items;
  for (std::size_t part = 0; part < items.KindOf(item).parts.size(); ++part) {
    PosedShape placed = items.PosedPart(item, part);
    placed.pose = pose * (items[item].pose.Inverse() * placed.pose);
    const Bounds box = Transformed(placed.pose, placed.shape->bounds());
    items.scenery.Gather(box, items.KindOf(item).spec.layers, stacks.triangles);
    for (const Triangle& triangle : stacks.triangles) {
      if (Separation(placed, PosedShape(triangle)).gap < -kBlockingOverlap) return true;
    }
    for (const std::uint32_t found : items.Near(box.Grown(stacks.config.settings.reach))) {
      const int other = static_cast<int>(found);
      if (other == parent || items.RootOf(other) == item || items.IsStowed(other)) continue;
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
  if (-Dot(bottom.Up(), up) < kLevelCos) return;
  for (const std::uint32_t found :
       items.Near(Bounds{bottom.position, bottom.position}.Grown(reach + settings.reach))) {
    const int parent = static_cast<int>(found);
    const int root = items.RootOf(parent);
    if (stacks.Follows(parent, item) || items[root].stow ||
        (items[root].grab && !items.KindOf(root).spec.carries_stack))
      continue;
    const std::vector<Socket>& sockets = stacks.KindOf(parent).sockets;
    const Pose frame = stacks.SettledPose(parent);
    for (int theirs = 0; theirs < std::ssize(sockets); ++theirs) {
      if (settings.match_names && sockets[theirs].family != stacks.KindOf(item).sockets[own].family)
        continue;
      const Pose top = frame * stacks.SocketPose(parent, theirs);
      const double distance = (top.position - bottom.position).norm();
      if (distance > reach || Dot(top.Up(), up) < kLevelCos ||
          Acos(-Dot(top.Up(), bottom.Up())) > Radians(settings.angle))
        continue;
      candidates.push_back({std::floor(distance / kTieDistance + 0.5), parent, theirs, own});
    }
  }
}

}  // namespace

std::optional<SnapCandidate> FindSnapCandidate(const Stacks& stacks, int item, double reach) {
  std::vector<SocketPair>& candidates = stacks.socket_pairs;
  candidates.clear();
  for (int own = 0; own < std::ssize(stacks.KindOf(item).sockets); ++own)
    AddCandidates(stacks, item, own, reach, candidates);
  std::sort(candidates.begin(), candidates.end());
  std::optional<SnapCandidate> refused;
  for (const auto& [distance, parent, theirs, own] : candidates) {
    const Pose frame = stacks.SettledPose(parent);
    SnapCandidate candidate{parent,
                            {own, theirs, FacingRotation(stacks, item, own, parent, theirs),
                             frame.Inverse() * stacks.items[item].pose}};
    const Pose pose = candidate.pose = frame * stacks.SnappedPose(item, parent, candidate.snap);
    candidate.refusal = IsOccupied(stacks, parent, theirs)      ? "occupied"
                        : IsBlocked(stacks, item, parent, pose) ? "blocked"
                        : !Balances(stacks, item, pose)         ? "it would tip over"
                                                                : "";
    if (candidate.refusal.empty()) return candidate;
    if (!refused) refused = candidate;
  }
  return refused;
}

void SnapTo(Stacks& stacks, int item, const SnapCandidate& candidate, HandId hand) {
  Items& items = stacks.items;
  Snap& snap = stacks[item].snap.emplace(candidate.snap);
  snap.from = items[candidate.parent].pose.Inverse() * items[item].pose;
  snap.from.rotation.normalize();
  if (IsStrapped(stacks, item, candidate.parent)) {
    MountItem(items, item, {candidate.parent, 0, snap.from});
  } else {
    items[item].snapped_to = candidate.parent;
    // A box that has come to rest under others stays where it is.
    if (!hand && !stacks[item].riders.empty()) snap.progress = 1;
    if (snap.progress < 1) BeginGlide(stacks, item);
    if (hand) TakeRidersAlong(stacks, item, snap);
  }
  stacks.Ease(item);
  stacks.changed.push_back(item);
  stacks.Raise(EventType::kStackSnapped, item, hand).detail = items[candidate.parent].name;
}

bool IsOnSocket(const Stacks& stacks, int item, const Snap& snap) {
  const Items& items = stacks.items;
  const int parent = stacks.ParentOf(item);
  // The parent's slot may have gone to an item of another kind.
  if (items[parent].name.empty() || snap.their_socket >= std::ssize(stacks.KindOf(parent).sockets))
    return false;
  if (stacks.IsHeld(parent) && !items.KindOf(parent).spec.carries_stack) return false;
  if (snap.progress < 1) return true;
  const Pose theirs = items[parent].pose * stacks.SocketPose(parent, snap.their_socket);
  const Pose own = items[item].pose * stacks.SocketPose(item, snap.own_socket);
  return (own.position - theirs.position).norm() <= kSettlingReach + kBlockingOverlap &&
         Dot(theirs.Up(), stacks.UpAt(item)) >= kLevelCos;
}

void Unsnap(Stacks& stacks, int item) {
  Items& items = stacks.items;
  if (!stacks[item].snap) return;
  if (items[item].mount && items[item].mount->attach_point < 0) UnmountItem(items, item);
  EndGlide(stacks, item);
  items[item].snapped_to = -1;
  stacks[item].snap.reset();
}

}  // namespace playspace
