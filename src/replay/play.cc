#include "replay/play.h"

#include <absl/strings/str_format.h>

#include <map>

#include "core/platform.h"
#include "core/try.h"
#include "import/mesh_file.h"
#include "replay/expectations.h"
#include "replay/trace.h"
#include "world/internals.h"

namespace playspace {
namespace {

constexpr std::size_t kBrokenInvariantsListed = 10;

class LiveTick final : public TickRecord {
 public:
  explicit LiveTick(World& world) : world_(world) {}

  TickRecord& Now() {
    tick = world_.tick();
    time = world_.time();
    hash = world_.Hash();
    return *this;
  }

  Row Values() override {
    table_.Fill(Internals::Of(world_).state());
    return {table_.names(), table_.cells()};
  }

 private:
  World& world_;
  FieldTable table_;
};

std::vector<Command> StartCommands(const schema::Start& start) {
  const auto vector = [](const auto& triple) {
    return triple.empty() ? Vector3{} : Vector3{triple[0], triple[1], triple[2]};
  };
  std::vector<Command> commands;
  if (!start.feet().empty()) {
    commands.emplace_back(
        Teleport{start.player(), vector(start.feet()), start.heading(), vector(start.velocity())});
  }
  if (start.has_seat()) commands.emplace_back(Sit{start.player(), start.seat()});
  return commands;
}

class Outputs {
 public:
  Status Open(const Case& played, const RunOptions& options) {
    if (!options.trace.empty() && options.trace == options.events) {
      return FileError(options.trace, "is given for both the trace and the events");
    }
    PS_TRY(Open(played, options.trace, trace_));
    if (trace_) trace_->Write(TraceHeader());
    return Open(played, options.events, events_);
  }

  void AfterTick(const World& world) {
    if (trace_) trace_->Write(TraceRows(world));
    if (events_ && !world.events().empty()) events_->Write(EventLines(world));
  }

  Status Close() {
    if (trace_) PS_TRY(trace_->Close());
    return events_ ? events_->Close() : Status();
  }

 private:
  static Status Open(const Case& played, const Path& path, std::optional<OutputFile>& output) {
    if (path.empty()) return {};
    if (SameFile(path, played.input) || SameFile(path, played.scene) ||
        SameFile(path, played.mapping)) {
      return FileError(path, "is also an input; choose another name for the output");
    }
    PS_ASSIGN(OutputFile file, OutputFile::CreateWhole(path));
    output.emplace(std::move(file));
    return {};
  }

  std::optional<OutputFile> trace_;
  std::optional<OutputFile> events_;
};

class Referee {
 public:
  Referee(const Case& played, int tick_rate) {
    for (const schema::Expectation& expectation : played.message.expect()) {
      watches_.emplace_back(expectation, static_cast<int>(watches_.size()), tick_rate);
    }
  }

  void AfterTick(World& world) {
    const std::vector<std::string> broken = world.CheckInvariants();
    summary_.broken_ticks += broken.empty() ? 0 : 1;
    for (const std::string& one : broken) {
      if (summary_.broken_invariants.size() == kBrokenInvariantsListed) break;
      summary_.broken_invariants.push_back(
          absl::StrFormat("tick %d (%.3f s): %s", world.tick(), world.time(), one));
    }
    for (const Event& event : world.events()) ++event_counts_[event.type];
    for (ExpectationWatch& watch : watches_) watch.AfterTick(world);
  }

  RunSummary Finish(const World& world) {
    summary_.ticks = world.tick() + 1;
    summary_.seconds = world.time();
    summary_.hash = world.Hash();
    for (const int id : world.Players()) summary_.players.push_back(*world.Player(id));
    for (const auto& [type, count] : event_counts_) summary_.events.push_back({type, count});
    summary_.expectations = static_cast<int>(watches_.size());
    for (ExpectationWatch& watch : watches_) {
      if (std::optional<std::string> unmet = watch.Finish(world))
        summary_.unmet_expectations.push_back(*unmet);
    }
    return summary_;
  }

 private:
  RunSummary summary_;
  std::map<EventType, std::int64_t> event_counts_;
  std::vector<ExpectationWatch> watches_;
};

}  // namespace

Status ForEachInput(const Case& played, RecordingReader& reader,
                    const std::function<Status(const Input&)>& visit) {
  std::vector<schema::Start> starts(played.message.start().begin(), played.message.start().end());
  for (;;) {
    PS_ASSIGN(const Input* input, reader.Next());
    if (input == nullptr) return {};
    PS_TRY(visit(*input));
    const auto* frame = std::get_if<Frame>(input);
    const auto* join = std::get_if<Join>(std::get_if<Command>(input));
    const auto start = std::find_if(starts.begin(), starts.end(), [&](const schema::Start& one) {
      return (frame != nullptr && one.player() == frame->player) ||
             (join != nullptr && one.player() == join->player);
    });
    if (start == starts.end()) continue;
    if (join == nullptr) PS_TRY(visit(Join{start->player()}));
    for (const Command& command : StartCommands(*start)) PS_TRY(visit(command));
    starts.erase(start);
  }
}

Result<RunSummary> Play(const Case& played, const Scene& scene, const RunOptions& options,
                        const std::function<void(TickRecord&)>& after_tick) {
  const DefaultFloatEnvironment environment;
  PS_ASSIGN(const auto reader,
            RecordingReader::Open(played.input, {played.mapping, options.progress}));
  Outputs outputs;
  PS_TRY(outputs.Open(played, options));
  World world(scene);
  LiveTick live(world);
  Referee referee(played, scene.tick_rate());

  PS_TRY(ForEachInput(played, *reader, [&](const Input& input) -> Status {
    const Status fed = Feed(world, input, [&] {
      referee.AfterTick(world);
      outputs.AfterTick(world);
      if (after_tick) after_tick(live.Now());
      if (options.progress) options.progress(reader->progress());
    });
    if (fed) return {};
    return FileError(played.input,
                     absl::StrFormat("at %.3f s it has a command that does not fit the scene: %s",
                                     world.time(), fed.error().message));
  }));
  if (world.tick() < 0) {
    return reader->losses().empty()
               ? FileError(played.input, "runs no tick: nothing in it advances the world")
               : Error{reader->losses()[0]};
  }
  PS_TRY(outputs.Close());
  RunSummary summary = referee.Finish(world);
  summary.notes = reader->notes();
  summary.losses = reader->losses();
  return summary;
}

Result<RunSummary> RunRecording(const Path& scene, const Path& input, const RunOptions& options) {
  if (IsMeshFile(input))
    return FileError(input, "is a mesh, not a recording; the scene comes first");
  PS_ASSIGN(const Scene loaded, Scene::Load(scene, options.scene));
  return Play({.scene = scene, .input = input, .mapping = options.mapping}, loaded, options);
}

Result<RunSummary> RunCase(const Path& folder, const RunOptions& options) {
  PS_ASSIGN(Case loaded, LoadCase(folder, options.scene));
  if (!options.mapping.empty()) loaded.mapping = options.mapping;
  PS_ASSIGN(const Scene scene, Scene::Load(loaded.scene, loaded.options));
  return Play(loaded, scene, options);
}

}  // namespace playspace
