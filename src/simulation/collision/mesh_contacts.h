// The contacts of one convex shape with many triangles. Triangles in one plane give one manifold,
// a patch, so a floor holds a box the same way however finely it is cut.
#pragma once

#include <span>
#include <vector>

#include "simulation/collision/narrow_phase.h"

namespace playspace {

struct MeshContact {
  Manifold manifold;
  ActorId actor;
};

// It holds only scratch space.
class MeshContacts {
 public:
  // `move` and `swing` are as for NarrowPhase::Collide. The result is valid until the next call.
  std::span<const MeshContact> Find(const PosedShape& shape, const Bounds& reach,
                                    std::span<const Triangle> triangles, const Vec3& move,
                                    double swing);

 private:
  // The shape as seen from one plane. Neighbouring triangles mostly share it.
  struct Plane {
    Vec3 normal;  // On the side of the shape's centre.
    Vec3 point;
    double gap = 0;
    bool has_face = false;
    Vec3 way;      // The part of the move that brings the shape to the plane.
    Polygon face;  // The shape's nearest face, after that move.
    std::array<Vec3, Polygon::kCapacity> inward;  // Across each edge of the face.
  };
  struct Patch {
    Vec3 normal;
    Vec3 point;
    ActorId actor;
    double least_gap = 0;
    bool bears = false;  // The shape meets it as a face, and does not only hang over its edge.
    std::vector<Manifold::Point> points;
  };

  void Add(const Triangle& triangle);
  void LookFrom(const Triangle& triangle);
  void FindFace();
  bool LiesUnderFace(const Triangle& triangle) const;
  // Adds the clipped face's corners that are near enough. Returns whether the triangle bears them.
  bool AddFacePoints(ActorId actor, bool tilted);
  Patch* PatchFor(ActorId actor, double gap);
  void AddEdgeContacts();
  // Whether the point lies in or behind a face that the shape meets. Such an edge is internal.
  bool IsBehindAFace(const Vec3& point) const;

  const PosedShape* shape_ = nullptr;
  Vec3 centre_;
  Vec3 move_;
  double swing_ = 0;
  Plane plane_;
  Polygon clipped_;
  Polygon spare_;
  std::vector<Patch> patches_;
  std::size_t patch_count_ = 0;
  std::vector<const Triangle*> edge_candidates_;
  NarrowPhase narrow_phase_;
  std::vector<MeshContact> contacts_;
};

}  // namespace playspace
