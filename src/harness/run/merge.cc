#include <absl/strings/str_join.h>
#include <fmt/format.h>

#include <map>

#include "harness/cases/case_file.h"
#include "harness/run/junit.h"
#include "simulation/base/text.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

constexpr int kMissingShardsListed = 10;

Status CheckNoneMissing(const std::map<int, Path>& shards, int count) {
  const auto missing = count - std::ssize(shards);
  if (missing == 0) return {};
  std::vector<std::string> listed;
  for (int index = 1; std::ssize(listed) < std::min<std::int64_t>(missing, kMissingShardsListed);
       ++index) {
    if (!shards.contains(index)) listed.push_back(fmt::format("{}/{}", index, count));
  }
  return Error{fmt::format("{} missing: {}{}", Count(missing, "shard"), absl::StrJoin(listed, ", "),
                           missing > kMissingShardsListed ? " and more" : "")};
}

}  // namespace

Result<std::vector<CaseResult>> MergeShards(const std::vector<Path>& files, const Path& junit) {
  if (files.empty()) return Error{"there is no shard to merge"};
  SuiteRecord all;
  int count = 0;
  std::map<int, Path> shards;
  for (const Path& file : files) {
    PS_TRY(CheckDifferentFiles(junit, file));
    PS_ASSIGN(const SuiteRecord suite, ReadJunit(file));
    if (shards.empty()) {
      all = {{}, suite.corpus, suite.corpus_size};
      count = suite.shard.count;
    } else if (suite.shard.count != count) {
      return FileError(
          file, fmt::format("is one of {}, and {} is one of {}", Count(suite.shard.count, "shard"),
                            PathText(files[0]), count));
    } else if (suite.corpus != all.corpus) {
      return FileError(file, "is a shard of other cases than " + PathText(files[0]));
    }
    if (const auto [other, is_new] = shards.emplace(suite.shard.index, file); !is_new) {
      return FileError(file, fmt::format("is shard {}/{}, and so is {}", suite.shard.index, count,
                                         PathText(other->second)));
    }
    all.results.insert(all.results.end(), suite.results.begin(), suite.results.end());
  }
  PS_TRY(CheckNoneMissing(shards, count));
  if (all.results.size() != all.corpus_size) {
    return Error{fmt::format("the shards have {} for {}", Count(std::ssize(all.results), "result"),
                             Count(static_cast<std::int64_t>(all.corpus_size), "case"))};
  }
  std::stable_sort(all.results.begin(), all.results.end(),
                   [](const CaseResult& a, const CaseResult& b) { return a.folder < b.folder; });
  if (!junit.empty()) PS_TRY(WriteWholeFile(junit, JunitText(all)));
  return all.results;
}

}  // namespace playspace
