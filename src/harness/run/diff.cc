// Compares two stored runs.
#include "harness/cases/summary.h"
#include "harness/compare/baseline.h"
#include "harness/compare/comparison.h"
#include "harness/report/reports.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

Result<std::optional<Divergence>> FindDivergence(const std::array<Path, 2>& files,
                                                 std::optional<double> tolerance) {
  PS_TRY(CheckTolerance(tolerance));
  PS_ASSIGN(const auto first, OpenRun(files[0]));
  PS_ASSIGN(const auto second, OpenRun(files[1]));
  if (first->is_baseline() != second->is_baseline()) {
    return FileError(files[first->is_baseline() ? 0 : 1],
                     "is a baseline, and the other file is a trace; compare two of one kind");
  }
  Comparison comparison(tolerance);
  for (bool more = true; more;) {
    PS_ASSIGN(const bool more_first, first->Next());
    PS_ASSIGN(const bool more_second, second->Next());
    comparison.Add(more_first ? first.get() : nullptr, more_second ? second.get() : nullptr);
    more = more_first && more_second;
  }
  std::optional<Divergence> divergence = comparison.Finish();
  if (divergence) divergence->scene = DiffFacts(first->facts(), second->facts());
  return divergence;
}

}  // namespace

Result<std::optional<Divergence>> DiffRuns(const Path& first, const Path& second,
                                           const DiffOptions& options) {
  PS_TRY(
      CheckNotInput(options.report,
                    {.scene = options.scene, .input = RunFile(first), .mapping = RunFile(second)}));
  PS_ASSIGN(std::optional<Page> page, CreatePage(options.report));
  PS_ASSIGN(const auto divergence, FindDivergence({first, second}, options.tolerance));
  if (!page) return divergence;
  PS_ASSIGN(const int run, AddDiffTrack(*page, {first, second}, divergence, options.scene));
  const std::string title = PathText(first) + " and " + PathText(second);
  page->AddEntry({title, divergence ? "failed" : "passed",
                  divergence ? Summarize(*divergence, PathText(first), PathText(second)) : "",
                  run});
  PS_TRY(page->Close(title));
  return divergence;
}

}  // namespace playspace
