#include "simulation/pawn/journal.h"

namespace playspace {

void Journal::Begin(const PawnState& state) {
  rig_before = state.rig;
  feet_before = state.body.feet;
  head_before = state.head.local.position;
  torso_before = state.torso_forward;
  recent_velocity_before = state.recent_velocity;
  frame_velocity_before = state.frame_velocity;
  ground_before = state.body.ground.actor;
  for (const Side side : {kLeft, kRight}) {
    const HandState& hand = state.hands[side];
    hands_before[side] = {hand.position, state.rig.root.rotation * hand.tracked.local.rotation};
  }
  overlapped_before = state.overlap_time > 0;
  for (std::size_t cause = 0; causes != 0; ++cause, causes >>= 1U) {
    if ((causes & 1U) != 0) moves[cause] = {};
  }
  origin_changed = false;
  modes.assign(1, state.mode);
  RestartTrail(state.body.feet);
  carry = {};
  carried = false;
  wall.reset();
  missed_pull.setZero();
  blocked.setZero();
  hand_walls = {};
  pushed = false;
  guarded = false;
}

RigMove& Journal::Record(Cause cause) {
  causes |= 1U << static_cast<unsigned>(cause);
  return moves[static_cast<std::size_t>(cause)];
}

}  // namespace playspace
