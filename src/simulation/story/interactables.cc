#include "simulation/story/interactables.h"

namespace playspace {
namespace {

// Whether no solid lies between a point and the interactable's centre, other than the thing itself.
// That is its actor, or else the scenery that its centre is inside.
bool IsInReach(const StoryConfig& config, int index, const Vec3& centre, const Pawn& pawn,
               const Vec3& from) {
  const ActorId own = config.interactable_sites[index].actor;
  if (CanReach(pawn.nearby, from, centre, own)) return true;
  const std::optional<Hit> first = pawn.nearby.Ray(from, centre - from, {own});
  const double radius = config.actions.interactables[index].radius;
  if (!first || (first->point - centre).norm() > radius) return false;
  // A mesh has no inside, but it can have a surface on both sides of the centre.
  const Vec3 beyond = UnitOr(centre - from, {}) * radius;
  const bool encloses = pawn.nearby.Enclosing(centre) == first->actor ||
                        pawn.nearby.Ray(centre, beyond, {.all_but = first->actor});
  return encloses && (own != ActorId{} || CanReach(pawn.nearby, from, centre, first->actor));
}

int LookedAt(const StoryConfig& config, const Pawn& pawn) {
  if (!pawn.state.head.valid) return -1;
  const Vec3& eyes = pawn.state.clear_head;
  const Vec3 gaze = pawn.state.rig.root.rotation * pawn.state.head.local.Forward();
  int nearest = -1;
  double least = 0;
  for (int i = 0; i < std::ssize(config.interactable_sites); ++i) {
    const InteractableSpec& thing = config.actions.interactables[i];
    const Site& site = config.interactable_sites[i];
    const std::optional<Pose> pose = site.PoseIn(pawn.scenery());
    if (!pose) continue;
    const Vec3 way = pose->position - eyes;
    const double along = Dot(way, gaze);
    const double half_chord_squared =
        thing.radius * thing.radius - Flatten(way, gaze).squaredNorm();
    if (along <= 0 || half_chord_squared < 0) continue;
    const double distance = std::max(0.0, along - std::sqrt(half_chord_squared));
    if (distance >= thing.gaze_range || (nearest >= 0 && distance >= least)) continue;
    const Vec3 seen = eyes + gaze * distance;
    if (!CanReach(pawn.nearby, eyes, seen, site.actor) ||
        !IsInReach(config, i, pose->position, pawn, seen))
      continue;
    nearest = i;
    least = distance;
  }
  return nearest;
}

}  // namespace

int TouchedBy(const StoryConfig& config, const Pawn& pawn, Side side) {
  const HandState& hand = pawn.state.hands[side];
  for (int i = 0; hand.tracked.valid && i < std::ssize(config.interactable_sites); ++i) {
    const std::optional<Pose> pose = config.interactable_sites[i].PoseIn(pawn.scenery());
    const double reach = config.actions.interactables[i].radius + pawn.tuning.hand_radius;
    if (pose && (pose->position - hand.position).norm() <= reach &&
        IsInReach(config, i, pose->position, pawn, hand.position))
      return i;
  }
  return -1;
}

int FocusOf(const StoryConfig& config, const Pawn& pawn) {
  for (const Side side : {kRight, kLeft}) {
    if (const int touched = TouchedBy(config, pawn, side); touched >= 0) return touched;
  }
  return LookedAt(config, pawn);
}

}  // namespace playspace
