// What each system draws itself on.
#pragma once

#include <string>
#include <vector>

#include "math/pose.h"
#include "playspace/drawing.h"

namespace playspace {

using Color = std::uint32_t;

constexpr Color WithAlpha(Color color, std::uint8_t alpha) { return (color & ~0xffU) | alpha; }

struct Sketch {
  void Add(DebugShape::Kind kind, std::string label, Color color, const Pose& pose,
           const Vec3& size);
  void Sphere(std::string label, Color color, const Pose& pose, double radius);
  void Box(std::string label, Color color, const Pose& pose, const Vec3& size);
  // Between the centres of its round ends.
  void Capsule(std::string label, Color color, const Vec3& low, const Vec3& high, double radius);
  void Line(std::string label, Color color, const Vec3& from, const Vec3& to);
  void Mesh(std::string label, Color color, const Pose& pose,
            std::shared_ptr<const Triangles> mesh);

  std::vector<DebugShape> shapes;
};

}  // namespace playspace
