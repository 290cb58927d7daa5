// Finds where two runs diverge, a tick at a time.
#pragma once

#include <cstdint>
#include <optional>

#include <memory>
#include "io/files/file.h"
#include "playspace/harness.h"
#include "simulation/reflect/field_table.h"
#include "simulation/world/scene_facts.h"

namespace playspace {

// One tick of a run: live, or from a baseline or a trace.
class TickRecord {
 public:
  virtual ~TickRecord() = default;
  // The fields are built only on request, since most ticks are settled by their hashes.
  virtual Row Values() = 0;

  std::int64_t tick = 0;
  double time = 0;
  std::uint64_t hash = 0;
  bool rounded = false;  // Whether the values are rounded to millionths.
};

class TickReader : public TickRecord {
 public:
  // False after the last tick.
  virtual Result<bool> Next() = 0;
  virtual bool is_baseline() const { return false; }
  // The facts of the scene that the run was made in. A trace has none.
  virtual std::vector<SceneFact> facts() const { return {}; }
};

// Returns the baseline in a case's folder. Any other path is returned as it is.
Path RunFile(const Path& path);
Result<std::unique_ptr<TickReader>> OpenRun(const Path& path);

class Comparison {
 public:
  // With a tolerance in metres it compares positions. Without one it compares hashes.
  explicit Comparison(std::optional<double> tolerance) : tolerance_(tolerance) {}

  // Compares one tick of each run. Pass null for a run that has ended.
  void Add(TickRecord* first, TickRecord* second);
  // True once more ticks could not change the result.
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
