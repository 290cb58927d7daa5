// How near the parts of a solved structure are to tipping.
#pragma once

#include "simulation/base/limits.h"
#include "simulation/stacking/structure.h"

namespace playspace {

// The convex hull, as seen from above, of the points that something stands on.
class SupportPolygon {
 public:
  // Of the patches under one member.
  void Enclose(const Structure& structure, const Member& member);
  // Of `points`, which it reorders.
  void Enclose(std::vector<Vec3>& points);

  // How far inside it a point is, in metres. Negative outside.
  double Margin(const Vec3& point) const;
  // The least tilt, in radians, that takes a centre of mass over an edge. Zero outside.
  double TippingAngle(const Vec3& centre) const;

 private:
  std::vector<Vec3> points_;
  std::vector<Vec3> corners_;
};

struct Balance {
  double margin = kMaxCoordinate;
  double angle = kPi / 2;
  int member = -1;  // The lowest of the part that has the least margin.
};

// Whether the member can tip by itself: it stands on something, and is not strapped to it.
inline bool CanTip(const Member& member) {
  return member.patch_count > 0 && member.strapped_to < 0;
}

// For each member, the lowest one under it, by way of the greatest shares. It may be the member.
void FindBases(const Structure& structure, std::vector<int>& bases);

// The members that rest on `base`, directly or not, and itself.
std::vector<bool> PartAbove(const Structure& structure, int base);

// The worst of those members, each by itself under its load, and each as one with all that it
// bears.
Balance BalanceAbove(const Structure& structure, int base);

}  // namespace playspace
