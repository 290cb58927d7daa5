#include "harness/cases/play.h"

#include <absl/strings/str_format.h>

#include <map>

#include "harness/cases/case_names.h"
#include "harness/cases/case_revision.h"
#include "harness/cases/expectations.h"
#include "harness/cases/rules_check.h"
#include "harness/compare/trace.h"
#include "io/mesh/mesh_file.h"
#include "io/save/save_file.h"
#include "io/scene/load_scene.h"
#include "io/schema/message_fields.h"
#include "simulation/base/try.h"
#include "simulation/math/float_environment.h"
#include "simulation/world/internals.h"
#include "simulation/world/portable.h"

namespace playspace {
namespace {

constexpr std::size_t kBrokenInvariantsListed = 10;

std::vector<Command> StartCommands(const schema::Start& message) {
  PlayerStart start;
  FromMessage(message, start);
  std::vector<Command> commands = CommandsOf(start);
  if (message.feet().empty()) commands.erase(commands.begin());
  return commands;
}

class Outputs {
 public:
  Status Open(const Case& played, const RunOptions& options) {
    PS_TRY(Open(played, options.trace, trace_));
    if (trace_) trace_->Write(TraceHeader());
    PS_TRY(Open(played, options.item_trace, item_trace_));
    if (item_trace_) item_trace_->Write(ItemTraceHeader());
    return Open(played, options.events, events_);
  }

  void AfterTick(const World& world) {
    if (trace_) trace_->Write(TraceRows(world));
    if (item_trace_) item_trace_->Write(ItemTraceRows(world));
    if (events_ && !world.events().empty()) events_->Write(EventLines(world));
  }

  Status Close() {
    if (trace_) PS_TRY(trace_->Close());
    if (item_trace_) PS_TRY(item_trace_->Close());
    return events_ ? events_->Close() : Status();
  }

 private:
  static Status Open(const Case& played, const Path& path, std::optional<OutputFile>& output) {
    if (path.empty()) return {};
    PS_TRY(CheckNotInput(path, played));
    PS_ASSIGN(OutputFile file, OutputFile::CreateWhole(path));
    output.emplace(std::move(file));
    return {};
  }

  std::optional<OutputFile> trace_;
  std::optional<OutputFile> item_trace_;
  std::optional<OutputFile> events_;
};

class RunChecker {
 public:
  Status AddExpectations(const Case& played, const Scene& scene) {
    for (int number = 0; number < played.message.expect_size(); ++number) {
      PS_ASSIGN(ExpectationChecker checker, ExpectationChecker::Create(played, number, scene));
      if (played.judged) checkers_.push_back(std::move(checker));
    }
    return {};
  }

  void AfterTick(World& world) {
    const std::vector<std::string> broken = world.CheckInvariants();
    summary_.broken_ticks += broken.empty() ? 0 : 1;
    for (const std::string& one : broken) {
      if (summary_.broken_invariants.size() == kBrokenInvariantsListed) break;
      summary_.broken_invariants.push_back(
          {world.tick(), absl::StrFormat("tick %d (%.3f s): %s", world.tick(), world.time(), one)});
    }
    for (const Event& event : world.events()) ++event_counts_[event.type];
    for (ExpectationChecker& checker : checkers_) checker.AfterTick(world);
    comfort_.AfterTick(world);
  }

  RunSummary Finish(World& world) {
    summary_.comfort = comfort_.Finish();
    summary_.ticks = world.tick() + 1;
    summary_.seconds = world.time();
    summary_.hash = world.Hash();
    for (const int id : world.Players()) summary_.players.push_back(*world.Player(id));
    for (const auto& [type, count] : event_counts_) summary_.events.push_back({type, count});
    summary_.expectations = static_cast<int>(checkers_.size());
    for (ExpectationChecker& checker : checkers_) {
      if (const auto unmet = checker.Finish(world)) summary_.unmet_expectations.push_back(*unmet);
      if (const auto note = checker.Note(world)) summary_.notes.push_back(*note);
    }
    return summary_;
  }

 private:
  RunSummary summary_;
  std::map<EventType, std::int64_t> event_counts_;
  std::vector<ExpectationChecker> checkers_;
  ComfortAudit comfort_;
};

}  // namespace

Result<Case> CaseFromRecording(const Path& scene, const Path& input, const SceneOptions& options,
                               const Path& mapping, const Rules& rules) {
  if (IsMeshFile(input))
    return FileError(input, "is a mesh, not a recording; the scene comes first");
  Case played{.scene = scene, .options = options, .input = input, .mapping = mapping};
  played.rules = rules;
  if (options.default_revision == 0) played.options.default_revision = RevisionOfInput(input);
  return played;
}

Status CheckDifferentOutputs(const RunOptions& options) {
  const std::array<std::pair<const char*, Path>, 4> outputs = {{{"report", options.report},
                                                                {"trace", options.trace},
                                                                {"item trace", options.item_trace},
                                                                {"events", options.events}}};
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    const auto& [name, path] = outputs.at(i);
    for (const auto& [other_name, other] : std::span(outputs).subspan(i + 1)) {
      if (path.empty() || path.lexically_normal() != other.lexically_normal()) continue;
      return FileError(path,
                       absl::StrFormat("is given for both the %s and the %s", name, other_name));
    }
  }
  return {};
}

Error RejectedCommandError(const Case& played, const World& world, const Error& refusal) {
  return FileError(played.input,
                   absl::StrFormat("at %.3f s it has a command that does not fit the scene: %s",
                                   world.time(), refusal.message));
}

Error NoTicksError(const Case& played, const RecordingReader& reader) {
  if (!reader.losses().empty()) return Error{reader.losses()[0]};
  return FileError(played.input, "runs no tick: nothing in it advances the world");
}

Result<Case> RestoreExactStart(Case played, RecordingReader& reader, World& world) {
  if (!played.message.has_exact_start()) return played;
  const schema::ExactStart& start = played.message.exact_start();
  Simulation& simulation = Internals::Of(world);
  const Source save = PathInScene(played.folder, start.save());
  PS_ASSIGN(SavedGame game, ReadSave(save));
  if (game.scene.layout != simulation.config().identity.layout) return played;
  PS_ASSIGN(const SnapshotData snapshot,
            CheckedSnapshot(std::move(game), simulation.shared_config(), save));
  PS_TRY(simulation.Restore(snapshot));
  simulation.CountTicksFromHere();
  for (int i = 0; i < start.skips(); ++i) {
    PS_ASSIGN(const Input* skipped, reader.Next());
    if (skipped == nullptr) break;
  }
  played.message.clear_exact_start();
  played.message.clear_start();
  played.message.clear_mover_time();
  return played;
}

Status ForEachInput(const Case& played, RecordingReader& reader,
                    const std::function<Status(const Input&)>& visit) {
  std::vector<schema::Start> starts(played.message.start().begin(), played.message.start().end());
  // The start commands go just before the tick, after any other input that sets a player up.
  std::vector<Command> due;
  if (played.message.mover_time() > 0) PS_TRY(visit(SeekMovers{played.message.mover_time()}));
  for (;;) {
    PS_ASSIGN(const Input* input, reader.Next());
    if (input == nullptr) return {};
    if (std::holds_alternative<Advance>(*input)) {
      for (const Command& command : std::exchange(due, {})) PS_TRY(visit(command));
    }
    PS_TRY(visit(*input));
    const auto* frame = std::get_if<Frame>(input);
    const auto* join = std::get_if<Join>(std::get_if<Command>(input));
    const auto start = std::find_if(starts.begin(), starts.end(), [&](const schema::Start& one) {
      return (frame != nullptr && one.player() == frame->player) ||
             (join != nullptr && one.player() == join->player);
    });
    if (start == starts.end()) continue;
    if (join == nullptr) PS_TRY(visit(Join{start->player()}));
    for (const Command& command : StartCommands(*start)) due.push_back(command);
    starts.erase(start);
  }
}

Result<RunSummary> Play(const Case& played, const Scene& scene, const RunOptions& options,
                        const std::function<void(LiveTick&)>& after_tick) {
  const DefaultFloatEnvironment environment;
  PS_ASSIGN(const auto reader,
            RecordingReader::Open(played.input, {played.mapping, options.progress}));
  PS_TRY(CheckDifferentOutputs(options));
  Outputs outputs;
  PS_TRY(outputs.Open(played, options));
  // First, since rules that remember something would have learnt it by the end of the run.
  PS_ASSIGN(const std::optional<Failure> impure,
            options.check_rules ? CheckRules(played, scene) : std::optional<Failure>());
  World world(scene);
  LiveTick live(world);
  RunChecker checker;
  PS_TRY(checker.AddExpectations(played, scene));

  PS_ASSIGN(const Case begun, RestoreExactStart(played, *reader, world));
  CaseNameCheck names(played, Internals::Of(world));
  PS_TRY(names.CheckBeforeRun());
  PS_TRY(ForEachInput(begun, *reader, [&](const Input& input) -> Status {
    names.Add(input);
    const Status fed = Feed(world, input, [&] {
      names.AfterTick(world.events());
      checker.AfterTick(world);
      outputs.AfterTick(world);
      if (after_tick) after_tick(live.Update());
      if (options.progress) options.progress(reader->progress());
    });
    if (fed) return {};
    return RejectedCommandError(played, world, fed.error());
  }));
  if (world.tick() < 0) return NoTicksError(played, *reader);
  PS_ASSIGN(const std::vector<std::string> name_notes, names.Finish());
  PS_TRY(outputs.Close());
  RunSummary summary = checker.Finish(world);
  if (impure) summary.unmet_expectations.insert(summary.unmet_expectations.begin(), *impure);
  for (const std::vector<std::string>& notes :
       {name_notes, NotesOf(played, scene, reader->notes())})
    summary.notes.insert(summary.notes.begin(), notes.begin(), notes.end());
  if (begun.message.has_exact_start()) {
    summary.notes.emplace_back(
        "the level has been edited, so the case starts from `start`, and not bit for bit from its "
        "save");
  }
  summary.losses = reader->losses();
  return summary;
}

}  // namespace playspace
