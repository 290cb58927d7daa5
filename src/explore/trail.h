// A short story of one puppet, in the form that a case has.
#pragma once

#include <vector>

#include "playspace/world.h"
#include "world/portable.h"

namespace playspace {

struct Origin {
  std::vector<Command> level;  // What a host has changed.
  double mover_time = 0;
  PlayerStart start;
};

void Fields(Is<Origin> auto& s, auto& field) {
  field("level", s.level);
  field("mover_time", s.mover_time);
  field("start", s.start);
}

struct Trail {
  Origin origin;
  std::vector<Frame> frames;  // One for each tick.
};

// Where that player is now, for the puppet to go on from.
Origin OriginOf(World& world, int player);

// Sets up a fresh world just as replaying the case would.
void BeginAt(const Origin& origin, World& world);
// Runs one tick on that frame.
void Drive(World& world, Frame frame);
// The case's input, which leaves the start and the movers' time to the case.
std::vector<Input> RecordingOf(const Trail& trail, int tick_rate);

// The puppet's.
const PawnState& PawnOf(World& world);

}  // namespace playspace
