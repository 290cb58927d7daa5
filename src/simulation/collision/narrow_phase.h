// Finds the contact manifold of two convex shapes.
#pragma once

#include <span>

#include "simulation/collision/manifold.h"

namespace playspace {

// Shapes that come this near in a tick get a contact.
inline constexpr double kSpeculativeDistance = 0.01;
// A shape that has sunk less than this into a triangle's plane still rests on its face.
inline constexpr double kFaceSinkDepth = 0.003;

// A shape whose face is tilted beyond this cosine meets a plane only with its lowest point. If that
// hangs past the triangles, it is their edge that meets the face.
inline constexpr double kTiltedFaceCos = 0.95;

// It holds only scratch space.
class NarrowPhase {
 public:
  // Finds speculative contacts. `move` is the first shape's travel in this tick, relative to the
  // second, and `swing` is the most that turning adds to it, in metres. The gaps are measured
  // before the move, so a solver that closes no more than the gaps cannot tunnel at any speed.
  // Empty if the shapes stay apart. Only the second may be a triangle.
  std::optional<Manifold> Collide(const PosedShape& first, const PosedShape& second,
                                  const Vec3& move, double swing);
  // All the corners where two faces overlap, of which the last manifold kept four. It is for a call
  // with no move, and is empty if that manifold has fewer than four points.
  std::span<const Manifold::Point> overlap() const { return {points_.data(), overlap_count_}; }

 private:
  std::optional<Manifold> CollideBoxes(const PosedShape& first, const PosedShape& second,
                                       const Vec3& move, double reach);
  std::optional<Manifold> CollideAny(const PosedShape& first, const PosedShape& second,
                                     const Vec3& move, double reach);
  Manifold ManifoldAt(const PosedShape& first, const PosedShape& second, const Contact& nearest,
                      double reach);
  // Clips the incident face against the reference face, along the normal. It may leave no points.
  Manifold ClipFaces(const PosedShape& first, const PosedShape& second, const Vec3& normal,
                     double reach);

  std::array<Polygon, 2> faces_;
  Polygon spare_;
  std::array<Manifold::Point, Polygon::kCapacity> points_;
  std::size_t overlap_count_ = 0;
};

}  // namespace playspace
