// Finds the cases of a suite, verifies them one at a time, and words the results. Threads, JUnit
// files and reports are in harness/run, which the plug-ins leave out.
#pragma once

#include <functional>

#include "io/files/file.h"
#include "playspace/suite.h"

namespace playspace {

struct NamedCase {
  std::string name;  // Relative to the path that was searched, so the same on every machine.
  Path folder;
};

// Lists the cases in an order that depends neither on the machine nor on where they are stored.
Result<std::vector<NamedCase>> ListCases(const std::vector<Path>& paths);
CaseResult ResultOfCase(const Path& folder, const VerifyOptions& options);

// The part of VerifyOptions that a host in another language gives.
struct HostVerifyOptions {
  std::vector<std::string> settings{};
  std::optional<double> tolerance{};
  bool bless = false;
  std::string scene{};
  std::optional<double> anchor{};
  bool check_rules = false;
};

// `playspace verify` for a host whose rules are in another language. It runs on the calling thread,
// prints whole lines, and returns the exit status.
int VerifyInHost(const std::vector<std::string>& paths, const HostVerifyOptions& given,
                 const Rules& rules,
                 const std::function<void(const std::string& text, bool is_error)>& print);

}  // namespace playspace
