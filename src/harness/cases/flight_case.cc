// Makes a case of what a world's flight recorder has kept.
#include <fmt/format.h>

#include "harness/cases/new_case.h"
#include "harness/cases/portable_start.h"
#include "io/recording/psrec.h"
#include "io/save/save_file.h"
#include "simulation/base/try.h"
#include "simulation/math/float_environment.h"
#include "simulation/world/flight_log.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

constexpr std::string_view kStartSaveName = "start.pssave";

// Writes the save beside the input, and returns the lines that end case.txtpb.
Result<std::string> WriteFlightStart(const Simulation& simulation, const Path& folder,
                                     Recorder& recorder) {
  const bool midway = simulation.state().tick >= 0;
  PortableStart start = midway ? PortableStartOf(simulation) : PortableStart();
  if (!midway) AppendWaitingFrames(simulation, start.inputs);
  for (const Command& command : simulation.QueuedCommands()) start.inputs.emplace_back(command);
  for (const Input& input : start.inputs) recorder.Write(input);
  if (!midway) return ExampleExpectationLines();
  PS_TRY(WriteSave(folder / kStartSaveName, simulation.Save()));
  return fmt::format(
      "\n# The state bit for bit. Without this line, or once the level is edited, the case starts "
      "from\n# the lines below it.\n"
      "exact_start {{ save: \"{}\" skips: {} }}\n{}{}",
      kStartSaveName, start.inputs.size(), start.lines, ExampleExpectationLines());
}

Result<std::string> WriteFlight(const FlightData& flight, const Path& file) {
  std::size_t first = 0;
  while (first + 1 < flight.segments.size() &&
         flight.segments[first + 1]->tick <= flight.start_tick)
    ++first;
  World world(flight.scene);
  PS_TRY(world.Restore(flight.segments[first]->start));
  PS_ASSIGN(OutputFile output, OutputFile::CreateWhole(file));
  const std::shared_ptr<Recorder> recorder =
      MakeRecorder(std::move(output), {.source = "flight recorder"});
  std::optional<std::string> lines;
  for (const auto& segment : std::span(flight.segments).subspan(first)) {
    for (std::size_t i = 0; i < segment->inputs.size(); ++i) {
      const Input input = segment->WholeInput(i);
      if (!lines && world.tick() >= flight.start_tick) {
        PS_ASSIGN(lines, WriteFlightStart(Internals::Of(world), file.parent_path(), *recorder));
      }
      if (lines) recorder->Write(input);
      if (!lines) PS_TRY(Feed(world, input, [] {}));
    }
  }
  if (!lines) return Error{"the flight recorder has kept no input yet"};
  PS_TRY(recorder->Close());
  return *lines;
}

}  // namespace

Result<RunSummary> SaveFlight(const Flight& flight, const Path& folder) {
  const DefaultFloatEnvironment environment;
  const FlightData& data = Internals::Of(flight);
  if (data.segments.empty())
    return Error{"the flight recorder is off; call World::KeepFlight first"};
  CaseRecipe recipe{.write_input = [&](const Path& file) { return WriteFlight(data, file); },
                    .source = "the flight",
                    .scene_in_memory = Internals::SourceOf(data.scene).get()};
  RunOptions options;
  if (const SceneFile* file = Internals::FileOf(data.scene)) {
    recipe.scene = file->path;
    options.scene = file->options;
  }
  return MakeCase(folder, recipe, options);
}

}  // namespace playspace
