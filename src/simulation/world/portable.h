// Describes a world's state as commands that set it up again. Unlike a snapshot, these also work in
// an edited level.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "simulation/world/simulation.h"

namespace playspace {

struct HeldItem {
  std::string item;
  std::string component;
  Side hand = kLeft;
  bool sticky = false;
};
PS_FIELDS(HeldItem, item, component, hand, sticky);

// What a case's `start` says of a player.
struct PlayerStart {
  int player = 0;
  Vector3 feet;
  double heading = 0;  // Degrees.
  Vector3 velocity;
  Vector3 lean;
  Vector3 up;
  std::string seat;
  std::vector<HeldItem> holds;
  std::string rope;
};
PS_FIELDS(PlayerStart, player, feet, heading, velocity, lean, up, seat, holds, rope);

PlayerStart StartOf(const Simulation& simulation, int player);
// The commands that put a player at their start. Submit them after the player's Join.
std::vector<Command> CommandsOf(const PlayerStart& start);

// The commands that recreate the present settings, level and systems, without the players.
std::vector<Command> WorldCommands(const Simulation& simulation);
// The player's Join, with their profile as it is now, and what the host has done to their pawn.
std::vector<Command> PlayerCommands(const Simulation& simulation, const PlayerState& player);

}  // namespace playspace
