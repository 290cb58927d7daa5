// How pawns act on the items' bodies, apart from holding them: pushing, bracing and weighing.
#pragma once

#include "simulation/items/items.h"

namespace playspace {

// What a pusher is of its pawn. A brace stops what comes at a standing pawn, and pushes nothing.
enum class PusherRole : std::uint8_t { kLeftHand, kRightHand, kBody, kBodyBrace, kHeadBrace };

struct PusherId {
  static constexpr int kRoles = 5;

  explicit PusherId(int id) : pawn(id / kRoles), role(static_cast<PusherRole>(id % kRoles)) {}
  bool is_hand() const { return role <= PusherRole::kRightHand; }

  int pawn;  // Its index.
  PusherRole role;
};

// The proxy that takes the reaction on a floating pawn in this tick, or -1 for any other pawn.
int ProxyOf(Items& items, const Pawn& pawn);
void AddPawnActions(Items& items);
// After the step: takes out of a standing pawn whatever has come into it all the same.
void BackOutOfBraces(Items& items);
// After the step: an item that has come clear of the player who had it can touch them again.
void EndPassingThrough(Items& items);
// After the step: floating pawns get what the items did to them.
void RecoilPawns(Items& items);

}  // namespace playspace
