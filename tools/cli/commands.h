// The subcommands. Each is one call of the public interface, and some printing.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace playspace::cli {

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
  std::optional<double> tolerance;
  bool json = false;
  bool bless = false;
};

ExitStatus RunCommand(const Arguments& arguments);
ExitStatus ImportCommand(const Arguments& arguments);
ExitStatus ExportCommand(const Arguments& arguments);
ExitStatus InfoCommand(const Arguments& arguments);
ExitStatus NewCommand(const Arguments& arguments);
ExitStatus VerifyCommand(const Arguments& arguments);
ExitStatus DiffCommand(const Arguments& arguments);

}  // namespace playspace::cli
