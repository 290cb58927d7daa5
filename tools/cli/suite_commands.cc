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
  std::string command =
      arguments.program + " verify " + ShellWord(name.starts_with('-') ? "./" + name : name);
  for (const std::string& setting : arguments.settings) command += " --set " + ShellWord(setting);
  if (!arguments.scene.empty()) command += " --scene " + ShellWord(WordOfPath(arguments.scene));
  return command + RulesOption(arguments) + " --bless";
}

void PrintResult(const CaseResult& result, const Arguments& arguments) {
  std::cout << Summarize(result, arguments.bless, BlessCommand(result.folder, arguments))
            << std::flush;
  if (result.outcome == CaseResult::Outcome::kError) FailWith({result.account});
}

ExitStatus PrintTotals(const std::vector<CaseResult>& results) {
  std::cout << Summarize(results);
  return static_cast<ExitStatus>(ExitStatusOf(results));
}

}  // namespace

ExitStatus VerifyCommand(const Arguments& arguments) {
  const Result<Shard> shard = ParseShard(arguments.shard);
  if (!shard) return FailWith(shard.error());
  ProgressLine line("verifying");
  const auto results = VerifyCases(
      arguments.paths,
      {.verify = {arguments.settings, arguments.tolerance, arguments.bless, line.callback(),
                  arguments.scene, arguments.anchor, arguments.rules, arguments.check_rules},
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
