// Seeded levels and players for property tests.
#pragma once

#include <string>
#include <vector>

#include "playspace/input.h"
#include "simulation/math/random.h"

namespace playspace::test {

// An empty, closed, square room. `half` is half its width.
std::string Room(double half, double height);
// A closed room full of tilted boxes, ramps, steps, low ceilings and things to climb.
std::string RandomRoom(Random& random, bool with_movers);
// Three metres square and two high, with a table, a step and a beam.
std::string CrampedRoom();

// Holds the sticks one way for a while and then another, with jumps and grips.
void AddRandomControls(Random& random, std::vector<Input>& inputs);
// Someone who wanders, ducks, flails and now and then loses tracking.
std::vector<Input> RandomPlayer(Random& random, double seconds);
// A host that pushes, teleports, and changes the level and the gravity.
void AddRandomCommands(Random& random, std::vector<Input>& inputs);

// How many seeds a property test tries: $PLAYSPACE_SEEDS, for a long run, or else `usual`.
int Seeds(int usual);

}  // namespace playspace::test
