#include "simulation/story/interactables.h"

namespace playspace {
namespace {

int LookedAt(const ActionSetSpec& set, const Pawn& pawn) {
  if (!pawn.state.head.valid) return -1;
  const Vec3& eyes = pawn.state.clear_head;
  const Vec3 gaze = pawn.state.rig.root.rotation * pawn.state.head.local.Forward();
  int nearest = -1;
  double least = 0;
  for (int i = 0; i < std::ssize(set.interactables); ++i) {
    const InteractableSpec& thing = set.interactables[i];
    const Vec3 way = ToVec3(thing.position) - eyes;
    const double along = Dot(way, gaze);
    const double half_chord_squared =
        thing.radius * thing.radius - Flatten(way, gaze).squaredNorm();
    if (along <= 0 || half_chord_squared < 0) continue;
    const double distance = std::max(0.0, along - std::sqrt(half_chord_squared));
    if (distance >= thing.gaze_range || (nearest >= 0 && distance >= least)) continue;
    nearest = i;
    least = distance;
  }
  return nearest >= 0 && least > 0 && pawn.nearby.Ray(eyes, gaze * least) ? -1 : nearest;
}

}  // namespace

int TouchedBy(const ActionSetSpec& set, const Pawn& pawn, Side side) {
  const HandState& hand = pawn.state.hands[side];
  for (int i = 0; hand.tracked.valid && i < std::ssize(set.interactables); ++i) {
    const InteractableSpec& thing = set.interactables[i];
    if ((ToVec3(thing.position) - hand.position).norm() <= thing.radius + pawn.tuning.hand_radius)
      return i;
  }
  return -1;
}

int FocusOf(const ActionSetSpec& set, const Pawn& pawn) {
  for (const Side side : {kRight, kLeft}) {
    if (const int touched = TouchedBy(set, pawn, side); touched >= 0) return touched;
  }
  return LookedAt(set, pawn);
}

}  // namespace playspace
