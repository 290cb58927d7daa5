#include "simulation/pawn/crouch.h"

#include <limits>

#include "simulation/pawn/stride.h"

namespace playspace {
namespace {

constexpr double kNoCeiling = std::numeric_limits<double>::infinity();
constexpr double kHeadroom = 0.02;
constexpr double kLookAheadTime = 0.4;
constexpr double kHoldTime = 0.2;
// An obstacle below pawn.lean_height is ducked under only if it is higher than a table and deeper
// than a railing.
constexpr double kTableHeight = 0.95;
constexpr double kRailingDepth = 0.2;
constexpr double kLongestLookAhead = 1.5;
// The way ahead is probed this many radii apart. Under 2, no beam fits between two probes.
constexpr double kProbeSpacing = 1.5;
// An eased crouch hardly moves at first, so it need look ahead only this often, in seconds.
constexpr double kLookInterval = 0.04;
// Slower head motion, in m/s, is sway, and does not say where the player is going.
constexpr double kRealWalkingSpeed = 0.3;

// The ceiling's height above the feet of a crouched body, or kNoCeiling if it is above `height`.
double CeilingOver(const Pawn& pawn, const Body& body, double height) {
  const double travel = height - body.height;
  if (travel <= 0) return kNoCeiling;
  const std::optional<Hit> hit = pawn.nearby.Sweep(pawn.TopOf(body), pawn.up * travel);
  // A face that overhangs only slightly counts as a wall.
  if (!hit || (hit->on_face && !pawn.Walkable(-hit->normal))) return kNoCeiling;
  return std::min(body.height + travel * hit->fraction, Dot(hit->point - body.feet, pawn.up));
}

// Whether an obstacle ahead blocks the standing body above the height `lowest`, but lets the
// crouched body `low` go farther.
bool WorthDucking(const Pawn& pawn, const Body& low, const Vec3& ahead, double lowest,
                  double height) {
  const Vec3 top = pawn.TopOf({low.feet, height}).low;
  const Vec3 bottom =
      low.feet + pawn.up * std::min(lowest + pawn.tuning.radius, height - pawn.tuning.radius);
  const SlideResult upright = pawn.nearby.Slide({bottom, top, pawn.tuning.radius}, ahead);
  if (!upright.first_hit) return false;
  const Vec3 gain = pawn.nearby.Slide(pawn.TopOf(low), ahead).moved - upright.moved;
  return Dot(gain, ahead) > kHeadroom * ahead.norm() || Dot(gain, pawn.up) > kHeadroom;
}

bool IsUnderCeiling(const Pawn& pawn, const Body& body, double height) {
  const auto hit =
      pawn.nearby.Sweep(pawn.TopOf(body), pawn.up * std::max(0.0, height - body.height));
  return hit && pawn.Walkable(-hit->normal);
}

// Whether anything lower than `height` is straight above a crouched body at `feet`.
bool IsCovered(const Pawn& pawn, const Vec3& feet, double height) {
  const double from = pawn.tuning.min_height - kHeadroom;
  return height > from && pawn.nearby.Ray(feet + pawn.up * from, pawn.up * (height - from));
}

// Whether the path `ahead` is covered for longer than a railing is deep.
bool IsRoofed(const Pawn& pawn, const Vec3& ahead, double height) {
  const int pieces = SubstepCount(ahead, kRailingDepth / 2);
  int covered = 0;
  for (int i = 0; i <= pieces; ++i) {
    const Vec3 feet = pawn.state.body.feet + ahead * (static_cast<double>(i) / pieces);
    covered += IsCovered(pawn, feet, height) ? 1 : 0;
  }
  return covered > 2;
}

// The lowest ceiling on the way. Empty if the way is blocked by a gap that is too low.
std::optional<double> LowestCeilingAhead(const Pawn& pawn, Body body, const Vec3& ahead,
                                         double height) {
  double lowest = kNoCeiling;
  const int strides = SubstepCount(ahead, kProbeSpacing * pawn.tuning.radius);
  for (int i = 0; i < strides; ++i) {
    const Body next = TakeStride(pawn, body, ahead / strides).body;
    const double ceiling = CeilingOver(pawn, next, height);
    if (ceiling < pawn.tuning.min_height - kSlop) return std::nullopt;
    lowest = std::min(lowest, ceiling);
    if (!next.ground.supported || (next.feet - body.feet).norm() < kHeadroom / 10) break;
    body = next;
  }
  return lowest;
}

// The lowest ceiling that the pawn is heading for and could duck under, or kNoCeiling.
double LookAhead(const Pawn& pawn, const Body& low, const Vec3& wish, double height) {
  const PawnState& state = pawn.state;
  const Tuning& tuning = pawn.tuning;
  const Vec3 real = pawn.Horizontal(state.rig.root.rotation * state.head.motion.linear);
  const Vec3 velocity = real.norm() > kRealWalkingSpeed ? Vec3(wish + real) : wish;
  // An eased crouch takes this much longer to start and to get down.
  const double easing = tuning.crouch_acceleration > 0
                            ? kLookInterval + tuning.crouch_speed / tuning.crouch_acceleration
                            : 0;
  Vec3 ahead = velocity * (kLookAheadTime + easing);
  if (pawn.journal.wall) ahead += pawn.Lean();
  if (ahead.norm() <= kHeadroom) return kNoCeiling;
  ahead = ClampLength(ahead + ahead.normalized() * LongestStride(tuning), kLongestLookAhead);
  // Real walking ducks only for obstacles at head height. Stick movement also ducks for lower ones,
  // but not for those that a player would lean over.
  const double lowest = IsZero(wish) ? height : tuning.lean_height;
  const double lowest_roof = IsZero(wish) ? height : std::min(kTableHeight, lowest);
  if (!WorthDucking(pawn, low, ahead, lowest_roof, height) ||
      !(lowest == lowest_roof || WorthDucking(pawn, low, ahead, lowest, height) ||
        IsRoofed(pawn, ahead, height)))
    return kNoCeiling;
  // Where the gap ahead is too low, keep the present crouch: going lower does not help, and rising
  // would push the body back out.
  return LowestCeilingAhead(pawn, low, ahead, height)
      .value_or(height - std::max(0.0, state.crouch));
}

// A much shallower crouch goal takes effect only after kHoldTime, so that the view does not bob
// under an uneven ceiling.
void SetGoal(Pawn& pawn, double goal) {
  PawnState& state = pawn.state;
  const bool follows = goal > state.crouch_goal - kHeadroom;
  state.crouch_hold =
      follows && goal > 0 ? kHoldTime : MoveToward(state.crouch_hold, 0, pawn.tuning.dt);
  if (follows || state.crouch_hold == 0) state.crouch_goal = goal;
}

}  // namespace

void PlanCrouch(Pawn& pawn, const Vec3& wish) {
  PawnState& state = pawn.state;
  const Tuning& tuning = pawn.tuning;
  const bool crouching = state.crouch > 0;
  if (!tuning.forced_crouch) return SetGoal(pawn, 0);

  const double height = state.head.local.position.y() + tuning.head_radius + kHeadroom;
  const Body low{state.body.feet, tuning.min_height, state.body.ground};
  // A body at rest that is only just under an edge does not stay crouched: it can move aside.
  const bool stays_down = crouching && (!IsZero(wish) || IsUnderCeiling(pawn, low, height));
  const double overhead = stays_down ? CeilingOver(pawn, low, height) : kNoCeiling;
  state.until_look -= tuning.dt;
  if (state.until_look < tuning.dt / 2 || tuning.crouch_acceleration == 0) {
    const double ceiling = LookAhead(pawn, low, wish, height);
    state.ceiling_ahead = ceiling == kNoCeiling ? std::nullopt : std::optional(ceiling);
    // What is left over carries on, so that it looks at the same times at any tick rate.
    state.until_look = tuning.crouch_acceleration > 0 ? state.until_look + kLookInterval : 0;
  }
  SetGoal(pawn,
          std::max(0.0, height - std::min(overhead, state.ceiling_ahead.value_or(kNoCeiling))));
}

}  // namespace playspace
