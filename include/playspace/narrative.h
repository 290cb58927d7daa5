// Checks a writer's spreadsheet of narrative lines. This is the function behind `playspace
// narrative check`, and docs/story.md describes the sheet.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "playspace/result.h"

namespace playspace {

// Where to look up the names that a sheet uses. Both paths are optional. If the sheet names events
// or audio that cannot be looked up, they are not checked, and the summary has a note.
struct NarrativeOptions {
  std::filesystem::path scene{};  // A scene file, whose `narrative` gives the events and the audio.
  // A folder of WAV files, or a CSV table of durations. It overrides the scene's audio.
  std::filesystem::path audio{};
};

// One sequence of a sheet.
struct SequenceSummary {
  std::string name{};
  int lines = 0;       // The number of lines in the sequence.
  double seconds = 0;  // Its length: all the delays, plus the audio if that could be looked up.
};

// What a valid sheet contains.
struct NarrativeSummary {
  std::vector<SequenceSummary> sequences{};
  std::vector<std::string> notes{};  // Remarks for a person, such as what was not checked.
};

// Reads and checks the sheet in `file`, which is CSV or JSON. Fails if a file cannot be read or the
// sheet has mistakes. The error's message then has a line for each mistake.
Result<NarrativeSummary> CheckNarrative(const std::filesystem::path& file,
                                        const NarrativeOptions& options = {});

}  // namespace playspace
