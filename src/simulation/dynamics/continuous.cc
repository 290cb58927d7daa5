// Keeps a body's CCD centre on its own side of the scenery, however hard the body is squeezed. A
// mover has already moved in this tick and the body has not, so each test is in the mover's frame.
#include "simulation/base/limits.h"
#include "simulation/dynamics/dynamics.h"

namespace playspace {
namespace {

constexpr double kCcdRadius = 2e-4;

// Where a point that has not moved yet is, as seen from an actor that has.
Vec3 CarriedBy(const Scenery& scenery, ActorId actor, const Vec3& point) {
  const Pose* before = scenery.PoseBeforeMove(actor);
  if (before == nullptr) return point;
  const Vec3 carried = scenery.Find(actor)->pose * before->ToLocal(point);
  return (carried - point).norm() > kLongestCarry ? point : carried;
}

}  // namespace

std::optional<Hit> Dynamics::FirstSurface(const Vec3& from, const Vec3& to, std::uint32_t layers,
                                          double radius) {
  Bounds box = Capsule{from, to, radius + kSlop}.bounds();
  if (radius > 0) box = box.Grown(scenery_.LongestMoveWithin(box));
  scenery_.Gather(box, layers, triangles_);
  std::optional<Hit> first;
  for (const Triangle& triangle : triangles_) {
    if (scenery_.Changed(triangle.actor) &&
        (radius == 0 || scenery_.PoseBeforeMove(triangle.actor) == nullptr))
      continue;
    const Vec3 start = CarriedBy(scenery_, triangle.actor, from);
    const std::optional<Hit> hit =
        radius > 0 ? playspace::Sweep(Capsule::Sphere(start, radius), to - start, triangle, 1)
                   : CastRay(start, to - start, triangle);
    if (hit && (radius > 0 || hit->fraction * (to - start).norm() > kSlop) &&
        (!first || hit->fraction < first->fraction))
      first = hit;
  }
  return first;
}

void Dynamics::StopAtSurface(const ActiveTree& tree, Pose& pose, Vec3& velocity) {
  const BodyProperties& properties = bodies_.PropertiesOf(tree.root);
  const Vec3 to = pose * properties.ccd_centre;
  if ((to - tree.ccd_from).norm() + 2 * kCcdRadius < tree.ccd_clearance) return;
  const std::optional<Hit> hit = FirstSurface(tree.ccd_from, to, properties.layers, kCcdRadius);
  if (!hit) return;
  const Vec3 start = CarriedBy(scenery_, hit->actor, tree.ccd_from);
  Vec3 stop = start + (to - start) * hit->fraction;
  // A mover may have pressed it toward a wall. Then the wall wins.
  if (start != tree.ccd_from) {
    const std::optional<Hit> wall = FirstSurface(tree.ccd_from, stop, properties.layers, 0);
    if (wall) stop = tree.ccd_from;
  }
  pose.position += stop - to;
  const Vec3 relative = velocity - (start - tree.ccd_from) / dt_;
  velocity -= hit->normal * std::min(0.0, Dot(relative, hit->normal));
}

bool Dynamics::Tunnelled(const ActiveTree& tree) {
  const std::uint32_t layers = bodies_.PropertiesOf(tree.root).layers;
  return !tree.kinematic && FirstSurface(tree.ccd_from, tree.ccd_to, layers, 0).has_value();
}

// Pushes out a body that is inside a solid, where triangle contacts would trap it.
void Dynamics::Depenetrate(int root) {
  const BodyProperties& properties = bodies_.PropertiesOf(root);
  const Pose& pose = bodies_.BodyOf(root).pose;
  const Vec3 ccd_centre = pose * properties.ccd_centre;
  const std::optional<ActorId> actor = scenery_.Enclosing(ccd_centre, properties.layers);
  if (!actor) return;
  const Actor& solid = *scenery_.Find(*actor);
  const Vec3 inside = solid.pose.ToLocal(CarriedBy(scenery_, *actor, ccd_centre));
  if (!solid.mesh->Encloses(inside)) return;
  Vec3 shortest = Vec3::Constant(kMaxCoordinate);
  for (std::size_t face = 0; face < solid.mesh->size(); ++face) {
    const Triangle triangle(solid.mesh->corners(face));
    const Vec3 out =
        triangle.normal * (Dot(triangle.normal, triangle.corners[0] - inside) + 2 * kCcdRadius);
    // Skips a face that leads into another solid, as a door's bottom leads into the floor.
    if (out.norm() < shortest.norm() &&
        !scenery_.Enclosing(solid.pose * (inside + out), properties.layers))
      shortest = out;
  }
  if (shortest.norm() < kMaxCoordinate)
    bodies_.SetPose(root, {pose.position + solid.pose.rotation * shortest, pose.rotation});
}

}  // namespace playspace
