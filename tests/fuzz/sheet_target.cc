// Narrative sheets with their durations or WAV files, traces and JUnit shards.
#include <fmt/format.h>

#include "harness/run/junit.h"
#include "playspace/harness.h"
#include "playspace/narrative.h"
#include "playspace/suite.h"
#include "target.h"

namespace playspace::fuzz {
namespace {

void ReadNarrative(std::string_view bytes) {
  const auto [lines, durations] = Halves(bytes);
  Accepted(CheckNarrative(Put("lines.csv", lines), {.audio = Put("durations.csv", durations)}));
}

void ReadSound(std::string_view bytes) {
  Accepted(CheckNarrative(Put("hello.csv", "Sequence,Line,Audio\na,Hello,hello\n"),
                          {.audio = Put("audio/hello.wav", bytes).parent_path()}));
}

void ReadTraces(std::string_view bytes) {
  const auto [first, second] = Halves(bytes);
  const std::array files = {Put("first.csv", first), Put("second.csv", second)};
  Accepted(DiffRuns(files[0], files[1]));
  Accepted(DiffRuns(files[0], files[1], {.tolerance = 0.01}));
}

// That a shard is missing is the fault of no one file.
void ReadShards(std::string_view bytes) {
  const auto [first, second] = Halves(bytes);
  const std::vector files = {Put("first.xml", first), Put("second.xml", second)};
  if (Accepted(ReadJunit(files[0]))) static_cast<void>(MergeShards(files));
}

std::string ShardSeed(int index, CaseResult::Outcome outcome) {
  return JunitText(
      {{index, 2}, "abc", 2, {{fmt::format("case{}", index), outcome, "why\n<not>", 0.5}}});
}

}  // namespace

Target SheetTarget() {
  const auto narrative = [](std::string_view name) {
    return Joined(Source(fmt::format("replays/{}/lines.csv", name)),
                  Source(fmt::format("replays/{}/durations.csv", name)));
  };
  const std::string trace = Frozen("outputs/trace.csv");
  return {{ReadNarrative,
           {narrative("showcase"), narrative("desert"),
            Joined(Frozen("narrative/lines.json"), "Audio,Duration\nhello,1\n")}},
          {ReadSound, {Frozen("narrative/audio/hello.wav")}},
          {ReadTraces, {Joined(trace, trace)}},
          {ReadShards,
           {Joined(ShardSeed(1, CaseResult::Outcome::kFailed),
                   ShardSeed(2, CaseResult::Outcome::kPassed))}}};
}

}  // namespace playspace::fuzz
