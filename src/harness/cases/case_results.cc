#include "harness/cases/case_results.h"

#include <chrono>
#include <set>

#include "harness/cases/case_file.h"
#include "harness/cases/summary.h"
#include "simulation/base/try.h"

namespace playspace {

Result<std::vector<NamedCase>> ListCases(const std::vector<Path>& paths) {
  std::vector<NamedCase> cases;
  std::set<Path> seen;
  for (const Path& path : paths) {
    PS_ASSIGN(const std::vector<Path> folders, FindCases(path));
    for (const Path& folder : folders) {
      std::error_code error;
      const Path real = std::filesystem::canonical(folder, error);
      if (!error && !seen.insert(real).second) continue;
      const bool below = folder != path && path.filename() != kCaseName;
      cases.push_back(
          {PathText(below ? folder.lexically_relative(path) : real.filename()), folder});
    }
  }
  std::sort(cases.begin(), cases.end(), [](const NamedCase& a, const NamedCase& b) {
    return std::pair(a.name, PathText(a.folder)) < std::pair(b.name, PathText(b.folder));
  });
  return cases;
}

CaseResult ResultOfCase(const Path& folder, const VerifyOptions& options) {
  using Outcome = CaseResult::Outcome;
  const auto start = std::chrono::steady_clock::now();
  const Result<Verdict> verdict = VerifyCase(folder, options);
  const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
  if (!verdict) return {folder, Outcome::kError, verdict.error().message, took.count()};
  const Outcome outcome = verdict->blessed    ? Outcome::kBlessed
                          : verdict->passed() ? Outcome::kPassed
                                              : Outcome::kFailed;
  return {folder, outcome, Summarize(*verdict), took.count(), *verdict};
}

int VerifyInHost(const std::vector<std::string>& paths, const HostVerifyOptions& given,
                 const Rules& rules,
                 const std::function<void(const std::string& text, bool is_error)>& print) {
  const auto complain = [&](const std::string& message) {
    print("playspace: " + Printable(message) + "\n", true);
  };
  const VerifyOptions options{
      given.settings, given.tolerance, given.bless,      {}, PathFromText(given.scene),
      given.anchor,   rules,           given.check_rules};
  std::vector<Path> folders;
  std::ranges::transform(paths, std::back_inserter(folders), PathFromText);
  const Result<std::vector<NamedCase>> cases =
      paths.empty() ? Error{"no cases were given"} : ListCases(folders);
  if (!cases) {
    complain(cases.error().message);
    return ExitStatusOf(std::array{CaseResult{}});
  }
  std::vector<CaseResult> results;
  for (const NamedCase& one : *cases) {
    const CaseResult& result = results.emplace_back(ResultOfCase(one.folder, options));
    print(Summarize(result, options.bless, "verify it again, and bless it"), false);
    if (result.outcome == CaseResult::Outcome::kError) complain(result.account);
  }
  print(Summarize(results), false);
  return ExitStatusOf(results);
}

int ExitStatusOf(std::span<const CaseResult> results) {
  const auto any = [&](CaseResult::Outcome outcome) {
    return std::ranges::find(results, outcome, &CaseResult::outcome) != results.end();
  };
  return any(CaseResult::Outcome::kError) ? 2 : any(CaseResult::Outcome::kFailed) ? 1 : 0;
}

}  // namespace playspace
