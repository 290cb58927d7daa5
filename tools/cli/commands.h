// The subcommands. Each is one call of the public interface, and some printing.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>
#include "paths.h"
#include "playspace/bench.h"
#include "playspace/explore.h"
#include "playspace/harness.h"

namespace playspace::cli {

enum ExitStatus : int { kSuccess = 0, kRegression = 1, kBadInput = 2 };

// Everything that the command line can say. Each subcommand reads its own part.
struct Arguments {
  std::string program = "playspace";  // As advice names it.
  Rules rules;                        // The program's own, or those of `library`.
  Path library;
  bool check_rules = false;
  std::vector<Path> paths;
  Path output;
  Path mapping;
  std::optional<std::string> spawn;
  std::vector<std::string> settings;
  std::optional<std::string> rate;
  Path trace;
  Path item_trace;
  Path events;
  Path report;
  Path junit;
  Path scene;
  Path audio;
  Path against;
  std::vector<std::string> game;  // The words after "--".
  double grace = 30;
  std::string shard = "1/1";
  int jobs = 0;
  TimeRange range;
  std::vector<Path> motion;
  ExploreOptions explore;
  BenchOptions bench;
  std::optional<double> tolerance;
  std::optional<double> anchor;
  std::optional<double> seconds;
  bool json = false;
  bool bless = false;
  bool compact = false;
};

// Prints the error, and returns kBadInput.
ExitStatus FailWith(const Error& error);
// What --spawn, --set and --rate say.
Result<SceneOptions> SceneOptionsOf(const Arguments& arguments);

// " --rules LIBRARY" for advice, or nothing.
std::string RulesOption(const Arguments& arguments);

ExitStatus RunCommand(const Arguments& arguments);
ExitStatus BenchCommand(const Arguments& arguments);
ExitStatus ImportCommand(const Arguments& arguments);
ExitStatus ExportCommand(const Arguments& arguments);
ExitStatus InfoCommand(const Arguments& arguments);
ExitStatus NewCommand(const Arguments& arguments);
ExitStatus VerifyCommand(const Arguments& arguments);
ExitStatus DiffCommand(const Arguments& arguments);
ExitStatus CutCommand(const Arguments& arguments);
ExitStatus MergeCommand(const Arguments& arguments);
ExitStatus ExploreCommand(const Arguments& arguments);
ExitStatus RecordCommand(const Arguments& arguments);
ExitStatus RecordGameCommand(const Arguments& arguments);
ExitStatus PlayCommand(const Arguments& arguments);
ExitStatus NarrativeCommand(const Arguments& arguments);

}  // namespace playspace::cli
