// Writes each story to its case's input.psrec.
#include <iostream>

#include "stories.h"

int main(int count, char** arguments) {
  if (count != 2) {
    std::cerr << "usage: playspace_write_stories SOURCE_FOLDER\n";
    return 2;
  }
  const std::filesystem::path source = arguments[1];
  for (const auto& [folder, stories] : {std::pair{"replays", playspace::Stories()},
                                        {"docs/examples/rules/cases", playspace::RuleStories()}}) {
    for (const auto& [name, script] : stories) {
      const playspace::Status saved = script.Save(source / folder / name / "input.psrec");
      if (saved) continue;
      std::cerr << saved.error().message << '\n';
      return 2;
    }
  }
  return 0;
}
