#include "simulation/collision/convex.h"

#include "simulation/collision/bullet.h"
#include "simulation/math/matrix.h"

namespace playspace {
namespace {

constexpr double kEdgeRadius = 0.003;
constexpr int kCapCorners = 12;
constexpr int kMostFaceCorners = 16;

double RoundingFor(const Vec3& size) { return std::min(kEdgeRadius, size.minCoeff() / 4); }

Vec3 BoxInertia(const Vec3& size) {
  const Vec3 squared = size.cwiseProduct(size);
  return (Vec3::Constant(squared.sum()) - squared) / 12;
}

}  // namespace

void Convex::AddSide(std::vector<int> corners) {
  Vec3 area;
  for (std::size_t i = 2; i < corners.size(); ++i) {
    const Vec3& first = corners_[corners[0]];
    area += (corners_[corners[i - 1]] - first).cross(corners_[corners[i]] - first);
  }
  if (!IsZero(area)) sides_.push_back({area.normalized(), std::move(corners)});
}

void Convex::Measure() {
  for (const Vec3& corner : corners_) bounds_.Add(corner);
  const Vec3 across(cylinder_radius_, 0, cylinder_radius_);
  bounds_ = Bounds{bounds_.min - across, bounds_.max + across}.Grown(radius_);
  const Vec3 size = bounds_.max - bounds_.min;
  volume_ = size.prod();
  inertia_ = BoxInertia(size);
}

Convex Convex::Box(const Vec3& size) {
  Convex box;
  box.is_box_ = true;
  box.radius_ = RoundingFor(size);
  const Vec3 half = size / 2 - Vec3::Constant(box.radius_);
  for (unsigned i = 0; i < 8; ++i) {
    const auto sign = [i](unsigned bit) { return (i & bit) != 0 ? 1.0 : -1.0; };
    box.corners_.emplace_back(half.x() * sign(1), half.y() * sign(2), half.z() * sign(4));
  }
  for (std::vector<int> side : {std::vector{2, 6, 7, 3},
                                {0, 1, 5, 4},
                                {0, 4, 6, 2},
                                {1, 3, 7, 5},
                                {0, 2, 3, 1},
                                {4, 5, 7, 6}}) {
    box.AddSide(std::move(side));
  }
  box.Measure();
  return box;
}

Convex Convex::Capsule(double radius, double height) {
  Convex capsule;
  capsule.radius_ = radius;
  const double half = std::max(0.0, height / 2 - radius);
  capsule.corners_ = {{0, -half, 0}};
  if (half > 0) capsule.corners_.emplace_back(0, half, 0);
  capsule.Measure();
  capsule.volume_ = kPi * radius * radius * (2 * half + 4 * radius / 3);
  const double round = 0.4 * radius * radius;
  const double along = half * (half + radius) / 3;
  capsule.inertia_ = {round + along, round, round + along};
  return capsule;
}

Convex Convex::Cylinder(double radius, double height) {
  Convex cylinder;
  cylinder.radius_ = RoundingFor({2 * radius, height, 2 * radius});
  cylinder.cylinder_radius_ = radius - cylinder.radius_;
  const double half = height / 2 - cylinder.radius_;
  cylinder.corners_ = {{0, -half, 0}, {0, half, 0}};
  cylinder.Measure();
  cylinder.volume_ = kPi * radius * radius * height;
  const double across = radius * radius / 4 + height * height / 12;
  cylinder.inertia_ = {across, radius * radius / 2, across};
  return cylinder;
}

std::optional<Convex> Convex::Hull(std::span<const Vec3> points) {
  if (points.size() < 4) return std::nullopt;
  Bounds bounds;
  for (const Vec3& point : points) bounds.Add(point);
  if ((bounds.max - bounds.min).minCoeff() <= 0) return std::nullopt;
  btConvexHullComputer computer;
  Convex hull;
  hull.radius_ = computer.compute(points[0].data(), sizeof(Vec3), static_cast<int>(points.size()),
                                  RoundingFor(bounds.max - bounds.min), 0.5);
  for (int i = 0; i < computer.vertices.size(); ++i)
    hull.corners_.push_back(FromBullet(computer.vertices[i]));
  for (int i = 0; i < computer.faces.size(); ++i) {
    const btConvexHullComputer::Edge* first = &computer.edges[computer.faces[i]];
    std::vector<int> side = {first->getSourceVertex()};
    for (const auto* edge = first->getNextEdgeOfFace(); edge != first;
         edge = edge->getNextEdgeOfFace()) {
      side.push_back(edge->getSourceVertex());
    }
    hull.AddSide(std::move(side));
  }
  if (hull.sides_.size() < 4 || !(hull.radius_ > 0)) return std::nullopt;
  hull.Measure();

  const Triangles skin = hull.CoreTriangles();
  const Vec3& apex = hull.corners_[0];
  double volume = 0;
  Vec3 moment;
  for (std::size_t i = 0; i < skin.indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) {
      return Vec3(hull.corners_[skin.indices[i + k]] - apex);
    };
    const double piece = Dot(corner(0), corner(1).cross(corner(2))) / 6;
    volume += piece;
    moment += (corner(0) + corner(1) + corner(2)) * (piece / 4);
  }
  if (!(volume > 0)) return std::nullopt;
  hull.volume_ = volume;
  hull.centre_ = apex + moment / volume;
  return hull;
}

void Convex::Stretch(const Convex& whole, const Vec3& scale) {
  const Vec3 middle = (whole.bounds_.min + whole.bounds_.max) / 2;
  const Vec3 half = whole.bounds_.max - middle;
  const Vec3 scaled = half.cwiseProduct(scale);
  radius_ = std::min(whole.radius_, scaled.minCoeff() / 2);
  const Vec3 core =
      (scaled - Vec3::Constant(radius_)).cwiseQuotient(half - Vec3::Constant(whole.radius_));
  for (std::size_t i = 0; i < corners_.size(); ++i)
    corners_[i] = middle + (whole.corners_[i] - middle).cwiseProduct(core);
  for (std::size_t i = 0; i < sides_.size(); ++i)
    sides_[i].normal = whole.sides_[i].normal.cwiseQuotient(core).normalized();
  cylinder_radius_ = whole.cylinder_radius_ * (core.x() + core.z()) / 2;
  bounds_ = {middle - scaled, middle + scaled};
  for (const int axis : {0, 2}) {
    if (cylinder_radius_ > 0) bounds_.min[axis] = -(bounds_.max[axis] = cylinder_radius_ + radius_);
  }
}

Vec3 Convex::Support(const Vec3& direction) const {
  const Vec3* best = corners_.data();
  double farthest = Dot(*best, direction);
  for (const Vec3& corner : corners_) {
    const double along = Dot(corner, direction);
    if (along <= farthest) continue;
    farthest = along;
    best = &corner;
  }
  if (cylinder_radius_ == 0) return *best;
  return *best + UnitOr({direction.x(), 0, direction.z()}, Vec3::UnitX()) * cylinder_radius_;
}

void Convex::Face(const Vec3& direction, Polygon& face) const {
  face.count = 0;
  face.normal.setZero();
  if (!sides_.empty()) {
    const Side& side =
        *std::max_element(sides_.begin(), sides_.end(), [&](const Side& a, const Side& b) {
          return Dot(a.normal, direction) < Dot(b.normal, direction);
        });
    const std::size_t stride = (side.corners.size() - 1) / kMostFaceCorners + 1;
    for (std::size_t i = 0; i < side.corners.size(); i += stride)
      face.Add(corners_[side.corners[i]]);
    face.normal = side.normal;
    return;
  }
  const Vec3 outward = UnitOr({direction.x(), 0, direction.z()}, Vec3::UnitX()) * cylinder_radius_;
  if (cylinder_radius_ == 0 || std::fabs(direction.y()) < 0.7) {
    for (const Vec3& corner : corners_) face.Add(corner + outward);
    return;
  }
  // A cylinder's cap, as a polygon with one corner at the support point.
  face.normal = {0, std::copysign(1.0, direction.y()), 0};
  const Quat step = RotationAbout(face.normal, 2 * kPi / kCapCorners);
  Vec3 spoke = outward;
  for (int i = 0; i < kCapCorners; ++i, spoke = step * spoke)
    face.Add(corners_[direction.y() > 0 ? 1 : 0] + spoke);
}

Triangles Convex::CoreTriangles() const {
  Triangles triangles;
  for (const Vec3& corner : corners_) triangles.vertices.push_back(ToPublic(corner));
  for (const Side& side : sides_) {
    for (std::size_t i = 2; i < side.corners.size(); ++i) {
      for (const int corner : {side.corners[0], side.corners[i - 1], side.corners[i]})
        triangles.indices.push_back(corner);
    }
  }
  return triangles;
}

PosedShape::PosedShape(const Capsule& capsule)
    : points{capsule.low, capsule.high},
      count(capsule.low == capsule.high ? 1 : 2),
      radius(capsule.radius) {}

PosedShape::PosedShape(const Triangle& triangle)
    : points(triangle.corners), count(3), normal(triangle.normal) {}

Vec3 PosedShape::Support(const Vec3& direction) const {
  if (shape != nullptr) return pose * shape->Support(pose.rotation.conjugate() * direction);
  int best = 0;
  for (int i = 1; i < count; ++i) {
    if (Dot(points[i], direction) > Dot(points[best], direction)) best = i;
  }
  return points[best] + pose.position;
}

void PosedShape::Face(const Vec3& direction, Polygon& face) const {
  if (shape != nullptr) {
    const Mat3 axes = Mat3::AxesOf(pose.rotation);
    shape->Face(axes * direction, face);
    for (int i = 0; i < face.count; ++i)
      face.points[i] = pose.position + axes.Combine(face.points[i]);
    face.normal = axes.Combine(face.normal);
    return;
  }
  const bool back = Dot(normal, direction) < 0;
  face.count = 0;
  for (int i = 0; i < count; ++i) face.Add(points[back ? count - 1 - i : i] + pose.position);
  face.normal = back ? Vec3(-normal) : normal;
}

Vec3 PosedShape::Centre() const {
  if (shape != nullptr) return pose * shape->centre();
  Vec3 sum;
  for (int i = 0; i < count; ++i) sum += points[i];
  return sum / count + pose.position;
}

PosedShape PosedShape::Moved(const Vec3& by) const {
  PosedShape moved = *this;
  moved.pose.position += by;
  return moved;
}

}  // namespace playspace
