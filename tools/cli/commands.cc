#include "commands.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <cmath>
#include <iostream>

#include "print.h"
#include "progress_line.h"

namespace playspace::cli {
namespace {

using Path = std::filesystem::path;

ExitStatus Refuse(const Error& error) {
  std::cerr << "playspace: " << error.message << '\n';
  return kBadInput;
}

// The bar is gone before anything else is printed.
template <class Work>
auto WithProgress(const std::string& label, const Work& work) {
  ProgressLine line(label);
  return work(line.callback());
}

Result<Vector3> ParseSpawn(const std::string& text) {
  const std::vector<std::string> parts = absl::StrSplit(text, ',');
  Vector3 spawn;
  if (parts.size() == 3 && absl::SimpleAtod(parts[0], &spawn.x) &&
      absl::SimpleAtod(parts[1], &spawn.y) && absl::SimpleAtod(parts[2], &spawn.z) &&
      std::isfinite(spawn.x + spawn.y + spawn.z)) {
    return spawn;
  }
  return Error{"--spawn needs three numbers, such as 39,10,1, and was given \"" + text + "\""};
}

template <class Play>
Result<RunSummary> PlayWith(const Arguments& arguments, const Play& play) {
  RunOptions options{
      {{}, arguments.settings}, arguments.mapping, arguments.trace, arguments.events};
  if (arguments.rate) options.scene.settings.push_back("tick_rate=" + *arguments.rate);
  if (arguments.spawn) {
    const Result<Vector3> spawn = ParseSpawn(*arguments.spawn);
    if (!spawn) return spawn.error();
    options.scene.spawn = *spawn;
  }
  return WithProgress(arguments.paths.back(), [&](const Progress& progress) {
    options.progress = progress;
    return play(options);
  });
}

ExitStatus Report(const Result<RunSummary>& run, bool json) {
  if (!run) return Refuse(run.error());
  PrintRemarks(run->notes, run->losses);
  json ? PrintJson(*run) : PrintRun(*run);
  return run->passed() ? kSuccess : kRegression;
}

template <class Read>
ExitStatus Describe(const Arguments& arguments, const Read& read) {
  const Result<RecordingInfo> info =
      WithProgress(arguments.paths[0], [&](const Progress& progress) {
        return read(ReadOptions{arguments.mapping, progress});
      });
  if (!info) return Refuse(info.error());
  PrintRemarks(info->notes, info->losses);
  arguments.json ? PrintJson(*info) : PrintInfo(*info);
  if (!arguments.output.empty()) std::cout << "wrote " << arguments.output << '\n';
  return kSuccess;
}

std::string BlessCommand(const Path& folder, const Arguments& arguments) {
  const std::string name = folder.string();
  std::string command = "playspace verify " + ShellWord(name.starts_with('-') ? "./" + name : name);
  for (const std::string& setting : arguments.settings) command += " --set " + ShellWord(setting);
  return command + " --bless";
}

ExitStatus VerifyOne(const Path& folder, const Arguments& arguments) {
  const Result<Verdict> verdict = WithProgress(folder.string(), [&](const Progress& progress) {
    return VerifyCase(folder, {arguments.settings, arguments.tolerance, arguments.bless, progress});
  });
  if (!verdict) {
    std::cout << "ERROR    " << folder.string() << std::endl;
    return Refuse(verdict.error());
  }
  const RunSummary& run = verdict->run;
  std::cout << (verdict->blessed    ? "blessed  "
                : verdict->passed() ? "ok       "
                                    : "FAILED   ")
            << folder.string() << " (" << Count(run.ticks, "tick") << ", "
            << Count(run.expectations, "expectation") << ")\n";
  for (const std::string& note : run.notes) std::cout << "  note: " << note << '\n';
  if (verdict->divergence) PrintDivergence(*verdict->divergence, "baseline", "now");
  PrintFailures(run);
  if (verdict->divergence) {
    std::cout << (run.passed() ? "  if the change is meant: "
                               : "  if the change is meant, mend the above and then: ")
              << BlessCommand(folder, arguments) << '\n';
  }
  if (arguments.bless && !run.passed())
    std::cout << "  not blessed: blessing never changes an expectation\n";
  std::cout << std::flush;
  return verdict->passed() ? kSuccess : kRegression;
}

}  // namespace

ExitStatus RunCommand(const Arguments& arguments) {
  const std::vector<std::string>& paths = arguments.paths;
  const auto play = [&](const RunOptions& options) {
    return paths.size() == 1 ? RunCase(paths[0], options)
                             : RunRecording(paths[0], paths[1], options);
  };
  return Report(PlayWith(arguments, play), arguments.json);
}

ExitStatus NewCommand(const Arguments& arguments) {
  const std::vector<std::string>& paths = arguments.paths;
  const auto make = [&](const RunOptions& options) {
    return NewCase(paths[0], paths[1], paths[2], options);
  };
  const ExitStatus status = Report(PlayWith(arguments, make), false);
  if (status != kBadInput) {
    std::cout << "made the case; add expectations to " << (Path(paths[0]) / "case.txtpb").string()
              << ", and check it with: playspace verify " << ShellWord(paths[0]) << '\n';
  }
  return status;
}

ExitStatus ImportCommand(const Arguments& arguments) {
  return Describe(arguments, [&](const ReadOptions& options) {
    return Import(arguments.paths[0], arguments.output, options);
  });
}

ExitStatus ExportCommand(const Arguments& arguments) {
  return Describe(arguments, [&](const ReadOptions& options) {
    return Export(arguments.paths[0], arguments.output, options);
  });
}

ExitStatus InfoCommand(const Arguments& arguments) {
  return Describe(arguments,
                  [&](const ReadOptions& options) { return Inspect(arguments.paths[0], options); });
}

ExitStatus VerifyCommand(const Arguments& arguments) {
  std::vector<Path> cases;
  for (const std::string& path : arguments.paths) {
    const Result<std::vector<Path>> found = FindCases(path);
    if (!found) return Refuse(found.error());
    cases.insert(cases.end(), found->begin(), found->end());
  }
  std::array<int, 3> counts{};
  for (const Path& folder : cases) ++counts.at(VerifyOne(folder, arguments));
  std::cout << Count(std::ssize(cases), "case") << ": " << counts[kSuccess] << " ok, "
            << counts[kRegression] << " failed";
  if (counts[kBadInput] > 0) std::cout << ", " << counts[kBadInput] << " could not be run";
  std::cout << '\n';
  return counts[kBadInput] > 0 ? kBadInput : counts[kRegression] > 0 ? kRegression : kSuccess;
}

ExitStatus DiffCommand(const Arguments& arguments) {
  const auto divergence = DiffRuns(arguments.paths[0], arguments.paths[1], arguments.tolerance);
  if (!divergence) return Refuse(divergence.error());
  if (!divergence->has_value()) {
    std::cout << (arguments.tolerance ? "the runs agree to within the tolerance\n"
                                      : "the runs are identical\n");
    return kSuccess;
  }
  std::cout << "the runs differ\n";
  PrintDivergence(**divergence, arguments.paths[0], arguments.paths[1]);
  return kRegression;
}

}  // namespace playspace::cli
