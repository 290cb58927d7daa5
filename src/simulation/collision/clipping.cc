#include "simulation/collision/clipping.h"

#include "simulation/math/matrix.h"

namespace playspace {
namespace {

// Points this near to each other, or to a line, add nothing to a manifold.
constexpr double kSamePoint = 1e-4;
// On a face that lies flatter than this slope, the deepest point is only noise.
constexpr double kLeastTilt = 1e-3;

}  // namespace

// Sutherland and Hodgman's algorithm.
void ClipToWindow(Polygon& polygon, std::span<const Vec3> window, const Vec3& axis,
                  Polygon& spare) {
  Polygon* whole = &polygon;
  Polygon* clipped = &spare;
  for (std::size_t edge = 0; edge < window.size() && whole->count > 0; ++edge) {
    const Vec3& corner = window[edge];
    const Vec3 inward = axis.cross(window[edge + 1 == window.size() ? 0 : edge + 1] - corner);
    const Vec3* from = &whole->points[whole->count - 1];
    double from_depth = Dot(*from - corner, inward);
    clipped->count = 0;
    for (int i = 0; i < whole->count; ++i) {
      const Vec3& to = whole->points[i];
      const double depth = Dot(to - corner, inward);
      if ((from_depth >= 0) != (depth >= 0) && (whole->count > 2 || i == 0))
        clipped->Add(*from + (to - *from) * (from_depth / (from_depth - depth)));
      if (depth >= 0) clipped->Add(to);
      from = &to;
      from_depth = depth;
    }
    std::swap(whole, clipped);
  }
  if (whole == &polygon) return;
  polygon.count = whole->count;
  std::copy_n(whole->points.begin(), whole->count, polygon.points.begin());
}

void KeepFourPoints(std::span<const Manifold::Point> points, Manifold& manifold) {
  using Point = Manifold::Point;
  manifold.count = 0;
  const auto keep = [&](const Point& point) { manifold.points[manifold.count++] = point; };
  if (points.size() <= manifold.points.size()) {
    for (const Point& point : points) keep(point);
    return;
  }
  const auto best = [&](const auto& score_of) {
    std::pair<const Point*, double> found{points.data(), score_of(points[0])};
    for (const Point& point : points) {
      if (const double score = score_of(point); score > found.second) found = {&point, score};
    }
    return found;
  };

  // The slant follows no axis, so that it picks a corner of a box and not one of its sides.
  const Vec3 across = Perpendicular(manifold.normal);
  const Vec3 slant = (across * 0.83 + manifold.normal.cross(across) * 0.55) * kLeastTilt;
  const Point& first = *best([&](const Point& p) { return Dot(p.on_first, slant) - p.gap; }).first;
  keep(first);
  const auto [second, length_squared] =
      best([&](const Point& p) { return (p.on_first - first.on_first).squaredNorm(); });
  if (length_squared < kSamePoint * kSamePoint) return;
  keep(*second);
  const Vec3 aside = manifold.normal.cross(second->on_first - first.on_first).normalized();
  for (const double side : {1.0, -1.0}) {
    const auto [farthest, distance] =
        best([&](const Point& p) { return side * Dot(p.on_first - first.on_first, aside); });
    if (distance > kSamePoint) keep(*farthest);
  }
}

}  // namespace playspace
