// `verify` and `merge`.
#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

#include <iostream>

#include "commands.h"
#include "playspace/suite.h"
#include "playspace/summary.h"
#include "print.h"
#include "progress_line.h"

namespace playspace::cli {
namespace {

using Outcome = CaseResult::Outcome;

Result<Shard> ParseShard(const std::string& text) {
  const std::vector<std::string> parts = absl::StrSplit(text, '/');
  Shard shard;
  if (parts.size() == 2 && absl::SimpleAtoi(parts[0], &shard.index) &&
      absl::SimpleAtoi(parts[1], &shard.count)) {
    return shard;
  }
  return Error{"--shard needs I/N, such as 2/8, and was given \"" + text + "\""};
}

std::string BlessCommand(const Path& folder, const Arguments& arguments) {
  const std::string name = WordOfPath(folder);
  std::string command = "playspace verify " + ShellWord(name.starts_with('-') ? "./" + name : name);
  for (const std::string& setting : arguments.settings) command += " --set " + ShellWord(setting);
  if (!arguments.scene.empty()) command += " --scene " + ShellWord(WordOfPath(arguments.scene));
  return command + " --bless";
}

void PrintResult(const CaseResult& result, const Arguments& arguments) {
  constexpr auto kWords = std::to_array({"FAILED   ", "ERROR    ", "blessed  ", "ok       "});
  std::cout << kWords.at(static_cast<std::size_t>(result.outcome))
            << Printable(WordOfPath(result.folder));
  const std::optional<Verdict>& verdict = result.verdict;
  if (verdict) {
    std::cout << " (" << Plural(verdict->run.ticks, "tick") << ", "
              << Plural(verdict->run.expectations, "expectation") << ")";
  }
  std::cout << std::endl;
  if (result.outcome == Outcome::kError) {
    FailWith({result.account});
    return;
  }
  std::cout << Printable(result.account);
  if (verdict && (verdict->divergence || !verdict->different_stretches.empty())) {
    std::cout << (verdict->run.passed() ? "  if the change is meant: "
                                        : "  if the change is meant, mend the above and then: ")
              << Printable(BlessCommand(result.folder, arguments)) << '\n';
  }
  if (arguments.bless && result.outcome == Outcome::kFailed) {
    std::cout << "  not blessed: blessing never changes an expectation\n";
  }
  std::cout << std::flush;
}

ExitStatus PrintTotals(const std::vector<CaseResult>& results) {
  const auto count = [&](Outcome outcome) {
    return std::count_if(results.begin(), results.end(),
                         [&](const CaseResult& result) { return result.outcome == outcome; });
  };
  const auto failed = count(Outcome::kFailed);
  const auto errors = count(Outcome::kError);
  std::cout << Plural(std::ssize(results), "case") << ": " << std::ssize(results) - failed - errors
            << " ok, " << failed << " failed";
  if (errors > 0) std::cout << ", " << errors << " could not be run";
  std::cout << '\n';
  return errors > 0 ? kBadInput : failed > 0 ? kRegression : kSuccess;
}

}  // namespace

ExitStatus VerifyCommand(const Arguments& arguments) {
  const Result<Shard> shard = ParseShard(arguments.shard);
  if (!shard) return FailWith(shard.error());
  ProgressLine line("verifying");
  const auto results = VerifyCases(
      arguments.paths, {.verify = {arguments.settings, arguments.tolerance, arguments.bless,
                                   line.callback(), arguments.scene, arguments.anchor},
                        .jobs = arguments.jobs,
                        .shard = *shard,
                        .junit = arguments.junit,
                        .report = arguments.report,
                        .on_result = [&](const CaseResult& result) {
                          line.Clear();
                          PrintResult(result, arguments);
                        }});
  line.Clear();
  if (!results) return FailWith(results.error());
  PrintWritten(arguments.report);
  return PrintTotals(*results);
}

ExitStatus MergeCommand(const Arguments& arguments) {
  const auto results = MergeShards(arguments.paths, arguments.junit);
  if (!results) return FailWith(results.error());
  for (const CaseResult& result : *results) PrintResult(result, arguments);
  return PrintTotals(*results);
}

}  // namespace playspace::cli
