#include <absl/strings/str_format.h>

#include <iostream>

#include "commands.h"
#include "playspace/narrative.h"
#include "playspace/summary.h"
#include "print.h"

namespace playspace::cli {

ExitStatus NarrativeCommand(const Arguments& arguments) {
  const Result<NarrativeSummary> summary =
      CheckNarrative(arguments.paths[0], {arguments.scene, arguments.audio});
  if (!summary) return FailWith(summary.error());
  for (const SequenceSummary& sequence : summary->sequences) {
    std::cout << absl::StrFormat("%s: %s, %.3f s\n", Printable(sequence.name),
                                 Plural(sequence.lines, "line"), sequence.seconds);
  }
  PrintNotesAndLosses(summary->notes, {});
  return kSuccess;
}

}  // namespace playspace::cli
