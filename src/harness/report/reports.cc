#include "harness/report/reports.h"

#include "harness/cases/play.h"
#include "harness/compare/baseline.h"
#include "simulation/base/try.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

struct RunLength {
  std::int64_t ticks = 0;
  int tick_rate = 90;
};

Result<RunLength> MeasureRun(const Path& file) {
  PS_ASSIGN(const auto run, OpenRun(file));
  for (RunLength length;; ++length.ticks) {
    PS_ASSIGN(const bool more, run->Next());
    if (!more) return length;
    const double rate = static_cast<double>(run->tick) / run->time;
    if (rate >= 1 && rate <= 1e6) length.tick_rate = static_cast<int>(std::floor(rate + 0.5));
  }
}

// Adds the next tick of a stored run, and says whether it had one.
Result<bool> AddNext(std::unique_ptr<TickReader>& run, bool ghost, ReportTrack& track) {
  if (run == nullptr) return false;
  PS_ASSIGN(const bool more, run->Next());
  if (more) track.AddRow(run->Values(), ghost);
  if (!more) run.reset();
  return more;
}

// The scene that was named, or else that of the case that a baseline lies in, or else an empty one.
Result<Scene> SceneOfDiff(const Path& scene, const std::array<Path, 2>& files) {
  if (!scene.empty()) return Scene::Load(scene);
  for (const Path& file : {files[1], files[0]}) {
    if (RunFile(file).filename() != kBaselineName) continue;
    const Result<Case> played = LoadCase(RunFile(file).parent_path() / kCaseName);
    if (!played) continue;
    if (Result<Scene> loaded = Scene::Load(played->scene, played->options)) return loaded;
  }
  return Scene::Parse("spawns {}");
}

}  // namespace

Result<std::optional<Page>> CreatePage(const Path& file) {
  if (file.empty()) return std::optional<Page>();
  PS_ASSIGN(Page page, Page::Create(file));
  return std::optional(std::move(page));
}

Result<int> AddCaseTrack(Page& page, const Case& played, const Scene& scene, const Verdict& verdict,
                         std::size_t budget, const Progress& progress) {
  const RunSummary& run = verdict.run;
  TrackPlan plan{.tick_rate = scene.tick_rate(),
                 .ticks = run.ticks,
                 .budget = budget,
                 .pawn = Internals::Of(scene)->pawn,
                 .notes = run.notes,
                 .divergence = verdict.divergence,
                 .comfort = run.comfort};
  plan.notes.insert(plan.notes.end(), run.losses.begin(), run.losses.end());
  for (const auto& [tick, text] : run.broken_invariants) plan.problems.push_back({text, tick});
  for (const auto& [tick, text] : run.unmet_expectations) plan.problems.push_back({text, tick});
  std::unique_ptr<TickReader> ghost;
  if (verdict.divergence) {
    plan.ghost_name = "baseline";
    PS_ASSIGN(ghost, OpenRun(played.folder / kBaselineName));
  }

  ReportTrack track(page, plan);
  Case unchecked = played;
  unchecked.message.clear_expect();
  Result<bool> more = true;
  PS_TRY(Play(unchecked, scene, {.progress = progress}, [&](LiveTick& tick) {
    track.AddWorld(tick.world());
    if (more) more = AddNext(ghost, true, track);
    track.EndTick();
  }));
  while (more && (more = AddNext(ghost, true, track)) && *more) track.EndTick();
  PS_TRY(more);
  return track.Finish();
}

Result<int> AddDiffTrack(Page& page, const std::array<Path, 2>& files,
                         const std::optional<Divergence>& divergence, const Path& scene) {
  PS_ASSIGN(const Scene level, SceneOfDiff(scene, files));
  PS_ASSIGN(const RunLength length, MeasureRun(files[1]));
  PS_ASSIGN(const RunLength ghost_length, MeasureRun(files[0]));
  ReportTrack track(page, {.tick_rate = length.tick_rate,
                           .ticks = std::max(length.ticks, ghost_length.ticks),
                           .name = PathText(files[1]),
                           .ghost_name = PathText(files[0]),
                           .pawn = Internals::Of(level)->pawn,
                           .divergence = divergence});
  World world(level);
  track.AddLevel(world);
  PS_ASSIGN(auto ghost, OpenRun(files[0]));
  PS_ASSIGN(auto run, OpenRun(files[1]));
  for (;; track.EndTick()) {
    PS_ASSIGN(const bool more_ghost, AddNext(ghost, true, track));
    PS_ASSIGN(const bool more, AddNext(run, false, track));
    if (!more && !more_ghost) return track.Finish();
  }
}

}  // namespace playspace
