#include <fmt/format.h>

#include "harness/cases/anchored_replay.h"
#include "harness/cases/case_revision.h"
#include "harness/cases/play.h"
#include "harness/compare/baseline_writer.h"
#include "harness/compare/comparison.h"
#include "simulation/base/text.h"
#include "simulation/base/try.h"
#include "simulation/math/float_environment.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

constexpr double kToleranceAcrossRevisions = 0.01;

// Like Play, but a damaged input is an error: it does not replay what was recorded.
Result<RunSummary> PlayWhole(const Case& played, const Scene& scene, const VerifyOptions& options,
                             const std::function<void(LiveTick&)>& after_tick) {
  PS_ASSIGN(RunSummary run,
            Play(played, scene, {.progress = options.progress, .check_rules = options.check_rules},
                 after_tick));
  if (!run.losses.empty()) return Error{run.losses[0]};
  return run;
}

void NoteMovedSpawn(const Case& played, const Scene& scene, int old_revision, RunSummary& run) {
  if (!Internals::Of(scene)->has_default_spawn) return;
  SceneOptions options = played.options;
  options.default_revision = old_revision;
  const Result<Scene> old = Scene::Load(played.scene, options);
  if (!old || ToVec3(FirstSpawnOf(*old)) == ToVec3(FirstSpawnOf(scene))) return;
  run.notes.push_back(
      fmt::format("the default spawn has moved. To start where the case did, add "
                  "spawn: [{}] to {}, and bless again",
                  ShortestText(FirstSpawnOf(*old)), kCaseName));
}

Result<Verdict> Bless(const Case& played, const Scene& scene, const VerifyOptions& options) {
  PS_ASSIGN(OutputFile file, OutputFile::CreateWhole(played.folder / kBaselineName));
  BaselineWriter baseline(std::move(file), scene, played.message.compact());
  Verdict verdict;
  PS_ASSIGN(verdict.run,
            PlayWhole(played, scene, options, [&](LiveTick& tick) { baseline.Add(tick); }));
  verdict.blessed = verdict.run.passed();
  const int before = RevisionOfCase(played);
  if (verdict.blessed) PS_TRY(baseline.Close());
  if (before == 0 || before >= scene.revision()) return verdict;
  NoteMovedSpawn(played, scene, before, verdict.run);
  if (!verdict.blessed) {
    verdict.run.notes.push_back(
        fmt::format("blessing moves the case from behaviour revision {0} to {1}. To stay, add "
                    "settings: \"revision={0}\" to {2}, and bless again",
                    before, scene.revision(), kCaseName));
  }
  return verdict;
}

Result<Verdict> Compare(const Case& played, const Scene& scene, const VerifyOptions& options) {
  PS_ASSIGN(const auto baseline, BaselineReader::Open(played.folder / kBaselineName));
  std::optional<double> tolerance = options.tolerance;
  if (!tolerance && played.message.has_tolerance()) tolerance = played.message.tolerance();
  const std::uint32_t revision = baseline->header().behaviour_revision();
  if (!tolerance && revision != kBehaviourRevision) tolerance = kToleranceAcrossRevisions;

  Comparison comparison(tolerance);
  Result<bool> more = true;
  const auto compare = [&](TickRecord* live) {
    if (more && *more) more = baseline->Next();
    if (more) comparison.Add(*more ? baseline.get() : nullptr, live);
  };
  Verdict verdict;
  PS_ASSIGN(verdict.run,
            PlayWhole(played, scene, options, [&](TickRecord& live) { compare(&live); }));
  compare(nullptr);
  PS_TRY(more);
  verdict.divergence = comparison.Finish();
  if (verdict.divergence)
    verdict.divergence->scene = DiffFacts(baseline->facts(), Internals::Of(scene)->facts);
  if (!verdict.passed() && baseline->header().with_rules() && !played.rules.run)
    verdict.run.notes.emplace_back(
        "the baseline was made with a game's rules; give them with --rules");
  if (tolerance && baseline->compact) {
    verdict.run.notes.emplace_back(
        "the baseline is compact, so positions are compared ten times a second, to a millimetre");
  }
  if (revision != kBehaviourRevision) {
    verdict.run.notes.push_back(
        fmt::format("the baseline is from behaviour revision {} and this is {}, so it is judged by "
                    "its expectations and to within {} m",
                    revision, kBehaviourRevision, *tolerance));
  }
  return verdict;
}

Result<Verdict> CompareInStretches(const Case& played, const Scene& scene,
                                   const VerifyOptions& options) {
  PS_ASSIGN(const auto anchored, AnchoredReplay::Open(played, scene, options));
  Case unchecked = played;
  unchecked.judged = false;
  Verdict verdict;
  PS_ASSIGN(verdict.run, PlayWhole(unchecked, scene, options,
                                   [&](LiveTick& live) { anchored->AfterTick(live); }));
  PS_TRY(anchored->Finish(verdict));
  if (!played.message.expect().empty())
    verdict.run.notes.emplace_back("expectations are about a whole run, and are not checked");
  return verdict;
}

}  // namespace

Result<Verdict> VerifyCase(const Path& folder, const VerifyOptions& options) {
  PS_TRY(CheckTolerance(options.tolerance));
  PS_TRY(CheckAnchor(options));
  const DefaultFloatEnvironment environment;
  PS_ASSIGN(const Case played, LoadCaseToVerify(folder, options));
  PS_ASSIGN(const Scene scene, played.LoadScene());
  if (!played.message.baseline()) {
    PS_ASSIGN(RunSummary run, PlayWhole(played, scene, options, {}));
    if (options.anchor) run.notes.emplace_back("it has no baseline, so it is played whole");
    return Verdict{std::move(run)};
  }
  const Path file = played.folder / kBaselineName;
  if (std::error_code error; !options.bless && !std::filesystem::exists(file, error)) {
    return FileError(
        file,
        fmt::format("does not exist. Make it with verify --bless, or put \"baseline: false\" in {}",
                    kCaseName));
  }
  if (options.anchor) return CompareInStretches(played, scene, options);
  PS_ASSIGN(Verdict verdict,
            options.bless ? Bless(played, scene, options) : Compare(played, scene, options));
  if (verdict.blessed && !options.settings.empty()) {
    verdict.run.notes.push_back(fmt::format(
        "the baseline now needs the same settings; to keep them, add them to {}", kCaseName));
  }
  if (verdict.blessed && !options.scene.empty()) {
    verdict.run.notes.push_back(fmt::format(
        "the baseline now needs that scene; to keep it, name it as the `scene` in {}", kCaseName));
  }
  return verdict;
}

}  // namespace playspace
