// Generated levels that are as dense as scanned rooms. Each is one mesh, whose floor comes first.
#pragma once

#include "playspace/command.h"
#include "simulation/math/elementary.h"
#include "simulation/math/random.h"

namespace playspace {

// Adds a sheet of quads, whose corners `corner` gives by row and column.
void AddSheet(Shape& mesh, std::uint32_t rows, std::uint32_t columns, const auto& corner) {
  for (std::uint32_t row = 0; row <= rows; ++row) {
    for (std::uint32_t column = 0; column <= columns; ++column) {
      const auto at = static_cast<std::uint32_t>(mesh.vertices.size());
      const std::uint32_t above = at - columns - 1;
      mesh.vertices.push_back(corner(row, column));
      if (row > 0 && column > 0)
        mesh.indices.insert(mesh.indices.end(), {at, above, at - 1, at - 1, above, above - 1});
    }
  }
}

// A square floor within plain walls. Its corners are up to `noise` apart in height.
inline Shape ScannedFloor(double width, double cell, double noise) {
  Shape mesh{.kind = Shape::Kind::kMesh};
  Random random(1);
  const auto cells = static_cast<std::uint32_t>(std::lround(width / cell));
  AddSheet(mesh, cells, cells, [&](int row, int column) {
    return Vector3{column * cell - width / 2, random.Between(-noise, noise) / 2,
                   row * cell - width / 2};
  });
  AddSheet(mesh, 1, 4, [&](int row, int column) {
    const auto side = [&](int corner) { return (corner & 2) != 0 ? width / 2 : -width / 2; };
    return Vector3{side(column + 1), row * 3.0, side(column)};
  });
  return mesh;
}

// A rough boulder of 100,000 triangles, 1.2 m across, in the middle of a small plain room.
inline Shape ScannedProp() {
  constexpr int kRings = 200;
  constexpr int kSegments = 250;
  Shape mesh = ScannedFloor(4, 1, 0);
  Random random(2);
  AddSheet(mesh, kRings, kSegments, [&](int ring, int segment) {
    const double radius = 0.6 + (segment % kSegments == 0 ? 0 : random.Between(-0.001, 0.001));
    const double reach = radius * Sin(kPi * ring / kRings);
    const double heading = 2 * kPi * segment / kSegments;
    return Vector3{reach * Cos(heading), 0.55 - radius * Cos(kPi * ring / kRings),
                   -reach * Sin(heading)};
  });
  return mesh;
}

}  // namespace playspace
