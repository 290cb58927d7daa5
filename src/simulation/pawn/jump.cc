#include "simulation/pawn/jump.h"

#include "simulation/pawn/modes.h"

namespace playspace {
namespace {

// A rise lasts while the head goes up faster than kRisingSpeed, in m/s. Above kGlitchSpeed it is a
// tracking glitch, since no one jumps that fast.
constexpr double kRisingSpeed = 0.1;
constexpr double kGlitchSpeed = 5;
// A rise must last this many seconds, which is longer than a tracking glitch.
constexpr double kShortestRise = 0.05;
// A rise that starts more than kDeepestBounce below standing height may be a player who stands up
// and overshoots. It counts as a jump only past kLeapHeight and kLeapSpeed.
constexpr double kDeepestBounce = 0.1;
constexpr double kLeapHeight = 0.08;
constexpr double kLeapSpeed = 0.8;

constexpr double kFastestSwing = 6;

// How far the head is above its standing height. What the eyes gain by looking up is left out.
double HeightAboveStanding(const Pawn& pawn) {
  const Profile& profile = pawn.player->profile;
  const Pose& head = pawn.state.head.local;
  const Vec3 neck_to_eyes(0, 0.075, -0.08);
  const double by_nodding = (head.rotation * neck_to_eyes).y() - neck_to_eyes.y();
  return head.position.y() - std::max(0.0, by_nodding) - profile.eye_height -
         profile.preferences.height_offset;
}

// The mean velocity of the hands relative to the head.
Vec3 ArmSwing(const Pawn& pawn) {
  const Vec3 head = pawn.state.rig.root.rotation * pawn.state.head.motion.linear;
  Vec3 swing;
  for (const Side side : {kLeft, kRight}) {
    if (pawn.state.hands[side].tracked.valid) swing += (pawn.HandVelocity(side) - head) / 2;
  }
  // Arms that lag behind the rising head do not weaken the jump.
  swing -= pawn.up * std::min(0.0, Dot(swing, pawn.up));
  return ClampLength(swing, kFastestSwing);
}

}  // namespace

void DetectRealJump(Pawn& pawn) {
  const Tuning& tuning = pawn.tuning;
  Rise& rise = pawn.state.rise;
  if (!tuning.physical_jump || pawn.preferences().seated) {
    rise = {};
    return;
  }
  const double height = HeightAboveStanding(pawn);
  const double speed = pawn.state.head.motion.linear.y();
  if (speed < kRisingSpeed) {
    rise = {.start_height = height};
    return;
  }
  rise.time += tuning.dt;
  rise.spent |= speed > kGlitchSpeed || pawn.controls.sample.head.tracking != Tracking::kTracked;
  if (rise.spent || rise.time < kShortestRise) return;

  const double gained = height - std::max(0.0, rise.start_height);
  const bool bounce = rise.start_height > -kDeepestBounce && gained > tuning.bounce_height &&
                      (height - rise.start_height) / rise.time > tuning.bounce_speed;
  const bool leap = gained > std::max(kLeapHeight, tuning.bounce_height) && speed > kLeapSpeed;
  rise.spent = bounce || leap;
  pawn.controls.real_jump = rise.spent;
}

void TryJump(Pawn& pawn) {
  const Controls& controls = pawn.controls;
  if (!(controls.jump || controls.real_jump) || !pawn.Allowed(Locomotion::kJump)) return;
  const Tuning& tuning = pawn.tuning;
  const Vec3 run = pawn.state.velocity + pawn.state.shove;
  const double along = std::fabs(Dot(UnitOr(run, Vec3::Zero()), pawn.Facing()));
  const Vec3 launch = pawn.up * tuning.jump_speed + ArmSwing(pawn) * tuning.arm_swing +
                      run * (1 + tuning.look_gain * (2 * along - 1));

  const Ground& ground = pawn.state.body.ground;
  Event& event = pawn.Raise(EventType::kJumped, ground.actor, pawn.state.body.feet);
  event.value = Dot(launch, pawn.up);
  event.detail = controls.jump ? "button" : "real";
  TakeOff(pawn, launch);
}

}  // namespace playspace
