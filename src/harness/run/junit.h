// Reads and writes JUnit XML. Its properties name the shard and the set of cases, which `merge`
// needs.
#pragma once

#include <string>
#include <vector>

#include "io/files/file.h"
#include "playspace/suite.h"

namespace playspace {

struct SuiteRecord {
  Shard shard;
  std::string corpus;  // A hash of the names of the cases in all the shards.
  std::size_t corpus_size = 0;
  std::vector<CaseResult> results{};
};

std::string JunitText(const SuiteRecord& suite);
Result<SuiteRecord> ReadJunit(const Path& file);

}  // namespace playspace
