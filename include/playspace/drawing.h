// Debug draw: a world as a list of simple shapes, from World::DebugShapes. The HTML report draws
// this list, and an engine can too.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "playspace/transform.h"

namespace playspace {

// An indexed triangle mesh. Triangles are two-sided, so their winding does not matter, and the mesh
// need not be closed.
struct Triangles {
  std::vector<Vector3> vertices{};       // In the mesh's local space, in metres.
  std::vector<std::uint32_t> indices{};  // Indices into `vertices`, three for each triangle.
};

// One shape to draw.
struct DebugShape {
  // A sphere, box, capsule or cylinder is centred on `pose`, and the axis of a capsule or cylinder
  // is the local Y axis. A line starts at `pose`. A mesh is `mesh`, placed at `pose`.
  enum class Kind : std::uint8_t { kSphere, kBox, kCapsule, kCylinder, kLine, kMesh };
  Kind kind = Kind::kSphere;
  std::string label{};      // What the shape shows, such as "player0/head". Labels are not unique.
  std::uint32_t color = 0;  // 0xRRGGBBAA, where an alpha of 0xff is opaque.
  Transform pose{};         // In world space.
  // The full extents along the local axes, in metres: diameters, not radii, and a capsule's height
  // includes its caps. For a line, this is the end point in local space. For a mesh, it is 1, 1, 1.
  Vector3 size{};
  // The triangles of a kMesh, and null for other kinds. They never change, so while the host keeps
  // this pointer it can use the address as the key of a cached copy for rendering.
  std::shared_ptr<const Triangles> mesh{};
};

// Selects which shapes World::DebugShapes returns.
enum class Drawn : std::uint8_t {
  kAll,  // Both kFixed and kMoving.
  // Shapes that are still where the scene put them: static scenery, zones and volumes. This list
  // changes only when a command moves or removes an actor, so a host can cache it.
  kFixed,
  kMoving,  // Everything else, such as pawns, items and movers. Ask for these on every frame.
};
using DebugDrawFilter = Drawn;

}  // namespace playspace
