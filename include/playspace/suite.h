// Verifies many cases at once: on several threads, or split into shards for several machines. These
// are the functions behind `playspace verify` and `playspace merge`.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "playspace/harness.h"

namespace playspace {

// The result of verifying one case of a suite.
struct CaseResult {
  // kFailed: the run broke an invariant, missed an expectation or differed from its baseline.
  // kError: the case could not be run.
  // kBlessed: the run passed its checks, and its baseline was rewritten.
  // kPassed: the run passed its checks, and did not differ from its baseline.
  enum class Outcome : std::uint8_t { kFailed, kError, kBlessed, kPassed };
  std::filesystem::path folder{};  // The case's folder.
  Outcome outcome = Outcome::kError;
  // A summary in lines of text for a person. For kError, the error's message.
  std::string account{};
  double seconds = 0;  // The wall-clock time that the case took.
  // The details. Unset for kError, and in results of MergeShards.
  std::optional<Verdict> verdict{};

  // The same as `account`, by a plainer name.
  const std::string& summary() const { return account; }
};

// One of several parts of a suite. The cases are sorted by their paths below the folders given, and
// dealt out to the shards in turn, so every machine splits them in the same way.
struct Shard {
  int index = 1;  // Which shard to run, from 1 to `count`.
  int count = 1;  // The number of shards.
};

// How to verify a suite. An empty path turns its output off.
struct SuiteOptions {
  VerifyOptions verify{};  // Applies to every case. Its `progress` covers all the cases together.
  int jobs = 0;            // The number of threads, or 0 for one per core.
  Shard shard{};           // The default runs every case.
  std::filesystem::path junit{};   // A JUnit XML file to write, which MergeShards can read.
  std::filesystem::path report{};  // An HTML report to write.
  // Optional. Called with each result, in the order of the cases. This and `verify.progress` may be
  // called from any worker thread, but never two calls at once.
  std::function<void(const CaseResult&)> on_result{};
};

// Verifies the cases at or below `paths`, and returns a result for each case of the shard. A case
// that cannot be run gets the outcome kError, and the others go on. The call itself fails if a path
// has no case, an option is invalid, or an output cannot be written.
Result<std::vector<CaseResult>> VerifyCases(const std::vector<std::filesystem::path>& paths,
                                            const SuiteOptions& options = {});

// As `playspace verify` exits: 2 if a case could not be run, or else 1 if one failed, or else 0.
int ExitStatusOf(std::span<const CaseResult> results);

// Reads the JUnit file of every shard, and returns all their results, sorted by folder. Writes a
// combined file if `junit` is not empty. Fails if a file cannot be read or written, or if a shard
// is missing, is given twice, or comes from a different set of cases.
Result<std::vector<CaseResult>> MergeShards(const std::vector<std::filesystem::path>& files,
                                            const std::filesystem::path& junit = {});

}  // namespace playspace
