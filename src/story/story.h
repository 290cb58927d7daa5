// The narrative, ropes, actions and day of one world: their state, and all that their steps share.
#pragma once

#include "core/sketch.h"
#include "core/timeline.h"
#include "pawn/health.h"
#include "router/router.h"
#include "story/story_config.h"
#include "story/story_state.h"

namespace playspace {

struct Story {
  // Puts them as the scene has them.
  void Begin();
  // After a restore: sets aside memory for the stats of those who have yet to join.
  void Restock();
  // What reads the controls, before the pawns move.
  void Steer(std::span<Pawn> pawns);
  // What follows from the rest of the tick.
  void Tell(std::span<Pawn> pawns);
  void Forget(int player);

  // The commands that set up a fresh world, and then a player in it, as these are.
  void AppendCommands(std::vector<Command>& commands) const;
  void AppendCommands(int player, std::vector<Command>& commands) const;
  void DrawFixed(Sketch& sketch) const;
  void DrawMoving(std::span<const PawnState> pawns, Sketch& sketch) const;

  // Whether the pawn is in any volume with that name or tag.
  bool IsIn(const PawnState& pawn, const std::string& place) const;
  std::int64_t Ticks(double seconds) const { return TicksIn(seconds, tick_rate); }

  const StoryConfig& config;
  StoryState& state;
  const std::vector<Volume>& volumes;
  const Health& health;
  Router& router;
  EventLog& events;
  TransitionCheck& transitions;
  const std::int64_t& tick;
  int tick_rate = 0;

  std::vector<std::vector<double>> spare_stats{};  // Only for their memory.
};

// The entry of a list that is that player's, or null.
template <class List>
auto* OfPlayer(List& list, int player) {
  const auto found =
      std::find_if(list.begin(), list.end(), [&](const auto& one) { return one.player == player; });
  return found == list.end() ? nullptr : &*found;
}

}  // namespace playspace
