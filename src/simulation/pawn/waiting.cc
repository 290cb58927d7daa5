// Waiting: the pawn lacks a player, a calibration or a tracked head. Real motion still moves the
// view, so that the player can look around during calibration.
#include "simulation/pawn/modes.h"
#include "simulation/pawn/seated.h"
#include "simulation/pawn/stick.h"

namespace playspace {

void StepWaiting(Pawn& pawn) {
  PawnState& state = pawn.state;
  if (pawn.player == nullptr || !state.head.valid) return;
  ReadTurn(pawn);  // Uses up the snap turn of a stick that is already tilted.
  if (!pawn.player->calibrated) {
    if (state.seat < 0) pawn.SlideBody(pawn.Lean());
  } else if (state.seat >= 0) {
    TakeSeat(pawn, state.seat);
  } else {
    StandOrTakeOff(pawn, Vec3(state.velocity));
  }
}

}  // namespace playspace
