// A state by meaning and not by bits: commands that set it up again, also in an edited level.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/simulation.h"

namespace playspace {

struct HeldItem {
  std::string item;
  std::string component;
  Side hand = kLeft;
  bool sticky = false;
};

void Fields(Is<HeldItem> auto& s, auto& field) {
  field("item", s.item);
  field("component", s.component);
  field("hand", s.hand);
  field("sticky", s.sticky);
}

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

void Fields(Is<PlayerStart> auto& s, auto& field) {
  field("player", s.player);
  field("feet", s.feet);
  field("heading", s.heading);
  field("velocity", s.velocity);
  field("lean", s.lean);
  field("up", s.up);
  field("seat", s.seat);
  field("holds", s.holds);
  field("rope", s.rope);
}

PlayerStart StartOf(const Simulation& simulation, int player);
// They go after the player's Join.
std::vector<Command> CommandsOf(const PlayerStart& start);

// What earlier commands have made of the level and its settings.
std::vector<Command> WorldCommands(const Simulation& simulation);
// The player's Join, with their profile as it is now, and what the host has done to their pawn.
std::vector<Command> PlayerCommands(const Simulation& simulation, const PlayerState& player);

}  // namespace playspace
