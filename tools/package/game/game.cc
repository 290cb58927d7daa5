#include "replay_cases.h"

int main(int count, char** arguments) { return count == 2 && ReplayCases(arguments[1]) ? 0 : 1; }
