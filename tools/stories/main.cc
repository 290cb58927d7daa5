// Writes each story to its case's input.psrec.
#include <iostream>

#include "stories.h"

int main(int count, char** arguments) {
  if (count != 2) {
    std::cerr << "usage: playspace_write_stories REPLAYS_FOLDER\n";
    return 2;
  }
  for (const auto& [name, script] : playspace::Stories()) {
    const playspace::Status saved =
        script.Save(std::filesystem::path(arguments[1]) / name / "input.psrec");
    if (saved) continue;
    std::cerr << saved.error().message << '\n';
    return 2;
  }
  return 0;
}
