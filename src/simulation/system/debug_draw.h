// Collects the debug shapes that the systems draw. Poses and sizes are in metres in the world.
#pragma once

#include <string>
#include <vector>

#include "playspace/drawing.h"
#include "simulation/math/pose.h"
#include "simulation/system/palette.h"

namespace playspace {

struct DebugDraw {
  void Add(DebugShape::Kind kind, std::string label, Color color, const Pose& pose,
           const Vec3& size);
  void Sphere(std::string label, Color color, const Pose& pose, double radius);
  void Box(std::string label, Color color, const Pose& pose, const Vec3& size);
  // `low` and `high` are the centres of the capsule's round ends.
  void Capsule(std::string label, Color color, const Vec3& low, const Vec3& high, double radius);
  void Line(std::string label, Color color, const Vec3& from, const Vec3& to);
  void Mesh(std::string label, Color color, const Pose& pose,
            std::shared_ptr<const Triangles> mesh);

  std::vector<DebugShape> shapes;
};

}  // namespace playspace
