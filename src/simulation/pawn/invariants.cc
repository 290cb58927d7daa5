#include "simulation/pawn/invariants.h"

#include "simulation/base/text.h"
#include "simulation/pawn/carry.h"
#include "simulation/pawn/head.h"
#include "simulation/pawn/modes.h"
#include "simulation/reflect/field_table.h"
#include "simulation/reflect/number_check.h"

namespace playspace {
namespace {

constexpr double kDeepestOverlap = 0.005;
constexpr double kRounding = 1e-6;
// Shaking is a move that reverses by more than kShake metres on kShakeTicks ticks in a row.
constexpr double kShake = 1e-4;
constexpr int kShakeTicks = 6;

using Finding = std::optional<std::string>;

std::string Millimetres(double metres) {
  return ShortestText(std::floor(metres * 1e4 + 0.5) / 10) + " mm";
}

// A seated body may overlap anything. A forced overlap is already reported, and has a time limit.
bool BodyIsExempt(const Pawn& pawn) { return pawn.state.seat >= 0 || pawn.state.overlap_time > 0; }

Finding BodyIsClear(const Pawn& pawn) {
  if (pawn.state.overlap_time > pawn.tuning.overlap_time + pawn.tuning.dt) {
    return "a forced overlap outlasted pawn.overlap_time";
  }
  if (BodyIsExempt(pawn)) return {};
  if (const auto contact = pawn.nearby.Closest(pawn.capsule(), -kDeepestOverlap)) {
    return "the body overlaps a surface by " + Millimetres(-contact->gap);
  }
  if (pawn.journal.overlapped_before) return {};
  const Vec3 carried = pawn.journal.Of(Cause::kCarry).root;
  if (!IsZero(carried) && !pawn.journal.Has(Cause::kPlacement) &&
      pawn.nearby.Ray(pawn.journal.feet_before + pawn.up * pawn.tuning.radius,
                      ClampLength(carried, pawn.tuning.radius * 2), {.changed_actors = true}))
    return "the body was carried across a surface";
  const std::vector<Vec3>& trail = pawn.journal.trail;
  for (std::size_t i = 1; i < trail.size(); ++i) {
    const Vec3 centre = trail[i - 1] + pawn.up * pawn.tuning.radius;
    if (pawn.nearby.Ray(centre, trail[i] - trail[i - 1], pawn.Movers()))
      return "the body crossed a surface";
  }
  return {};
}

Finding HeadIsClear(const Pawn& pawn) {
  const PawnState& state = pawn.state;
  if (state.overlap_time > 0 || (state.mode == Mode::kWaiting && state.seat >= 0)) return {};
  const Vec3 head = pawn.Head();
  const Vec3& seen = pawn.tuning.head_fade && state.fade > 0 ? state.clear_head : head;
  const Vec3 neck = NeckFor(pawn, seen);
  const Capsule skull = Capsule::Sphere(head, pawn.tuning.head_radius);
  const double fade = pawn.tuning.head_fade ? state.fade : 0;
  if (fade == 0) {
    if (const auto contact = pawn.nearby.Closest(skull, -kDeepestOverlap)) {
      return "the head is " + Millimetres(-contact->gap) + " into a surface";
    }
  }
  if (fade < 1 && pawn.nearby.Ray(neck, seen - neck)) {
    return "the head is on the far side of a surface from the body";
  }
  return {};
}

Finding RigHasCauses(const Pawn& pawn) {
  const Journal& journal = pawn.journal;
  const Rig& rig = pawn.state.rig;
  Vec3 unexplained = rig.root.position - journal.rig_before.root.position;
  bool may_turn = false;
  for (const RigMove& move : journal.moves) {
    unexplained -= move.root;
    may_turn |= !IsZero(move.rotation);
  }
  const double turned =
      (rig.root.rotation.coeffs() - journal.rig_before.root.rotation.coeffs()).norm();
  if (unexplained.norm() > kRounding) {
    return "the rig moved " + Millimetres(unexplained.norm()) + " without a cause";
  }
  if (turned > kRounding && !may_turn && !journal.Has(Cause::kPlacement)) {
    return "the rig turned without a cause";
  }
  if (!journal.origin_changed && !(rig.origin == journal.rig_before.origin)) {
    return "the origin offset changed without a cause";
  }
  return {};
}

Finding TurnsStayInPlace(const Pawn& pawn) {
  const Journal& journal = pawn.journal;
  const double moved =
      journal.Of(Cause::kSnapTurn).head.norm() + journal.Of(Cause::kSmoothTurn).head.norm();
  if (moved > kRounding) return "a turn moved the head by " + Millimetres(moved);
  const bool only_turned =
      journal.causes == 1U << static_cast<unsigned>(Cause::kSnapTurn) && !journal.origin_changed &&
      !journal.wall && !journal.guarded && journal.head_before == pawn.state.head.local.position &&
      pawn.Horizontal(journal.rig_before.root * journal.head_before - journal.feet_before).norm() <
          kRounding;
  const double stepped = (pawn.state.body.feet - journal.feet_before).norm();
  if (only_turned && stepped > kShake) {
    return "a turn moved the feet by " + Millimetres(stepped);
  }
  return {};
}

// How the pawn's frame has moved it. A seat tilts its pawn. A floor carries the centre of the
// body's lower sphere, and only yaws it.
Pose UprightCarry(const Pawn& pawn) {
  const Pose& carry = pawn.journal.carry;
  if (pawn.state.seat >= 0) return carry;
  const Vec3 centre = pawn.journal.feet_before + pawn.up * pawn.tuning.radius;
  const Quat yaw = RotationAbout(pawn.up, TwistAbout(carry.rotation, pawn.up));
  return {carry * centre - yaw * centre, yaw};
}

Finding NothingShakes(const Pawn& pawn, ShakeWatch& watch) {
  const PawnState& state = pawn.state;
  const Pose carry = UprightCarry(pawn);
  const Vec3 feet_move = state.body.feet - carry * pawn.journal.feet_before;
  const Vec3 rig_move = state.rig.root.position - carry * pawn.journal.rig_before.root.position;
  const auto reverses = [](const Vec3& before, const Vec3& now) {
    return std::min(before.norm(), now.norm()) > kShake &&
           Dot(before, now) < -0.5 * before.norm() * now.norm();
  };
  const bool steady =
      pawn.journal.sticks == watch.sticks && IsZero(state.head.motion.linear) &&
      (state.mode == Mode::kWalking || (IsZero(state.hands[kLeft].tracked.motion.linear) &&
                                        IsZero(state.hands[kRight].tracked.motion.linear))) &&
      !pawn.journal.RigJumped() && !pawn.journal.Has(Cause::kTilt) && !pawn.journal.pushed &&
      state.gait.air_hand < 0 && !AnythingMovesPast(pawn, pawn.capsule().bounds().Grown(1));
  const bool rig_reversed = reverses(watch.rig_move, rig_move);
  const bool reversed = rig_reversed || reverses(watch.feet_move, feet_move);
  watch = {feet_move, rig_move, pawn.journal.sticks, steady && reversed ? watch.reversals + 1 : 0};
  if (watch.reversals < kShakeTicks) return {};
  return "the pawn shakes by " + Millimetres((rig_reversed ? rig_move : feet_move).norm());
}

Finding ModesFollowTable(const Pawn& pawn) {
  const std::vector<Mode>& modes = pawn.journal.modes;
  if (modes.back() != pawn.state.mode) return "the mode changed without a transition";
  for (std::size_t i = 1; i < modes.size(); ++i) {
    if (Allows(kModeTransitions, modes[i - 1], modes[i])) continue;
    return "the table has no change from " + std::string(Name(modes[i - 1])) + " to " +
           std::string(Name(modes[i]));
  }
  return {};
}

}  // namespace

void CheckPawn(const Pawn& pawn, ShakeWatch& watch, std::vector<std::string>& broken) {
  const auto report = [&](int number, const Finding& finding) {
    if (!finding) return false;
    broken.push_back("invariant " + std::to_string(number) + ", " + pawn.state.name + ": " +
                     *finding);
    return true;
  };
  // The other checks run collision queries, which are meaningless with a NaN in the state.
  if (report(1, FindInvalidNumber("pawn", pawn.state))) return;
  report(2, BodyIsClear(pawn));
  report(3, HeadIsClear(pawn));
  report(4, RigHasCauses(pawn));
  report(5, TurnsStayInPlace(pawn));
  report(6, NothingShakes(pawn, watch));
  report(7, ModesFollowTable(pawn));
}

}  // namespace playspace
