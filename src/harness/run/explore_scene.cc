// Explore's files: it reads the scene and the motion clips, and writes cases and a report.
#include <fmt/format.h>

#include <set>

#include "harness/cases/new_case.h"
#include "harness/cases/summary.h"
#include "harness/explore/coverage.h"
#include "harness/explore/exploration.h"
#include "harness/explore/motion_clips.h"
#include "harness/report/reports.h"
#include "io/recording/psrec.h"
#include "simulation/base/try.h"
#include "simulation/math/float_environment.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

std::string CornerText(const Vec3& corner) {
  const Vec3 mm = Rounded(corner, 1000);
  return fmt::format("[{}, {}, {}]", mm.x(), mm.y(), mm.z());
}

// Returns an expectation that fails now, and holds once the level or the pawn is fixed.
std::string ExpectationOf(const Fault& fault) {
  switch (fault.kind) {
    case Finding::Kind::kInvariant: return "name: \"breaks no invariant\" invariants: true";
    case Finding::Kind::kHole:
      return R"(name: "stays in the world" event: "pawn.respawned" count: 0)";
    case Finding::Kind::kTrap:
      return fmt::format(R"(name: "has a way out" can_leave {{ min: {} max: {} }})",
                         CornerText(fault.trap.min), CornerText(fault.trap.max));
    case Finding::Kind::kForbidden: break;
  }
  return "name: \"keeps out\" never_inside: " + StringLiteral(fault.subject);
}

Finding FindingOf(const Repro& repro, const Scene& scene) {
  const auto& [fault, sequence] = repro;
  // Named by content, so that exploring into the same folder again adds only what is new.
  const std::uint64_t hash =
      HashFields(sequence.initial) + HashFields(sequence.frames) + scene.hash();
  return {fault.kind, fmt::format("{}-{}", Name(fault.kind), HashText(hash).substr(0, 8)),
          fault.text, ToPublic(fault.position),
          static_cast<double>(sequence.frames.size()) / scene.tick_rate()};
}

Status WriteFinding(const Finding& finding, const Repro& repro, const Path& scene, int tick_rate,
                    const ExploreOptions& options) {
  const Path folder = options.out / finding.name;
  if (std::error_code error; std::filesystem::exists(folder / kCaseName, error)) return {};
  const auto write_input = [&](const Path& file) -> Result<std::string> {
    PS_ASSIGN(OutputFile output, OutputFile::CreateWhole(file));
    const std::shared_ptr<Recorder> recorder =
        MakeRecorder(std::move(output), {.source = "explore"});
    for (const Input& input : RecordingOf(repro.sequence, tick_rate)) recorder->Write(input);
    PS_TRY(recorder->Close());
    const InitialState& initial = repro.sequence.initial;
    return fmt::format("{}baseline: false\n\n# Explored: {}.\nexpect {{ {} }}\n",
                       StartLines(initial.mover_time, {&initial.start, 1}), Summarize(finding),
                       ExpectationOf(repro.fault));
  };
  PS_TRY(MakeCase(folder, {scene, write_input}, {.scene = options.scene, .rules = options.rules}));
  return {};
}

// Returns one place for each cube and mode, with the visits summed over its features.
std::vector<std::pair<const Place*, std::int64_t>> MapCellsOf(const Search& search) {
  std::vector<std::pair<const Place*, std::int64_t>> cells;
  std::map<SearchCell, std::size_t> index;
  for (const Place& place : search.places()) {
    const auto [entry, is_new] =
        index.try_emplace({place.cell.cube, place.cell.mode}, cells.size());
    if (is_new) cells.emplace_back(&place, 0);
    cells[entry->second].second += place.visits;
  }
  return cells;
}

int AddMapTrack(Page& page, const Scene& scene, const Search& search,
                const Exploration& exploration) {
  TrackPlan plan{.tick_rate = scene.tick_rate(), .notes = exploration.notes};
  for (const Finding& finding : exploration.findings) {
    plan.problems.push_back(
        {.text = finding.text, .position = finding.position, .entry = finding.name});
  }
  const std::vector<Mode>& modes = exploration.modes;
  plan.reached = {
      {"cell", kCellSize}, {"modes", nlohmann::json::array()}, {"cells", nlohmann::json::array()}};
  for (const Mode mode : modes) plan.reached["modes"].push_back(Name(mode));
  for (const auto& [place, visits] : MapCellsOf(search)) {
    const Vec3 feet = Rounded(place->feet, 100);
    const auto mode = std::find(modes.begin(), modes.end(), place->cell.mode) - modes.begin();
    plan.reached["cells"].push_back({feet.x(), feet.y(), feet.z(), mode, visits});
  }
  ReportTrack track(page, plan);
  World world(scene);
  track.AddLevel(world);
  return track.Finish();
}

int AddReproTrack(Page& page, const Scene& scene, const Repro& repro, std::size_t budget) {
  const std::int64_t ticks = std::ssize(repro.sequence.frames);
  const Fault& fault = repro.fault;
  // A fall through a hole ends at the spawn, so a dry run finds the tick nearest to the hole.
  World dry_run(scene);
  ApplyInitialState(repro.sequence.initial, dry_run);
  std::pair<double, std::int64_t> nearest{INFINITY, 0};
  for (const Frame& frame : repro.sequence.frames) {
    TickWithFrame(dry_run, frame);
    nearest =
        std::min(nearest, {(BotPawn(dry_run).body.feet - fault.position).norm(), dry_run.tick()});
  }
  const std::int64_t moment = fault.kind == Finding::Kind::kHole ? nearest.second : ticks - 1;
  ReportTrack track(page, {.tick_rate = scene.tick_rate(),
                           .ticks = ticks,
                           .budget = budget,
                           .problems = {{fault.text, moment, ToPublic(fault.position)}}});
  World world(scene);
  ApplyInitialState(repro.sequence.initial, world);
  for (const Frame& frame : repro.sequence.frames) {
    TickWithFrame(world, frame);
    track.AddWorld(world);
    track.EndTick();
  }
  return track.Finish();
}

Status PrepareOutputs(const Path& scene, const ExploreOptions& options) {
  if (options.ticks < 1)
    return Error{fmt::format("the ticks must be 1 or more, not {}", options.ticks)};
  if (!(options.trap_area >= 0)) return Error{"the trap area must be 0 or more square metres"};
  PS_TRY(CheckNotInput(options.report, {.scene = scene}));
  for (const Path& motion : options.motion)
    PS_TRY(CheckNotInput(options.report, {.input = motion}));
  std::error_code error;
  if (!options.out.empty()) std::filesystem::create_directories(options.out, error);
  return error ? FileError(options.out, "cannot be made: " + error.message()) : Status();
}

}  // namespace

Result<Exploration> Explore(const Path& file, const ExploreOptions& options) {
  const DefaultFloatEnvironment environment;
  PS_ASSIGN(const Scene scene, LoadSceneWithRules(file, options.scene, options.rules));
  std::vector<MotionClip> clips;
  for (const Path& motion : options.motion)
    PS_TRY(ReadMotionClips(motion, scene.tick_rate(), clips));
  PS_TRY(PrepareOutputs(file, options));
  PS_ASSIGN(std::optional<Page> page, CreatePage(options.report));

  const auto [search, repros, notes] = RunExploration(scene, clips, options);
  if (search.places().empty() && repros.empty()) {
    return FileError(file, "has nothing to explore: the pawn comes to rest at no spawn");
  }
  const Coverage coverage = CoverageOf(scene, search, options.trap_area);
  if (repros.empty() && coverage.shut_in) {
    return FileError(file,
                     fmt::format("the pawn never got out of {}, so the level was not explored. "
                                 "Give a spawn in the open",
                                 coverage.enclosure));
  }
  std::set<Mode> modes;
  for (const Place& place : search.places()) modes.insert(place.cell.mode);
  Exploration exploration{search.ticks(),
                          std::ssize(MapCellsOf(search)),
                          {modes.begin(), modes.end()},
                          {},
                          scene.notes()};
  exploration.notes.insert(exploration.notes.end(), notes.begin(), notes.end());
  for (const Spawn& spawn : Internals::Of(scene)->level.surroundings.spawns)
    exploration.spawns.push_back(ToPublic(spawn.feet));
  exploration.walkable_area = coverage.walkable;
  exploration.reached_area = coverage.reached;
  if (!coverage.enclosure.empty())
    exploration.notes.push_back("the pawn never got out of " + coverage.enclosure);
  exploration.notes.insert(exploration.notes.end(), coverage.notes.begin(), coverage.notes.end());
  if (!coverage.whole)
    exploration.notes.emplace_back("the level is too large to survey: its walkable area is larger");
  for (const Repro& repro : repros) {
    const Finding& finding = exploration.findings.emplace_back(FindingOf(repro, scene));
    if (!options.out.empty())
      PS_TRY(WriteFinding(finding, repro, file, scene.tick_rate(), options));
  }
  if (!page) return exploration;

  page->AddEntry({"map of " + PathText(file), "map", Summarize(exploration),
                  AddMapTrack(*page, scene, search, exploration)});
  for (std::size_t i = 0; i < repros.size(); ++i) {
    const Finding& finding = exploration.findings[i];
    page->AddEntry({finding.name, "failed", Summarize(finding),
                    AddReproTrack(*page, scene, repros[i], Page::kBudget / repros.size())});
  }
  PS_TRY(page->Close(PathText(file)));
  return exploration;
}

}  // namespace playspace
