#include "simulation/collision/triangle.h"

#include <limits>

namespace playspace {
namespace {

constexpr double kTouching = 1e-7;
// A move that approaches by less than this is parallel to the surface, apart from rounding.
constexpr double kNoApproach = 1e-9;
constexpr int kMaxSweepSteps = 24;
// Early-outs reject only triangles that are clear by this much, so rounding changes no result.
constexpr double kCullMargin = 1e-5;

constexpr std::size_t Next(std::size_t corner) { return corner == 2 ? 0 : corner + 1; }

struct NearestPair {
  Vec3 on_axis;
  Vec3 on_triangle;
  double squared_distance = std::numeric_limits<double>::infinity();

  void Consider(const Vec3& axis_point, const Vec3& triangle_point) {
    const double squared = (axis_point - triangle_point).squaredNorm();
    if (squared < squared_distance) *this = {axis_point, triangle_point, squared};
  }
};

// Tries the closest points of the capsule's axis and an edge. If the two are parallel, the pair
// nearest the capsule's low end wins.
void ConsiderEdge(const Capsule& capsule, const Vec3& start, const Vec3& end, NearestPair& best) {
  const Vec3 axis = capsule.high - capsule.low;
  const Vec3 edge = end - start;
  const Vec3 offset = capsule.low - start;
  const double axis_axis = Dot(axis, axis);
  const double edge_edge = Dot(edge, edge);
  const double axis_edge = Dot(axis, edge);
  const double axis_offset = Dot(axis, offset);
  const double edge_offset = Dot(edge, offset);
  const double skew = axis_axis * edge_edge - axis_edge * axis_edge;

  double s = 0;
  if (skew > 1e-14 * axis_axis * edge_edge) {
    s = std::clamp((axis_edge * edge_offset - axis_offset * edge_edge) / skew, 0.0, 1.0);
  }
  const double t = std::clamp((axis_edge * s + edge_offset) / edge_edge, 0.0, 1.0);
  if (axis_axis > 0) s = std::clamp((axis_edge * t - axis_offset) / axis_axis, 0.0, 1.0);
  best.Consider(capsule.low + axis * s, start + edge * t);
}

// Whether the capsule stays out of reach outside one edge for the whole move. `off_plane` is its
// axis's least distance from the triangle's plane.
inline bool MissesBeyondEdge(const Capsule& capsule, const Vec3& move, const Triangle& triangle,
                             double off_plane) {
  const double reach = capsule.radius + kCullMargin;
  const double squared_reach = reach * reach - off_plane * off_plane;
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3& inward = triangle.inward[i];
    const double inside = std::max(Dot(inward, capsule.low - triangle.corners[i]),
                                   Dot(inward, capsule.high - triangle.corners[i])) +
                          std::max(0.0, Dot(inward, move));
    if (inside < 0 && inside * inside > squared_reach * inward.squaredNorm()) return true;
  }
  return false;
}

// The gap is a convex function of the fraction, so a step along its tangent never overshoots. The
// steps go on to the first touch and, at an edge, a little farther, since the move may only graze
// the edge.
std::optional<Hit> AdvanceConservatively(const Capsule& capsule, const Vec3& move,
                                         const Triangle& triangle, double max_fraction) {
  std::optional<Hit> touch;
  double fraction = 0;
  for (int step = 1;; ++step) {
    const Contact contact = Separation(capsule.Moved(move * fraction), triangle);
    const double approach = -Dot(contact.normal, move);
    if (approach <= kNoApproach || contact.gap - approach * (1 - fraction) > -kSlop) break;
    const bool last = step == kMaxSweepSteps;
    if (!touch && (contact.gap < kTouching || last)) touch = Hit{contact, fraction, triangle.order};
    if (touch && (contact.on_face || contact.gap < -0.9 * kSlop || last)) return touch;
    fraction += (contact.gap + (touch ? kSlop : 0)) / approach;
    if (!touch && fraction >= max_fraction) break;
  }
  return std::nullopt;
}

}  // namespace

Vec3 NearestOnSegment(const Vec3& point, const Vec3& start, const Vec3& end) {
  const Vec3 along = end - start;
  const double squared_length = along.squaredNorm();
  if (squared_length == 0) return start;
  return start + along * std::clamp(Dot(point - start, along) / squared_length, 0.0, 1.0);
}

Triangle::Triangle(const std::array<Vec3, 3>& corners_in_world)
    : corners(corners_in_world),
      normal((corners[1] - corners[0]).cross(corners[2] - corners[0]).normalized()) {
  for (std::size_t i = 0; i < 3; ++i) {
    inward[i] = normal.cross(corners[Next(i)] - corners[i]);
    bounds.Add(corners[i]);
  }
}

bool Triangle::Covers(const Vec3& point) const {
  return Dot(inward[0], point - corners[0]) >= 0 && Dot(inward[1], point - corners[1]) >= 0 &&
         Dot(inward[2], point - corners[2]) >= 0;
}

Vec3 Triangle::Nearest(const Vec3& point) const {
  if (Covers(point)) return point - normal * Dot(normal, point - corners[0]);
  NearestPair best;
  for (std::size_t i = 0; i < 3; ++i) {
    best.Consider(point, NearestOnSegment(point, corners[i], corners[Next(i)]));
  }
  return best.on_triangle;
}

Contact Separation(const Capsule& capsule, const Triangle& triangle) {
  const double low = Dot(triangle.normal, capsule.low - triangle.corners[0]);
  const double high = Dot(triangle.normal, capsule.high - triangle.corners[0]);
  const double side = low + high >= 0 ? 1 : -1;
  const Vec3 outward = triangle.normal * side;
  const bool low_is_nearer = low * side <= high * side;
  const double clearance = (low_is_nearer ? low : high) * side;

  // The one point of the axis that could be nearest to the face's inside.
  Vec3 over_face = low_is_nearer ? capsule.low : capsule.high;
  if (clearance < 0) {
    over_face = capsule.low + (capsule.high - capsule.low) * (low / (low - high));
  }
  if (triangle.Covers(over_face)) {
    return {over_face - outward * std::max(clearance, 0.0), outward, clearance - capsule.radius,
            true, triangle.actor};
  }

  NearestPair best;
  for (std::size_t i = 0; i < 3; ++i) {
    // An edge that has the whole axis on its inner side cannot be the nearest.
    const Vec3& start = triangle.corners[i];
    if (Dot(triangle.inward[i], capsule.low - start) > 0 &&
        Dot(triangle.inward[i], capsule.high - start) > 0) {
      continue;
    }
    ConsiderEdge(capsule, start, triangle.corners[Next(i)], best);
  }
  const double distance = std::sqrt(best.squared_distance);
  const Vec3 normal = distance > 1e-9 && std::isfinite(distance)
                          ? Vec3((best.on_axis - best.on_triangle) / distance)
                          : outward;
  return {best.on_triangle, normal, distance - capsule.radius, false, triangle.actor};
}

bool MayTouch(const Capsule& capsule, const Triangle& triangle, double margin) {
  const double low = Dot(triangle.normal, capsule.low - triangle.corners[0]);
  const double high = Dot(triangle.normal, capsule.high - triangle.corners[0]);
  const double off_plane = std::max({0.0, std::min(low, high), -std::max(low, high)});
  const Capsule grown{capsule.low, capsule.high, capsule.radius + std::max(margin, 0.0)};
  return off_plane < grown.radius + kCullMargin &&
         !MissesBeyondEdge(grown, Vec3::Zero(), triangle, off_plane);
}

std::optional<Hit> Sweep(const Capsule& capsule, const Vec3& move, const Triangle& triangle,
                         double max_fraction) {
  // Most triangles are dismissed by their plane.
  const double low = Dot(triangle.normal, capsule.low - triangle.corners[0]);
  const double high = Dot(triangle.normal, capsule.high - triangle.corners[0]);
  const double side = low + high >= 0 ? 1 : -1;
  const double gap = std::min(low * side, high * side) - capsule.radius;
  const double closing = std::max(0.0, -side * Dot(triangle.normal, move));
  if (gap - closing > -kSlop || gap - closing * max_fraction > kTouching) return std::nullopt;
  const double off_plane = std::max(0.0, gap + capsule.radius - closing * max_fraction);
  if (MissesBeyondEdge(capsule, move * max_fraction, triangle, off_plane)) return std::nullopt;

  return AdvanceConservatively(capsule, move, triangle, max_fraction);
}

std::optional<Hit> CastRay(const Vec3& from, const Vec3& move, const Triangle& triangle) {
  const double start = Dot(triangle.normal, from - triangle.corners[0]);
  const double end = start + Dot(triangle.normal, move);
  if ((start > 0) == (end > 0)) return std::nullopt;
  const double fraction = start / (start - end);
  const Vec3 point = from + move * fraction;
  // The margin keeps a ray from slipping between two triangles that share an edge.
  if ((triangle.Nearest(point) - point).squaredNorm() > 1e-16) return std::nullopt;
  return Hit{{point, triangle.normal * (start > 0 ? 1 : -1), 0, true, triangle.actor},
             fraction,
             triangle.order};
}

}  // namespace playspace
