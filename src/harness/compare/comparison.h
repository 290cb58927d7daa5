// Finds where two runs part, a tick at a time.
#pragma once

#include <cstdint>
#include <optional>

#include <memory>
#include "core/field_table.h"
#include "core/file.h"
#include "playspace/harness.h"
#include "world/scene_facts.h"

namespace playspace {

// One tick of a run: live, or from a baseline or a trace.
class TickRecord {
 public:
  virtual ~TickRecord() = default;
  // Made only when asked for, since most ticks are settled by their hashes.
  virtual Row Values() = 0;

  std::int64_t tick = 0;
  double time = 0;
  std::uint64_t hash = 0;
  bool rounded = false;  // To millionths.
};

class TickReader : public TickRecord {
 public:
  // False after the last tick.
  virtual Result<bool> Next() = 0;
  virtual bool is_baseline() const { return false; }
  // Of the scene that it was run in. A trace has none.
  virtual std::vector<SceneFact> facts() const { return {}; }
};

// A case's folder stands for its baseline.
Path RunFile(const Path& path);
Result<std::unique_ptr<TickReader>> OpenRun(const Path& path);

class Comparison {
 public:
  // With a tolerance it compares the feet, head and hands. Without, the hashes.
  explicit Comparison(std::optional<double> tolerance) : tolerance_(tolerance) {}

  // Null for a run that has ended.
  void Add(TickRecord* first, TickRecord* second);
  // Whether more ticks could change the account.
  bool Finished() const { return divergence_ && !seeking_fields_; }
  const std::optional<Divergence>& divergence() const { return divergence_; }

 private:
  void CompareHashes(TickRecord& first, TickRecord& second);
  void ComparePoints(TickRecord& first, TickRecord& second);

  std::optional<double> tolerance_;
  std::optional<Divergence> divergence_;
  bool seeking_fields_ = false;
};

Status CheckTolerance(const std::optional<double>& tolerance);

}  // namespace playspace
