// Checks a writer's spreadsheet, as `playspace narrative check` does.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "playspace/result.h"

namespace playspace {

// Names that neither of these lets it check are left alone, with a note.
struct NarrativeOptions {
  std::filesystem::path scene{};  // Its narrative gives the events and the audio.
  std::filesystem::path audio{};  // A folder of WAV files, or a CSV table of durations.
};

struct SequenceSummary {
  std::string name{};
  int lines = 0;
  double seconds = 0;
};

struct NarrativeSummary {
  std::vector<SequenceSummary> sequences{};
  std::vector<std::string> notes{};
};

// The error has a line for each mistake.
Result<NarrativeSummary> CheckNarrative(const std::filesystem::path& file,
                                        const NarrativeOptions& options = {});

}  // namespace playspace
