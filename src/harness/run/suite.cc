#include "playspace/suite.h"

#include <fmt/format.h>

#include <mutex>

#include "harness/cases/anchored_replay.h"
#include "harness/cases/case_results.h"
#include "harness/cases/summary.h"
#include "harness/compare/comparison.h"
#include "harness/explore/parallel.h"
#include "harness/report/reports.h"
#include "harness/run/junit.h"
#include "simulation/base/try.h"
#include "simulation/math/float_environment.h"
#include "simulation/reflect/flat.h"

namespace playspace {
namespace {

using Outcome = CaseResult::Outcome;

// Beyond these counts, a case is on the page as text only.
constexpr std::size_t kMostFailuresDrawn = 100;
constexpr std::size_t kMostCasesDrawn = 50;
// A failure gets this many times the bytes of a case that passed.
constexpr std::size_t kFailureWeight = 8;

std::vector<CaseResult> VerifyAll(const std::vector<Path>& folders, const SuiteOptions& options) {
  std::vector<CaseResult> results(folders.size());
  std::vector<bool> done(folders.size());
  std::size_t reported = 0;
  double progress = 0;
  std::mutex mutex;
  ParallelFor(folders.size(), Workers(options.jobs), [&](std::size_t i, int /*worker*/) {
    double counted = 0;
    const auto advance = [&](double share) {
      if (!options.verify.progress || (share < counted + 0.01 && share < 1)) return;
      const std::lock_guard lock(mutex);
      progress += (share - std::exchange(counted, share)) / static_cast<double>(folders.size());
      options.verify.progress(progress);
    };
    VerifyOptions verify = options.verify;
    if (verify.progress) verify.progress = advance;
    results[i] = ResultOfCase(folders[i], verify);
    advance(1);
    const std::lock_guard lock(mutex);
    for (done[i] = true; reported < done.size() && done[reported]; ++reported) {
      if (options.on_result) options.on_result(results[reported]);
    }
  });
  return results;
}

Result<int> AddResultTrack(Page& page, const CaseResult& result, const Verdict& verdict,
                           const VerifyOptions& options, std::size_t budget) {
  PS_ASSIGN(const Case played, LoadCaseToVerify(result.folder, options));
  PS_ASSIGN(const Scene scene, played.LoadScene());
  return AddCaseTrack(page, played, scene, verdict, budget, options);
}

void FillPage(Page& page, std::vector<CaseResult> results, const VerifyOptions& options) {
  constexpr auto kOutcomes = std::to_array({"failed", "error", "blessed", "passed"});
  std::stable_sort(results.begin(), results.end(),
                   [](const CaseResult& a, const CaseResult& b) { return a.outcome < b.outcome; });
  std::vector<std::size_t> weights;
  std::size_t total = 0;
  for (const CaseResult& result : results) {
    const bool failed = result.outcome == Outcome::kFailed;
    const bool drawn = weights.size() < (failed ? kMostFailuresDrawn : kMostCasesDrawn);
    total += weights.emplace_back(!drawn || !result.verdict ? 0 : failed ? kFailureWeight : 1);
  }
  for (std::size_t i = 0; i < results.size(); ++i) {
    const CaseResult& result = results[i];
    PageEntry entry{PathText(result.folder), kOutcomes.at(static_cast<std::size_t>(result.outcome)),
                    result.account};
    if (weights[i] > 0 && result.verdict) {
      const Result<int> run = AddResultTrack(page, result, *result.verdict, options,
                                             Page::kBudget / total * weights[i]);
      if (run) entry.run = *run;
      if (!run) entry.summary += "  not drawn: " + run.error().message + "\n";
    } else if (result.verdict) {
      entry.summary += "  not drawn, to keep the page small: verify it alone to see it\n";
    }
    page.AddEntry(std::move(entry));
  }
}

Status CheckSuite(const SuiteOptions& options, const std::vector<NamedCase>& cases) {
  if (options.shard.index < 1 || options.shard.index > options.shard.count) {
    return Error{fmt::format("there is no shard {}/{}: shards count from 1/N to N/N",
                             options.shard.index, options.shard.count)};
  }
  if (!options.junit.empty() && options.junit == options.report) {
    return FileError(options.junit, "is given for both the JUnit file and the report");
  }
  for (const Path& output : {options.junit, options.report}) {
    if (std::error_code error; !std::filesystem::exists(output, error)) continue;
    for (const NamedCase& one : cases) {
      if (const Result<Case> played = LoadCase(one.folder)) PS_TRY(CheckNotInput(output, *played));
    }
    PS_TRY(CheckDifferentFiles(output, options.verify.scene));
  }
  // One error for a scene that does not load, and not one for each case.
  if (!options.verify.scene.empty()) PS_TRY(Scene::Load(options.verify.scene));
  PS_TRY(CheckAnchor(options.verify));
  return CheckTolerance(options.verify.tolerance);
}

}  // namespace

Result<std::vector<CaseResult>> VerifyCases(const std::vector<Path>& paths,
                                            const SuiteOptions& options) {
  const DefaultFloatEnvironment environment;
  PS_ASSIGN(const std::vector<NamedCase> cases, ListCases(paths));
  PS_TRY(CheckSuite(options, cases));
  // Opens the outputs first, so that a path that cannot be written fails before any case runs.
  PS_ASSIGN(std::optional<Page> page, CreatePage(options.report));
  std::optional<OutputFile> junit;
  if (!options.junit.empty()) {
    PS_ASSIGN(OutputFile file, OutputFile::CreateWhole(options.junit));
    junit.emplace(std::move(file));
  }

  std::vector<std::string> names;
  std::vector<Path> folders;
  for (const NamedCase& one : cases) {
    if (std::ssize(names) % options.shard.count + 1 == options.shard.index)
      folders.push_back(one.folder);
    names.push_back(one.name);
  }
  const SuiteRecord suite{options.shard, HashText(HashFields(names)), cases.size(),
                          VerifyAll(folders, options)};
  if (junit) {
    junit->Write(JunitText(suite));
    PS_TRY(junit->Close());
  }
  if (page) {
    FillPage(*page, suite.results, options.verify);
    PS_TRY(page->Close(paths.size() == 1 ? PathText(paths[0]) : "cases"));
  }
  return suite.results;
}

}  // namespace playspace
