// Runs one recording or case, and writes its report if one is wanted.
#include "harness/cases/play.h"
#include "harness/cases/summary.h"
#include "harness/report/reports.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

Result<RunSummary> PlayAndReport(const Case& played, const RunOptions& options) {
  PS_ASSIGN(const Scene scene, played.LoadScene());
  PS_TRY(CheckNotInput(options.report, played));
  PS_ASSIGN(std::optional<Page> page, CreatePage(options.report));
  PS_ASSIGN(const RunSummary run, Play(played, scene, options));
  if (!page) return run;
  PS_ASSIGN(const int blob, AddCaseTrack(*page, played, scene, {run}, Page::kBudget,
                                         {.progress = options.progress}));
  const std::string name = PathText(played.folder.empty() ? played.input : played.folder);
  page->AddEntry({name, run.passed() ? "passed" : "failed", Summarize(run), blob});
  PS_TRY(page->Close(name));
  return run;
}

}  // namespace

Result<RunSummary> RunRecording(const Path& scene, const Path& input, const RunOptions& options) {
  PS_ASSIGN(const Case played,
            CaseFromRecording(scene, input, options.scene, options.mapping, options.rules));
  return PlayAndReport(played, options);
}

Result<RunSummary> RunCase(const Path& folder, const RunOptions& options) {
  PS_ASSIGN(const Case loaded, LoadCaseWith(folder, options));
  return PlayAndReport(loaded, options);
}

}  // namespace playspace
