#include "commands.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <cmath>
#include <iostream>

#include "heap_count.h"
#include "playspace/summary.h"
#include "print.h"
#include "progress_line.h"

namespace playspace::cli {
namespace {

// Runs `work` with a progress bar, which is cleared before anything else is printed.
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

// A recording that stands alone where SCENE INPUT is wanted has to carry its scene. A case is a
// folder or its case.txtpb, so the two cannot be confused.
bool NamesRecording(const Path& path) {
  std::error_code unknown;
  return path.extension() == ".psrec" && !std::filesystem::is_directory(path, unknown);
}

template <class Play>
Result<RunSummary> PlayWith(const Arguments& arguments, const Play& play) {
  const Result<SceneOptions> scene = SceneOptionsOf(arguments);
  if (!scene) return scene.error();
  RunOptions options{*scene, arguments.mapping, arguments.trace, arguments.events,
                     arguments.report};
  options.item_trace = arguments.item_trace;
  options.compact = arguments.compact;
  options.rules = arguments.rules;
  options.check_rules = arguments.check_rules;
  return WithProgress(WordOfPath(arguments.paths.back()), [&](const Progress& progress) {
    options.progress = progress;
    return play(options);
  });
}

ExitStatus Report(const Result<RunSummary>& run, bool json) {
  if (!run) return FailWith(run.error());
  PrintNotesAndLosses(run->notes, run->losses);
  if (json) PrintJson(*run);
  if (!json) std::cout << Summarize(*run);
  return run->passed() ? kSuccess : kRegression;
}

template <class Read>
ExitStatus Describe(const Arguments& arguments, const Read& read) {
  const Result<RecordingInfo> info =
      WithProgress(WordOfPath(arguments.paths[0]), [&](const Progress& progress) {
        return read(ReadOptions{arguments.mapping, progress});
      });
  if (!info) return FailWith(info.error());
  PrintNotesAndLosses(info->notes, info->losses);
  arguments.json ? PrintJson(*info) : PrintInfo(*info);
  PrintWritten(arguments.output);
  return kSuccess;
}

template <class Make>
ExitStatus MakeCaseWith(const Arguments& arguments, const Make& make) {
  const ExitStatus status = Report(PlayWith(arguments, make), false);
  if (status == kBadInput) return status;
  const Path& folder = arguments.paths[0];
  std::cout << "made the case; add expectations to " << Printable(WordOfPath(folder / "case.txtpb"))
            << ", and check it with: " << arguments.program << " verify "
            << ShellWord(WordOfPath(folder)) << RulesOption(arguments) << '\n';
  return status;
}

}  // namespace

ExitStatus FailWith(const Error& error) {
  std::cerr << "playspace: " << Printable(error.message) << '\n';
  return kBadInput;
}

std::string RulesOption(const Arguments& arguments) {
  return arguments.library.empty() ? "" : " --rules " + ShellWord(WordOfPath(arguments.library));
}

Result<SceneOptions> SceneOptionsOf(const Arguments& arguments) {
  SceneOptions options{.settings = arguments.settings};
  if (arguments.rate) options.settings.push_back("tick_rate=" + *arguments.rate);
  if (!arguments.spawn) return options;
  const Result<Vector3> spawn = ParseSpawn(*arguments.spawn);
  if (!spawn) return spawn.error();
  options.spawn = *spawn;
  return options;
}

ExitStatus RunCommand(const Arguments& arguments) {
  const std::vector<Path>& paths = arguments.paths;
  const auto play = [&](const RunOptions& options) {
    return paths.size() == 1 && !NamesRecording(paths[0])
               ? RunCase(paths[0], options)
               : RunRecording(paths[0], paths.back(), options);
  };
  const ExitStatus status = Report(PlayWith(arguments, play), arguments.json);
  if (status != kBadInput && !arguments.json) PrintWritten(arguments.report);
  return status;
}

ExitStatus BenchCommand(const Arguments& arguments) {
  const std::vector<Path>& paths = arguments.paths;
  const Result<SceneOptions> scene = SceneOptionsOf(arguments);
  if (!scene) return FailWith(scene.error());
  BenchOptions options = arguments.bench;
  options.scene = *scene;
  options.mapping = arguments.mapping;
  options.allocations = HeapAllocations;
  options.trace_events = arguments.trace;
  options.against = arguments.against;
  options.rules = arguments.rules;
  const Result<Benchmark> bench =
      WithProgress(WordOfPath(paths.back()), [&](const Progress& progress) {
        options.progress = progress;
        return paths.size() == 1 && !NamesRecording(paths[0])
                   ? BenchCase(paths[0], options)
                   : BenchRecording(paths[0], paths.back(), options);
      });
  if (!bench) return FailWith(bench.error());
  PrintNotesAndLosses(bench->notes, bench->losses);
  if (arguments.json) {
    std::cout << BenchJson(*bench);
  } else {
    PrintBenchmark(*bench);
    PrintWritten(arguments.trace);
  }
  return bench->passed() ? kSuccess : kRegression;
}

ExitStatus NewCommand(const Arguments& arguments) {
  const std::vector<Path>& paths = arguments.paths;
  if (paths.size() == 2 && !NamesRecording(paths[1])) {
    return FailWith(
        {WordOfPath(paths[1]) + ": is not a .psrec that carries its scene; give DIR SCENE INPUT"});
  }
  return MakeCaseWith(arguments, [&](const RunOptions& options) {
    return NewCase(paths[0], paths[1], paths.back(), options);
  });
}

ExitStatus CutCommand(const Arguments& arguments) {
  const std::vector<Path>& paths = arguments.paths;
  return MakeCaseWith(arguments, [&](const RunOptions& options) {
    return paths.size() == 2 && !NamesRecording(paths[1])
               ? CutCase(paths[0], paths[1], arguments.range, options)
               : CutRecording(paths[0], paths[1], paths.back(), arguments.range, options);
  });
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

ExitStatus DiffCommand(const Arguments& arguments) {
  const std::vector<Path>& paths = arguments.paths;
  const auto result =
      DiffRuns(paths[0], paths[1], {arguments.tolerance, arguments.report, arguments.scene});
  if (!result) return FailWith(result.error());
  const std::optional<Divergence>& divergence = *result;
  std::cout << (divergence ? "the runs differ\n" +
                                 Summarize(*divergence, WordOfPath(paths[0]), WordOfPath(paths[1]))
                : arguments.tolerance ? "the runs agree to within the tolerance\n"
                                      : "the runs are identical\n");
  PrintWritten(arguments.report);
  return divergence ? kRegression : kSuccess;
}

ExitStatus ExploreCommand(const Arguments& arguments) {
  const Result<SceneOptions> scene = SceneOptionsOf(arguments);
  if (!scene) return FailWith(scene.error());
  ExploreOptions options = arguments.explore;
  options.scene = *scene;
  options.motion = arguments.motion;
  options.rules = arguments.rules;
  options.jobs = arguments.jobs;
  options.out = arguments.output;
  options.report = arguments.report;
  const Result<Exploration> exploration = WithProgress("exploring", [&](const Progress& progress) {
    options.progress = progress;
    return Explore(arguments.paths[0], options);
  });
  if (!exploration) return FailWith(exploration.error());
  PrintNotesAndLosses(exploration->notes, {});
  std::cout << Summarize(*exploration);
  PrintWritten(arguments.report);
  if (exploration->findings.empty()) return kSuccess;
  std::cout << (arguments.output.empty()
                    ? "to keep each as a case, add --out DIR"
                    : "each is a case; see them with: " + arguments.program + " verify " +
                          ShellWord(WordOfPath(arguments.output)) + RulesOption(arguments) +
                          " --report findings.html")
            << '\n';
  return kRegression;
}

}  // namespace playspace::cli
