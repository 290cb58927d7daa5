// The shapes of loose things. Each is a core with a radius round it: even a box has slightly round
// edges, so that two things at rest are apart at their cores and have a clear normal.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "math/pose.h"
#include "physics/triangle.h"
#include "playspace/drawing.h"

namespace playspace {

// A flat, convex run of points. One or two are allowed.
struct Polygon {
  static constexpr int kCapacity = 40;

  void Add(const Vec3& point) {
    if (count < kCapacity) points[count++] = point;
  }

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

  // Becomes `whole`, of which it is a copy, scaled about the middle of its bounds.
  void Stretch(const Convex& whole, const Vec3& scale);

  // The core's farthest point, and its face, edge or point that looks most that way.
  Vec3 Support(const Vec3& direction) const;
  void Face(const Vec3& direction, Polygon& face) const;

  double radius() const { return radius_; }
  const Bounds& bounds() const { return bounds_; }
  double volume() const { return volume_; }
  const Vec3& centre() const { return centre_; }
  // Of one kilogram, about the axes through its centre. A hull counts as its bounding box.
  const Vec3& inertia() const { return inertia_; }
  // Of a box or a hull, without its rounding.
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
  double cylinder_radius_ = 0;  // Round the line between its two corners.
  double radius_ = 0;
  Bounds bounds_;
  double volume_ = 0;
  Vec3 centre_;
  Vec3 inertia_;
};

// Something convex in the world: a shape at a pose, or a point, line or triangle with a radius.
struct Placed {
  Placed(const Convex& convex, const Pose& at)
      : shape(&convex), pose(at), radius(convex.radius()) {}
  explicit Placed(const Capsule& capsule);
  explicit Placed(const Triangle& triangle);

  Vec3 Support(const Vec3& direction) const;
  void Face(const Vec3& direction, Polygon& face) const;
  Vec3 Centre() const;
  Placed Moved(const Vec3& by) const;

  const Convex* shape = nullptr;
  Pose pose;  // Without a shape, it only shifts the points.
  std::array<Vec3, 3> points;
  int count = 0;
  Vec3 normal;  // Of a triangle.
  double radius = 0;
};

}  // namespace playspace
