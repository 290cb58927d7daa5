#include "simulation/stacking/balance.h"

#include "simulation/collision/triangle.h"

namespace playspace {
namespace {

Vec3 FromAbove(const Vec3& point) { return {point.x(), 0, point.z()}; }

// Positive if the point is on the inner side of the edge from `a` to `b`.
double Turn(const Vec3& a, const Vec3& b, const Vec3& point) {
  return (b.x() - a.x()) * (point.z() - a.z()) - (b.z() - a.z()) * (point.x() - a.x());
}

// The centre of mass of a part, and the points where it rests on anything else.
Vec3 CutOut(const Structure& structure, const std::vector<bool>& part, std::vector<Vec3>& points) {
  points.clear();
  Vec3 moment;
  double mass = 0;
  for (std::size_t index = 0; index < part.size(); ++index) {
    if (!part[index]) continue;
    const Member& member = structure.members[index];
    moment += member.centre * member.mass;
    mass += member.mass;
    for (const Patch& patch : structure.PatchesUnder(member)) {
      if (patch.lower == Patch::kGround || !part[patch.lower])
        points.insert(points.end(), patch.points.begin(), patch.points.begin() + patch.count);
    }
  }
  return moment / mass;
}

}  // namespace

void SupportPolygon::Enclose(const Structure& structure, const Member& member) {
  points_.clear();
  for (const Patch& patch : structure.PatchesUnder(member))
    points_.insert(points_.end(), patch.points.begin(), patch.points.begin() + patch.count);
  Enclose(points_);
}

// Andrew's monotone chain: one side from left to right, and the other back.
void SupportPolygon::Enclose(std::vector<Vec3>& points) {
  std::sort(points.begin(), points.end(), [](const Vec3& a, const Vec3& b) {
    return std::tuple{a.x(), a.z(), a.y()} < std::tuple{b.x(), b.z(), b.y()};
  });
  corners_.clear();
  for (int side = 0; side < 2 && !points.empty(); ++side) {
    const std::size_t first = corners_.size();
    for (const Vec3& point : points) {
      while (corners_.size() >= first + 2 &&
             Turn(corners_[corners_.size() - 2], corners_.back(), point) <= kSlop * kSlop)
        corners_.pop_back();
      corners_.push_back(point);
    }
    if (corners_.size() > 1) corners_.pop_back();
    std::reverse(points.begin(), points.end());
  }
}

double SupportPolygon::Margin(const Vec3& point) const {
  double distance = kMaxCoordinate;
  bool inside = corners_.size() > 2;
  for (std::size_t i = 0; i < corners_.size(); ++i) {
    const Vec3 a = FromAbove(corners_[i]);
    const Vec3 b = FromAbove(corners_[(i + 1) % corners_.size()]);
    const Vec3 nearest = a == b ? a : NearestOnSegment(FromAbove(point), a, b);
    distance = std::min(distance, (nearest - FromAbove(point)).norm());
    inside = inside && Turn(a, b, point) >= 0;
  }
  return inside ? distance : -distance;
}

double SupportPolygon::TippingAngle(const Vec3& centre) const {
  if (Margin(centre) <= 0) return 0;
  double least = kPi / 2;
  for (std::size_t i = 0; i < corners_.size(); ++i) {
    const Vec3& a = corners_[i];
    const Vec3& b = corners_[(i + 1) % corners_.size()];
    const double inside = Turn(a, b, centre) / FromAbove(b - a).norm();
    least = std::min(least, Atan2(inside, centre.y() - (a.y() + b.y()) / 2));
  }
  return least;
}

void FindBases(const Structure& structure, std::vector<int>& bases) {
  bases.resize(structure.members.size());
  for (auto index = structure.top_down.rbegin(); index != structure.top_down.rend(); ++index) {
    bases[*index] = *index;
    double greatest = -1;
    for (const Patch& patch : structure.PatchesUnder(structure.members[*index])) {
      if (patch.lower == Patch::kGround || patch.share <= greatest) continue;
      greatest = patch.share;
      bases[*index] = bases[patch.lower];
    }
  }
}

std::vector<bool> PartAbove(const Structure& structure, int base) {
  std::vector<bool> part(structure.members.size());
  part[base] = true;
  for (auto index = structure.top_down.rbegin(); index != structure.top_down.rend(); ++index) {
    for (const Patch& patch : structure.PatchesUnder(structure.members[*index])) {
      if (patch.lower != Patch::kGround && part[patch.lower]) part[*index] = true;
    }
  }
  return part;
}

Balance BalanceAbove(const Structure& structure, int base) {
  const std::vector<bool> stack = PartAbove(structure, base);
  Balance worst;
  SupportPolygon polygon;
  std::vector<Vec3> points;
  for (const int index : structure.top_down) {
    const Member& member = structure.members[index];
    if (!stack[index] || !CanTip(member)) continue;
    const auto consider = [&](const Vec3& centre) {
      worst.angle = std::min(worst.angle, polygon.TippingAngle(centre));
      const double margin = polygon.Margin(centre);
      if (margin > worst.margin - kSlop) return;
      worst.margin = margin;
      worst.member = index;
    };
    polygon.Enclose(structure, member);
    consider(member.thrust);
    const Vec3 centre = CutOut(structure, PartAbove(structure, index), points);
    polygon.Enclose(points);
    consider(centre);
  }
  return worst;
}

}  // namespace playspace
