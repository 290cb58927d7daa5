// Custom locomotion: the game sets the velocity, and the body slides along what it hits.
#include "simulation/pawn/carry.h"
#include "simulation/pawn/modes.h"
#include "simulation/pawn/stick.h"

namespace playspace {

void FollowCustomLocomotion(Pawn& pawn) {
  PawnState& state = pawn.state;
  if (state.mode == Mode::kCustom) {
    if (!state.custom) StandOrTakeOff(pawn, Vec3(state.velocity));
  } else if (state.custom && (state.mode == Mode::kWalking || IsFlying(state.mode))) {
    state.velocity += state.shove;
    pawn.SetMode(Mode::kCustom);
  }
}

void StepCustom(Pawn& pawn) {
  PawnState& state = pawn.state;
  ApplyTurn(pawn, ReadTurn(pawn));
  pawn.SlideBody(pawn.LeanCatchUp());

  const Vec3 move = state.velocity * pawn.tuning.dt;
  const std::optional<Hit> hit = pawn.nearby.Sweep(pawn.capsule(), move);
  pawn.MoveRig(Cause::kFlight, pawn.SlideBody(move));
  if (!hit) return;
  pawn.journal.wall = hit;
  AdoptFrame(pawn, hit->actor, hit->point);
  state.velocity = NearestFreeDirection(state.velocity, pawn.nearby.Touching(pawn.capsule(), 1e-4));
}

}  // namespace playspace
