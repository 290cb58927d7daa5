// The convex shapes of items. Each is a core with a radius round it (a convex radius, or margin).
// Even a box has slightly round edges, so that the cores of two shapes at rest are apart and give a
// clear normal.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "playspace/drawing.h"
#include "simulation/collision/triangle.h"
#include "simulation/math/pose.h"

namespace playspace {

// A planar convex polygon. It may also be a single point or a segment.
struct Polygon {
  static constexpr int kCapacity = 40;

  void Add(const Vec3& point) {
    if (count < kCapacity) points[count++] = point;
  }
  std::span<const Vec3> corners() const { return std::span(points).first(count); }

  std::array<Vec3, kCapacity> points;
  int count = 0;
  Vec3 normal;  // Zero with fewer than three points.
};

class Convex {
 public:
  // Each is centred on its origin, with its axis along Y. A height is the whole height.
  static Convex Box(const Vec3& size);
  static Convex Capsule(double radius, double height);  // A sphere, if it is no higher than wide.
  static Convex Cylinder(double radius, double height);
  // Empty if the points lie in one plane.
  static std::optional<Convex> Hull(std::span<const Vec3> points);

  // Sets this shape to `whole`, scaled about the middle of its bounds. This shape must have started
  // as a copy of `whole`.
  void Stretch(const Convex& whole, const Vec3& scale);

  // The core's support point in a direction, and its supporting face, edge or point. All in the
  // shape's frame.
  Vec3 Support(const Vec3& direction) const;
  void Face(const Vec3& direction, Polygon& face) const;

  bool is_box() const { return is_box_; }
  // Half the size of a box's core.
  const Vec3& box_core() const { return corners_.back(); }
  double radius() const { return radius_; }
  const Bounds& bounds() const { return bounds_; }
  double volume() const { return volume_; }
  // The centre of mass, in the shape's frame.
  const Vec3& centre() const { return centre_; }
  // Moments of inertia per kilogram, about the centre of mass. A hull uses its bounding box's.
  const Vec3& inertia() const { return inertia_; }
  // The core of a box or a hull as triangles, without the radius.
  Triangles CoreTriangles() const;

 private:
  struct Side {
    Vec3 normal;
    std::vector<int> corners;  // Counter-clockwise, seen from outside.
  };

  void AddSide(std::vector<int> corners);
  void Measure();

  std::vector<Vec3> corners_;
  std::vector<Side> sides_;
  bool is_box_ = false;
  double cylinder_radius_ = 0;  // Of a cylinder's core, whose axis joins its two corners.
  double radius_ = 0;
  Bounds bounds_;
  double volume_ = 0;
  Vec3 centre_;
  Vec3 inertia_;
};

// A plane's normal, turned to the side that `seen_from` is on.
inline Vec3 SideFacing(const Vec3& normal, const Vec3& on_plane, const Vec3& seen_from) {
  return normal * std::copysign(1.0, Dot(normal, seen_from - on_plane));
}

// A convex shape in world space: a Convex at a pose, or a point, segment or triangle with a radius.
struct PosedShape {
  PosedShape(const Convex& convex, const Pose& at)
      : shape(&convex), pose(at), radius(convex.radius()) {}
  explicit PosedShape(const Capsule& capsule);
  explicit PosedShape(const Triangle& triangle);

  Vec3 Support(const Vec3& direction) const;
  void Face(const Vec3& direction, Polygon& face) const;
  Vec3 Centre() const;
  PosedShape Moved(const Vec3& by) const;
  // How far the shape is above the plane through `point`. Negative if it reaches through.
  double GapTo(const Vec3& point, const Vec3& unit_normal) const {
    return Dot(Support(-unit_normal) - point, unit_normal) - radius;
  }
  // Only for a Convex.
  Bounds bounds() const { return Transformed(pose, shape->bounds()); }
  bool is_box() const { return shape != nullptr && shape->is_box(); }
  bool is_triangle() const { return count == 3; }

  const Convex* shape = nullptr;
  Pose pose;  // Without a shape, only its position is used, to shift the points.
  std::array<Vec3, 3> points;
  int count = 0;
  Vec3 normal;  // Of a triangle.
  double radius = 0;
};

}  // namespace playspace
