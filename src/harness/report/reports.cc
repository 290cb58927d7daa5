#include "harness/report/reports.h"

#include "harness/cases/anchored_replay.h"
#include "harness/cases/play.h"
#include "harness/cases/summary.h"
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

// Goes on to a stored run's next tick, and lets go of a run that has ended.
Status NextOrEnd(std::unique_ptr<TickReader>& run) {
  if (run == nullptr) return {};
  PS_ASSIGN(const bool more, run->Next());
  if (!more) run.reset();
  return {};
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
                         std::size_t budget, const VerifyOptions& options) {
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
  for (const Stretch& stretch : verdict.different_stretches) {
    plan.problems.push_back(
        {Summarize(stretch), stretch.tick, stretch.position, {{stretch.from, stretch.to}}});
  }
  std::unique_ptr<TickReader> ghost;
  if (verdict.divergence || !verdict.different_stretches.empty()) {
    plan.ghost_name = "baseline";
    PS_ASSIGN(ghost, OpenRun(played.folder / kBaselineName));
    plan.partial_ghost = ghost->compact;
  }
  std::unique_ptr<AnchoredReplay> anchored;
  if (verdict.stretches > 0) {
    PS_ASSIGN(anchored, AnchoredReplay::Open(played, scene, options));
  }

  ReportTrack track(page, plan);
  Case unchecked = played;
  unchecked.message.clear_expect();
  Status read;
  PS_TRY(Play(unchecked, scene, {.progress = options.progress}, [&](LiveTick& tick) {
    track.AddWorld(tick.world());
    if (read) read = NextOrEnd(ghost);
    if (read && ghost) {
      // While the runs agree, a compact baseline's guesses between its samples would only mislead.
      const bool same = SameHash(*ghost, tick);
      track.AddStored(same && ghost->compact ? static_cast<TickRecord&>(tick) : *ghost,
                      tick.world(), true, same ? nullptr : &tick.Values());
    }
    track.EndTick();
    if (anchored) anchored->AfterTick(tick);
  }));
  const World level(scene);
  const StateTable nothing;
  while (read && (read = NextOrEnd(ghost)) && ghost) {
    track.AddStored(*ghost, level, true, &nothing);
    track.EndTick();
  }
  PS_TRY(read);
  return track.Finish();
}

Result<int> AddDiffTrack(Page& page, const std::array<Path, 2>& files,
                         const std::optional<Divergence>& divergence, const Path& scene) {
  PS_ASSIGN(const Scene level, SceneOfDiff(scene, files));
  PS_ASSIGN(const RunLength length, MeasureRun(files[1]));
  PS_ASSIGN(const RunLength ghost_length, MeasureRun(files[0]));
  PS_ASSIGN(auto ghost, OpenRun(files[0]));
  PS_ASSIGN(auto run, OpenRun(files[1]));
  ReportTrack track(page, {.tick_rate = length.tick_rate,
                           .ticks = std::max(length.ticks, ghost_length.ticks),
                           .name = PathText(files[1]),
                           .ghost_name = PathText(files[0]),
                           .partial_ghost = ghost->compact || run->compact,
                           .pawn = Internals::Of(level)->pawn,
                           .divergence = divergence});
  World world(level);
  track.AddLevel(world);
  const StateTable nothing;
  for (;; track.EndTick()) {
    PS_TRY(NextOrEnd(ghost));
    PS_TRY(NextOrEnd(run));
    if (!run && !ghost) return track.Finish();
    if (ghost) track.AddStored(*ghost, world, true, run ? &run->Values() : &nothing);
    if (run) track.AddStored(*run, world, false, nullptr);
  }
}

}  // namespace playspace
