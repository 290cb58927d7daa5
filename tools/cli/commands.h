// The subcommands. Each is one call of the public interface, and some printing.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>
#include "playspace/bench.h"
#include "playspace/explore.h"
#include "playspace/harness.h"

namespace playspace::cli {

using Path = std::filesystem::path;

enum ExitStatus : int { kSuccess = 0, kRegression = 1, kBadInput = 2 };

// Everything that the command line can say. Each subcommand reads its own part.
struct Arguments {
  std::vector<std::string> paths;
  std::string output;
  std::string mapping;
  std::optional<std::string> spawn;
  std::vector<std::string> settings;
  std::optional<std::string> rate;
  std::string trace;
  std::string events;
  std::string report;
  std::string junit;
  std::string scene;
  std::string audio;
  std::string against;
  std::string shard = "1/1";
  int jobs = 0;
  TimeRange range;
  std::vector<std::string> motion;
  ExploreOptions explore;
  BenchOptions bench;
  std::optional<double> tolerance;
  std::optional<double> seconds;
  bool json = false;
  bool bless = false;
};

// Prints the error.
ExitStatus Refuse(const Error& error);
// What --spawn, --set and --rate say.
Result<SceneOptions> SceneOptionsOf(const Arguments& arguments);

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
ExitStatus NarrativeCommand(const Arguments& arguments);

}  // namespace playspace::cli
