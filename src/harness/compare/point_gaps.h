// How far apart two runs have their feet, heads, hands, items and drones.
#pragma once

#include <map>
#include <vector>

#include "harness/compare/tick_record.h"

namespace playspace {

struct PointGap {
  std::string field;  // Such as "pawns[0].body.feet".
  std::string name;   // Of the pawn, item or drone.
  Vec3 first;
  Vec3 second;
  double metres = 0;
};

// A pawn, an item or a drone that only one of the runs has.
struct LonePoint {
  std::string name;
  bool in_first = false;
  Vec3 position;
};

class PointGaps {
 public:
  explicit PointGaps(double tolerance) : tolerance_(tolerance) {}

  // Looks at what has changed in either run since the last call. Both must be `sampled`.
  void Update(TickRecord& first, TickRecord& second);
  // Takes it that the items are meant to be as far apart as they are now, as after an edit.
  void ExcuseItems(TickRecord& first, TickRecord& second);

  // Those of the last update that are over the tolerance.
  const std::vector<PointGap>& gaps() const { return gaps_; }
  // Whether it found anything with a position that only one of the runs has.
  bool unmatched() const { return unmatched_; }
  const std::vector<LonePoint>& lone() const { return lone_; }

 private:
  void Compare(const StatePart& first, const StatePart& second, double allowed);

  double tolerance_;
  std::map<std::string, Vec3, std::less<>> excused_;  // By an item's name: second less first.
  std::vector<PointGap> gaps_;
  std::vector<LonePoint> lone_;
  bool unmatched_ = false;
};

}  // namespace playspace
