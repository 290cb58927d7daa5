// Takes a stretch out of a recording, with the portable state that it starts from.
#include <absl/strings/str_format.h>

#include "harness/cases/new_case.h"
#include "harness/cases/play.h"
#include "harness/cases/portable_start.h"
#include "io/recording/psrec.h"
#include "simulation/base/try.h"
#include "simulation/math/float_environment.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

class Cutter {
 public:
  Cutter(const Scene& scene, const TimeRange& range, Recorder& recorder)
      : world_(scene),
        recorder_(recorder),
        first_tick_(std::floor(range.from * scene.tick_rate() + 0.5)),
        last_tick_(std::floor(range.to * scene.tick_rate() + 0.5)) {}

  Status Add(const Input& input) {
    if (ended_) return {};
    const Status fed = Feed(world_, input, [&] {
      const auto tick = static_cast<double>(world_.tick());
      if (tick == first_tick_) Begin();
      if (tick != last_tick_) return;
      recorder_.Write(Advance{Internals::Of(world_).tick_time_ns()});
      ended_ = true;
    });
    if (start_lines_ && !ended_) recorder_.Write(input);
    return fed;
  }

  const std::optional<std::string>& start_lines() const { return start_lines_; }
  World& world() { return world_; }

 private:
  void Begin() {
    const PortableStart start = PortableStartOf(Internals::Of(world_));
    for (const Input& input : start.inputs) recorder_.Write(input);
    start_lines_ = start.lines;
  }

  World world_;
  Recorder& recorder_;
  double first_tick_;
  double last_tick_;
  std::optional<std::string> start_lines_;
  bool ended_ = false;
};

Result<RunSummary> Cut(const Path& folder, const Case& whole, const TimeRange& range,
                       RunOptions options) {
  const DefaultFloatEnvironment environment;
  if (!(range.from >= 0 && range.to > range.from)) {
    return Error{"the range must start at 0 s or later, and end after it starts"};
  }
  std::vector<std::string> losses;
  const auto write_input = [&](const Path& file) -> Result<std::string> {
    PS_ASSIGN(const Scene scene, whole.LoadScene());
    PS_ASSIGN(const auto reader,
              RecordingReader::Open(whole.input, {whole.mapping, options.progress}));
    PS_ASSIGN(OutputFile output, OutputFile::CreateWhole(file));
    const std::shared_ptr<Recorder> recorder = MakeRecorder(std::move(output), reader->header());
    Cutter cutter(scene, range, *recorder);
    PS_ASSIGN(const Case begun, RestoreExactStart(whole, *reader, cutter.world()));
    PS_TRY(ForEachInput(begun, *reader, [&](const Input& input) -> Status {
      if (options.progress) options.progress(reader->progress());
      const Status added = cutter.Add(input);
      return added ? added : FileError(whole.input, added.error().message);
    }));
    const std::optional<std::string>& start = cutter.start_lines();
    if (!start) {
      return FileError(whole.input, absl::StrFormat("ends at %.3f s, before the range starts",
                                                    cutter.world().time()));
    }
    PS_TRY(recorder->Close());
    losses = reader->losses();
    return *start + ExampleExpectationLines();
  };
  options.scene = whole.options;
  PS_ASSIGN(RunSummary run, MakeCase(folder, {whole.scene, write_input, whole.input}, options));
  run.losses = losses;
  return run;
}

}  // namespace

Result<RunSummary> CutRecording(const Path& folder, const Path& scene, const Path& input,
                                const TimeRange& range, const RunOptions& options) {
  PS_ASSIGN(const Case whole,
            CaseFromRecording(scene, input, options.scene, options.mapping, options.rules));
  return Cut(folder, whole, range, options);
}

Result<RunSummary> CutCase(const Path& folder, const Path& whole, const TimeRange& range,
                           const RunOptions& options) {
  PS_ASSIGN(const Case loaded, LoadCaseWith(whole, options));
  return Cut(folder, loaded, range, options);
}

}  // namespace playspace
