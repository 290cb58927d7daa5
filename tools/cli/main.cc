#include "playspace/command_line.h"

int main(int count, char** words) { return playspace::RunCommandLine(count, words); }
