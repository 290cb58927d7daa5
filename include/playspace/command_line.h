// The `playspace` command as a function, for a game that builds its own with its rules inside. It
// is in playspace::command, which also replaces operator new, so that `bench` can count
// allocations.
#pragma once

#include "playspace/rules.h"

namespace playspace {

// Takes the arguments of main, prints to the standard streams, and returns the exit status. The
// rules run wherever the command takes --rules, unless that names others.
int RunCommandLine(int count, char** words, Rules rules = {});

}  // namespace playspace
