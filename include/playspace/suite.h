// Many cases at once: on all cores, split between machines, and joined again.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "playspace/harness.h"

namespace playspace {

struct CaseResult {
  enum class Outcome : std::uint8_t { kFailed, kError, kBlessed, kPassed };
  std::filesystem::path folder{};
  Outcome outcome = Outcome::kError;
  std::string account{};             // Lines for a person. For an error, its message.
  double seconds = 0;                // By the clock on the wall.
  std::optional<Verdict> verdict{};  // Not for an error, nor after merging.
};

// The `index`th of `count` parts, counted from 1.
struct Shard {
  int index = 1;
  int count = 1;
};

struct SuiteOptions {
  VerifyOptions verify{};  // Its progress is that of all the cases.
  int jobs = 0;            // 0 is one for each core.
  Shard shard{};
  std::filesystem::path junit{};
  std::filesystem::path report{};
  // Is told each result, in the order of the cases. It and the progress are called one at a time,
  // from any thread.
  std::function<void(const CaseResult&)> on_result{};
};

// Verifies the cases at or below the paths. A case that cannot be run is a result like any other.
Result<std::vector<CaseResult>> VerifyCases(const std::vector<std::filesystem::path>& paths,
                                            const SuiteOptions& options = {});

// Joins the shards' JUnit files, and writes one if `junit` is given. It is an error if a shard is
// missing, is given twice, or is of other cases.
Result<std::vector<CaseResult>> MergeShards(const std::vector<std::filesystem::path>& files,
                                            const std::filesystem::path& junit = {});

}  // namespace playspace
