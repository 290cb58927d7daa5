// What $PLAYSPACE_XR_OPTIONS asks of the test runtime. docs/test_runtime.md lists the words.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "playspace/result.h"

namespace playspace::test_runtime {

// Times are nanoseconds from the recording's first frame, and are negative during the lead-in.
struct Stretch {
  std::int64_t from = 0;
  std::int64_t to = 0;
};

struct Options {
  double rate = 90;
  double jitter = 0;  // Seconds, either way.
  double drop = 0;    // The share of frames.
  double lead_in = 1.5;
  std::string controller = "touch";
  std::set<std::string, std::less<>> switches;
  std::multimap<std::string, Stretch, std::less<>> faults;

  bool Has(std::string_view name) const { return switches.contains(name); }
  std::vector<Stretch> All(std::string_view fault) const;
  // Null while the fault is not on.
  const Stretch* During(std::string_view fault, std::int64_t time) const;
};

Result<Options> ParseOptions(std::string_view text);

}  // namespace playspace::test_runtime
