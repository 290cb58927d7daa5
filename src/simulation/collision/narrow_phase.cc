#include "simulation/collision/narrow_phase.h"

#include "simulation/collision/box_separation.h"
#include "simulation/collision/clipping.h"

namespace playspace {
namespace {

constexpr int kMaxBoxAdvances = 4;
// Boxes that only meet corner to corner need no contact unless they move farther than this.
constexpr double kLeastCornerMove = 0.002;

// Measures a manifold that was found after `way` from where the first shape started.
Manifold WoundBack(Manifold manifold, const Vec3& way) {
  for (Manifold::Point& point : manifold.points)
    point = {point.on_first - way, point.gap - Dot(way, manifold.normal)};
  return manifold;
}

}  // namespace

std::optional<Manifold> NarrowPhase::Collide(const PosedShape& first, const PosedShape& second,
                                             const Vec3& move, double swing) {
  const double reach = kSpeculativeDistance + swing;
  overlap_count_ = 0;
  return first.is_box() && second.is_box() ? CollideBoxes(first, second, move, reach)
                                           : CollideAny(first, second, move, reach);
}

// Conservative advancement, as in Cast.
std::optional<Manifold> NarrowPhase::CollideBoxes(const PosedShape& first, const PosedShape& second,
                                                  const Vec3& move, double reach) {
  double fraction = 0;
  for (int step = 0; step < kMaxBoxAdvances; ++step) {
    const Vec3 way = move * fraction;
    const PosedShape moved = first.Moved(way);
    const Contact nearest = BoxSeparation(moved, second);
    const double approach = -Dot(move, nearest.normal);
    if (nearest.gap > reach) {
      if (nearest.gap - approach * (1 - fraction) > reach) return std::nullopt;
      fraction = std::min(1.0, fraction + (nearest.gap - reach / 2) / approach);
      continue;
    }
    const double rest = move.norm() * (1 - fraction);
    const Manifold manifold = nearest.on_face
                                  ? ClipFaces(moved, second, nearest.normal, reach + rest)
                                  : ManifoldAt(moved, second, nearest, reach + rest);
    if (manifold.count > 0) return step == 0 ? manifold : WoundBack(manifold, way);
    if (rest < kLeastCornerMove) return std::nullopt;
    break;
  }
  return CollideAny(first, second, move, reach);
}

std::optional<Manifold> NarrowPhase::CollideAny(const PosedShape& first, const PosedShape& second,
                                                const Vec3& move, double reach) {
  const std::optional<Hit> hit = Cast(first, move, second, reach);
  if (!hit) return std::nullopt;
  const Vec3 way = move * hit->fraction;
  const double rest = move.norm() * (1 - hit->fraction);
  const Manifold manifold = ManifoldAt(first.Moved(way), second, *hit, reach + rest);
  return manifold.count > 0 ? std::optional(WoundBack(manifold, way)) : std::nullopt;
}

Manifold NarrowPhase::ManifoldAt(const PosedShape& first, const PosedShape& second,
                                 const Contact& nearest, double reach) {
  Vec3 normal = nearest.normal;
  if (second.is_triangle()) {
    const Vec3 outward = SideFacing(second.normal, second.points[0], first.Centre());
    const double gap = first.GapTo(second.points[0], outward);
    if (gap >= -kFaceSinkDepth) {
      Manifold face = ClipFaces(first, second, outward, reach);
      face.on_face = true;
      const bool tilted = -Dot(faces_[0].normal, outward) < kTiltedFaceCos;
      if (face.count > 0 && (!tilted || face.LeastGap() < gap + kFaceSinkDepth)) return face;
    }
    // A triangle has no thickness, so once it cuts the core, the shortest way out may lead through
    // it. Straight through, push back to the centre's side instead. At a slant it is a neighbour's
    // edge, and that neighbour has the contact.
    const double through = nearest.gap < -first.radius ? -Dot(normal, outward) : 0;
    if (through > 0.9) {
      normal = outward;
    } else if (through > 0.3) {
      return {};
    }
  }
  Manifold manifold = ClipFaces(first, second, normal, reach);
  if (manifold.LeastGap() > nearest.gap + 1e-4) {
    manifold.count = std::min(manifold.count + 1, 4);
    manifold.points[manifold.count - 1] = {nearest.point + nearest.normal * nearest.gap,
                                           nearest.gap};
  }
  return manifold;
}

Manifold NarrowPhase::ClipFaces(const PosedShape& first, const PosedShape& second,
                                const Vec3& normal, double reach) {
  first.Face(-normal, faces_[0]);
  second.Face(normal, faces_[1]);
  const bool on_first = -Dot(faces_[0].normal, normal) > Dot(faces_[1].normal, normal) + 1e-6;
  const Polygon& reference = faces_[on_first ? 0 : 1];
  Polygon& incident = faces_[on_first ? 1 : 0];
  const Vec3 outward = on_first ? Vec3(-normal) : normal;
  const double facing = Dot(reference.normal, outward);
  Manifold manifold{normal};
  if (facing < 0.7) return manifold;
  ClipToWindow(incident, reference.corners(), outward, spare_);

  const Vec3 height = reference.normal * (1 / facing);
  std::size_t count = 0;
  for (const Vec3& corner : incident.corners()) {
    const double apart = Dot(corner - reference.points[0], height);
    const double gap = apart - first.radius - second.radius;
    if (gap < reach)
      points_[count++] = {corner + normal * ((on_first ? apart : 0) - first.radius), gap};
  }
  KeepFourPoints({points_.data(), count}, manifold);
  overlap_count_ = count >= 4 ? count : 0;
  return manifold;
}

}  // namespace playspace
