#include "simulation/pawn/gaits.h"

namespace playspace {
namespace {

// The arms start a walk once they swing this fast, in m/s, and end it below the second speed.
// Handling things stays under the first.
constexpr double kSwingStarts = 0.5;
constexpr double kSwingStops = 0.3;
constexpr double kSwingAtRest = 1e-3;

void Switch(Pawn& pawn, bool& state, bool on, EventType type) {
  if (std::exchange(state, on) != on) pawn.Raise(type).value = on ? 1 : 0;
}

void ReadSprint(Pawn& pawn) {
  const Controls& controls = pawn.controls;
  bool& sprinting = pawn.state.gait.sprinting;
  const bool clicked = (controls.sample.hands[controls.move_hand].held & kStickClick) != 0;
  const bool may =
      pawn.tuning.sprint_scale > 1 && pawn.Allowed(Locomotion::kSprint) && !controls.move.isZero(0);
  const bool starts = clicked && pawn.state.mode == Mode::kWalking;
  Switch(pawn, sprinting, may && (sprinting || starts), EventType::kSprint);
}

// The slower hand's speed, if the two move against each other. So one hand that works, or two that
// lift something together, count for nothing.
double SwingSpeed(const Pawn& pawn) {
  const Vec3 head = pawn.state.rig.root.rotation * pawn.state.head.motion.linear;
  const Vec3 right = pawn.Facing().cross(pawn.up);
  std::array<Vec3, 2> hands;
  for (const Side side : {kLeft, kRight}) {
    if (!pawn.state.hands[side].tracked.valid) return 0;
    // Not from side to side, as in clapping.
    hands[side] = Flatten(pawn.HandVelocity(side) - head, right);
  }
  return Dot(hands[kLeft], hands[kRight]) < 0 ? std::min(hands[kLeft].norm(), hands[kRight].norm())
                                              : 0;
}

void ReadArmWalk(Pawn& pawn) {
  Gait& gait = pawn.state.gait;
  const bool may = pawn.tuning.arm_walk > 0 && !pawn.controls.masked &&
                   pawn.Allowed(Locomotion::kWalk) && pawn.Allowed(Locomotion::kArmWalk) &&
                   (pawn.state.mode == Mode::kWalking || pawn.state.mode == Mode::kFalling) &&
                   gait.air_hand < 0;
  gait.swing = may ? gait.swing + (SwingSpeed(pawn) - gait.swing) * pawn.tuning.arm_ease : 0;
  if (gait.swing < kSwingAtRest) gait.swing = 0;
  Switch(pawn, gait.arm_walking, gait.swing >= (gait.arm_walking ? kSwingStops : kSwingStarts),
         EventType::kArmWalk);
}

bool CanGripAir(const Pawn& pawn, int side) {
  const HandState& hand = pawn.state.hands[side];
  return pawn.tuning.air_grip && hand.gripping && hand.tracked.valid &&
         !pawn.controls.holds_item[side] && pawn.Allowed(Locomotion::kAirGrip) &&
         (pawn.state.mode == Mode::kWalking || pawn.state.mode == Mode::kFloating);
}

// The hand that closed last has the air. When it lets go, the other takes over if it is closed.
void ReadAirGrip(Pawn& pawn) {
  int& hand = pawn.state.gait.air_hand;
  int next = hand;
  if (next >= 0 && !CanGripAir(pawn, next)) next = CanGripAir(pawn, 1 - next) ? 1 - next : -1;
  for (const Side side : {kLeft, kRight}) {
    const double since = next >= 0 ? pawn.state.hands[next].grab_time : 0;
    if (pawn.state.hands[side].grab_time > since && CanGripAir(pawn, side)) next = side;
  }
  if (next == hand) return;
  for (const auto& [side, value] : {std::pair{hand, 0}, {next, 1}}) {
    if (side < 0) continue;
    Event& event = pawn.Raise(EventType::kAirGrip, {}, pawn.state.hands[side].position);
    event.hand = side;
    event.value = value;
  }
  hand = next;
}

}  // namespace

void ReadGaits(Pawn& pawn) {
  const Tuning& tuning = pawn.tuning;
  const Gait& gait = pawn.state.gait;
  if (tuning.sprint_scale > 1 || gait.sprinting) ReadSprint(pawn);
  if (tuning.air_grip || gait.air_hand >= 0) ReadAirGrip(pawn);
  if (tuning.arm_walk > 0 || gait.swing > 0) ReadArmWalk(pawn);
}

double ArmWalkSpeed(const Gait& gait, const Tuning& tuning) {
  return gait.arm_walking ? gait.swing * tuning.arm_walk : 0;
}

std::optional<Vec3> AirPull(const Pawn& pawn) {
  const PawnState& state = pawn.state;
  if (state.gait.air_hand < 0) return std::nullopt;
  const Vec3 hand =
      state.rig.root.rotation * state.hands[state.gait.air_hand].tracked.motion.linear;
  return ClampLength(-hand, pawn.tuning.max_speed);
}

}  // namespace playspace
