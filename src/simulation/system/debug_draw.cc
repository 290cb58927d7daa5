#include "simulation/system/debug_draw.h"

namespace playspace {

using Kind = DebugShape::Kind;

void DebugDraw::Add(Kind kind, std::string label, Color color, const Pose& pose, const Vec3& size) {
  shapes.push_back({kind, std::move(label), color, ToPublic(pose), ToPublic(size)});
}

void DebugDraw::Sphere(std::string label, Color color, const Pose& pose, double radius) {
  Add(Kind::kSphere, std::move(label), color, pose, Vec3::Constant(2 * radius));
}

void DebugDraw::Box(std::string label, Color color, const Pose& pose, const Vec3& size) {
  Add(Kind::kBox, std::move(label), color, pose, size);
}

void DebugDraw::Capsule(std::string label, Color color, const Vec3& low, const Vec3& high,
                        double radius) {
  const Quat rotation = RotationBetween(Vec3::UnitY(), UnitOr(high - low, Vec3::UnitY()));
  Add(Kind::kCapsule, std::move(label), color, {(low + high) / 2, rotation},
      {2 * radius, (high - low).norm() + 2 * radius, 2 * radius});
}

void DebugDraw::Line(std::string label, Color color, const Vec3& from, const Vec3& to) {
  Add(Kind::kLine, std::move(label), color, {from}, to - from);
}

void DebugDraw::Mesh(std::string label, Color color, const Pose& pose,
                     std::shared_ptr<const Triangles> mesh) {
  Add(Kind::kMesh, std::move(label), color, pose, Vec3::Ones());
  shapes.back().mesh = std::move(mesh);
}

}  // namespace playspace
