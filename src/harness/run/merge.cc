#include <map>

#include "core/concat.h"
#include "core/text.h"
#include "core/try.h"
#include "replay/junit.h"

namespace playspace {
namespace {

constexpr int kMissingShardsListed = 10;

Status CheckNoneMissing(const std::map<int, Path>& shards, int count) {
  const auto missing = count - std::ssize(shards);
  if (missing == 0) return {};
  std::string list;
  for (int index = 1, listed = 0; listed < std::min<std::int64_t>(missing, kMissingShardsListed);
       ++index) {
    if (!shards.contains(index)) list += Concat(listed++ == 0 ? "" : ", ", index, "/", count);
  }
  return Error{Concat(Count(missing, "shard"), " missing: ", list,
                      missing > kMissingShardsListed ? " and more" : "")};
}

}  // namespace

Result<std::vector<CaseResult>> MergeShards(const std::vector<Path>& files, const Path& junit) {
  if (files.empty()) return Error{"there is no shard to merge"};
  SuiteRecord all;
  int count = 0;
  std::map<int, Path> shards;
  for (const Path& file : files) {
    if (SameFile(file, junit)) {
      return FileError(junit, "is also an input; choose another name for the output");
    }
    PS_ASSIGN(const SuiteRecord suite, ReadJunit(file));
    if (shards.empty()) {
      all = {{}, suite.corpus, suite.corpus_size};
      count = suite.shard.count;
    } else if (suite.shard.count != count) {
      return FileError(file, Concat("is one of ", Count(suite.shard.count, "shard"), ", and ",
                                    PathText(files[0]), " is one of ", count));
    } else if (suite.corpus != all.corpus) {
      return FileError(file, "is a shard of other cases than " + PathText(files[0]));
    }
    if (const auto [other, is_new] = shards.emplace(suite.shard.index, file); !is_new) {
      return FileError(file, Concat("is shard ", suite.shard.index, "/", count, ", and so is ",
                                    PathText(other->second)));
    }
    all.results.insert(all.results.end(), suite.results.begin(), suite.results.end());
  }
  PS_TRY(CheckNoneMissing(shards, count));
  if (all.results.size() != all.corpus_size) {
    return Error{Concat("the shards have ", Count(std::ssize(all.results), "result"), " for ",
                        Count(static_cast<std::int64_t>(all.corpus_size), "case"))};
  }
  std::stable_sort(all.results.begin(), all.results.end(),
                   [](const CaseResult& a, const CaseResult& b) { return a.folder < b.folder; });
  if (!junit.empty()) PS_TRY(WriteWholeFile(junit, JunitText(all)));
  return all.results;
}

}  // namespace playspace
