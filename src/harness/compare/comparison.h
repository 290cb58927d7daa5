// Finds where two runs diverge, a tick at a time.
#pragma once

#include <optional>

#include "harness/compare/event_differences.h"
#include "harness/compare/point_gaps.h"
#include "playspace/harness.h"

namespace playspace {

class Comparison {
 public:
  // With a tolerance in metres it compares positions. Without one it compares hashes.
  explicit Comparison(std::optional<double> tolerance)
      : tolerance_(tolerance), points_(tolerance.value_or(0)) {}

  // Compares one tick of each run. Pass null for a run that has ended.
  void Add(TickRecord* first, TickRecord* second);
  // Call it once, after the last tick.
  std::optional<Divergence> Finish();

 private:
  void CompareHashes(TickRecord& first, TickRecord& second);
  void ComparePoints(TickRecord& first, TickRecord& second);

  std::optional<double> tolerance_;
  PointGaps points_;
  EventDifferences events_;
  std::optional<Divergence> divergence_;
  bool hashes_parted_ = false;
  bool compact_ = false;
  bool seeking_fields_ = false;
};

// The divergence of two runs of which only one, or the first of the two, has this tick.
Divergence OnlyOneHas(const TickRecord& alone, bool is_first);
Status CheckTolerance(const std::optional<double>& tolerance);

}  // namespace playspace
