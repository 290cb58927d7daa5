// Vaulting: the body is carried out from under any lip, up, and over onto a ledge.
#include "simulation/pawn/vaulting.h"

#include "simulation/pawn/climbing.h"
#include "simulation/pawn/ground.h"
#include "simulation/pawn/modes.h"

namespace playspace {
namespace {

// With the floor this near the feet, the player is leaning on something low and does not vault.
constexpr double kLeastHang = 0.15;
constexpr double kLedgeClearance = 0.01;
constexpr double kSpareTime = 0.5;

using Waypoints = std::array<Vec3, 3>;

// The body standing on the ledge at `spot`, if the head can see that ledge from at least
// `clearance` above it.
std::optional<Body> FindLedge(Pawn& pawn, const Vec3& spot, double clearance) {
  const Vec3 head = pawn.state.clear_head;
  const Vec3 across = pawn.Horizontal(spot - head);
  const double reach = Dot(head - pawn.state.body.feet, pawn.up) - pawn.tuning.step_height;
  if (reach <= 0 || pawn.nearby.Ray(head, across)) return std::nullopt;
  const std::optional<Hit> top = pawn.nearby.Ray(head + across, -pawn.up * reach);
  if (!top || !pawn.Walkable(top->normal) || top->fraction * reach < clearance) return std::nullopt;

  const Body above{top->point + pawn.up * pawn.tuning.radius, pawn.state.body.height};
  if (!pawn.nearby.Fits(pawn.BottomOf(above))) return std::nullopt;
  std::optional<Body> standing = SweepToGround(pawn, above, 2 * pawn.tuning.radius);
  if (standing && !pawn.nearby.Fits(pawn.CapsuleOf(*standing))) standing.reset();
  return standing;
}

// The horizontal direction into the wall that the hand holds. For a hand on top of a ledge, it is
// the wall below the hand.
Vec3 VaultDirection(Pawn& pawn, const Vec3& hand, Vec3 normal) {
  const Vec3 to_hand = pawn.Horizontal(hand - pawn.state.body.feet);
  if (pawn.Horizontal(normal).norm() < 0.3) {
    const Vec3 under =
        hand - pawn.up * (pawn.tuning.hand_radius + pawn.tuning.grip_reach + kLedgeClearance);
    if (const auto wall = pawn.nearby.Ray(under - to_hand, to_hand * 1.5)) normal = wall->normal;
  }
  const Vec3 into_wall = -pawn.Horizontal(normal);
  const bool faces_wall = into_wall.norm() >= 0.3 && Dot(into_wall, to_hand) > 0;
  return UnitOr(faces_wall ? into_wall : to_hand, pawn.Facing());
}

bool IsClear(Pawn& pawn, const Waypoints& path) {
  Body body = pawn.state.body;
  for (const Vec3& waypoint : path) {
    if (pawn.nearby.Sweep(pawn.CapsuleOf(body), waypoint - body.feet)) return false;
    body.feet = waypoint;
  }
  return true;
}

std::optional<Waypoints> FindPath(Pawn& pawn, const Vec3& goal, const Vec3& inward) {
  const Vec3& feet = pawn.state.body.feet;
  for (const double extra : {kLedgeClearance, pawn.tuning.step_height}) {
    const Vec3 rise = pawn.up * (Dot(goal - feet, pawn.up) + extra);
    for (const double out : {0.0, 0.2, 0.4, 0.6}) {
      const Waypoints path{feet - inward * out, feet - inward * out + rise, goal + pawn.up * extra};
      if (IsClear(pawn, path)) return path;
    }
  }
  return std::nullopt;
}

void BeginVault(Pawn& pawn, ActorId actor, const Waypoints& path) {
  const Pose& frame = pawn.scenery().Find(actor)->pose;
  Vault vault{.actor = actor, .time_left = kSpareTime};
  for (std::size_t i = 0; i < path.size(); ++i) {
    vault.waypoints[i] = frame.ToLocal(path[i]);
    const Vec3& from = i == 0 ? pawn.state.body.feet : path[i - 1];
    vault.time_left += (path[i] - from).norm() / pawn.tuning.vault_speed;
  }
  ReleaseHolds(pawn);
  pawn.state.vault = vault;
  pawn.SetMode(Mode::kVaulting);
}

void EndVault(Pawn& pawn) {
  pawn.state.vault.reset();
  const std::optional<Body> standing =
      SweepToGround(pawn, pawn.state.body, pawn.tuning.step_height + 2 * kLedgeClearance);
  if (!standing) return TakeOff(pawn, Vec3::Zero());
  pawn.SetBody(*standing);
  pawn.SetMode(Mode::kWalking);
  pawn.Raise(EventType::kVaulted, standing->ground.actor, standing->ground.point);
}

}  // namespace

bool TryVault(Pawn& pawn, Side side, double clearance) {
  const HandState& hand = pawn.state.hands[side];
  const Actor* held = pawn.scenery().Find(hand.hold->actor);
  if (!pawn.tuning.vault || pawn.state.mode != Mode::kClimbing || IsZero(pawn.gravity) ||
      held == nullptr || !pawn.Allowed(Locomotion::kClimb)) {
    return false;
  }
  const Vec3 to_hand = pawn.Horizontal(hand.position - pawn.state.body.feet);
  const Vec3 inward = VaultDirection(pawn, hand.position, held->pose.rotation * hand.hold->normal);

  for (const double depth : {1.5, 3.0}) {
    const Vec3 spot =
        pawn.state.body.feet + inward * (Dot(to_hand, inward) + depth * pawn.tuning.radius);
    const std::optional<Body> standing = FindLedge(pawn, spot, clearance);
    if (!standing) continue;
    if (SweepToGround(pawn, pawn.state.body, kLeastHang)) return false;
    if (const std::optional<Waypoints> path = FindPath(pawn, standing->feet, inward)) {
      BeginVault(pawn, standing->ground.actor, *path);
      return true;
    }
  }
  return false;
}

bool VaultOnto(Pawn& pawn, const Vec3& way) {
  const Vec3 inward = UnitOr(pawn.Horizontal(way), pawn.Facing());
  for (const double depth : {0.75, 1.25}) {
    const Body above{pawn.state.body.feet + inward * depth + pawn.up * pawn.tuning.step_height,
                     pawn.state.body.height};
    if (!pawn.nearby.Fits(pawn.BottomOf(above))) continue;
    const std::optional<Body> standing =
        SweepToGround(pawn, above, 2 * pawn.tuning.step_height + kLedgeClearance);
    if (!standing || !IsZero(standing->ground.overhang)) continue;
    if (const std::optional<Waypoints> path = FindPath(pawn, standing->feet, inward)) {
      BeginVault(pawn, standing->ground.actor, *path);
      return true;
    }
  }
  return false;
}

void StepVaulting(Pawn& pawn) {
  PawnState& state = pawn.state;
  Vault& vault = *state.vault;
  const Actor* ledge = pawn.scenery().Find(vault.actor);
  vault.time_left -= pawn.tuning.dt;
  if (ledge == nullptr || vault.time_left < 0) {
    state.vault.reset();
    return StandOrTakeOff(pawn, Vec3::Zero());
  }

  const double stride = pawn.tuning.vault_speed * pawn.tuning.dt;
  const Vec3 goal = ledge->pose * vault.waypoints.at(vault.reached);
  const Vec3 moved = pawn.SlideBody(ClampLength(goal - state.body.feet, stride));
  pawn.MoveRig(Cause::kVault, pawn.up * Dot(moved, pawn.up));
  // The head may already lean ahead of the body, so it moves horizontally only on the last leg.
  const bool last_leg = vault.reached + 1 == static_cast<int>(vault.waypoints.size());
  if (last_leg)
    pawn.MoveRig(Cause::kVault, ClampLength(pawn.Horizontal(goal - pawn.Head()), stride));

  if ((goal - state.body.feet).norm() > kLedgeClearance / 2) return;
  if (last_leg) return EndVault(pawn);
  ++vault.reached;
}

}  // namespace playspace
