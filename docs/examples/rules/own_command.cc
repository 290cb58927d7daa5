// A game's own build of the command, which has its rules inside.
#include <playspace/command_line.h>

#include "example_rules.h"

int main(int count, char** words) {
  return playspace::RunCommandLine(count, words, example::AllRules());
}
