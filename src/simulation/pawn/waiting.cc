// Waiting: for a player, their profile and their head. Real motion still shows, so that whoever is
// being calibrated can look about.
#include "pawn/modes.h"
#include "pawn/seated.h"
#include "pawn/stick.h"

namespace playspace {

void StepWaiting(Pawn& pawn) {
  PawnState& state = pawn.state;
  if (pawn.player == nullptr || !state.head.valid) return;
  ReadTurn(pawn);  // A stick that is over already is no flick.
  if (!pawn.player->calibrated) {
    if (state.seat < 0) pawn.SlideBody(pawn.Lean());
  } else if (state.seat >= 0) {
    TakeSeat(pawn, state.seat);
  } else {
    StandOrTakeOff(pawn, Vec3(state.velocity));
  }
}

}  // namespace playspace
