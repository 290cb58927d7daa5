#include "simulation/items/kind.h"

namespace playspace {
namespace {

Part PartOf(const SolidSpec& solid, int component, Convex shape) {
  using Kind = DebugShape::Kind;
  Part part{component, PoseFrom(solid.position, solid.rotation), std::move(shape)};
  if (solid.sphere > 0) part.drawn_as = Kind::kSphere;
  if (solid.capsule > 0) part.drawn_as = Kind::kCapsule;
  if (solid.cylinder > 0) part.drawn_as = Kind::kCylinder;
  if (!solid.hull.empty()) {
    part.drawn_as = Kind::kMesh;
    part.mesh = std::make_shared<const Triangles>(part.shape.CoreTriangles());
  }
  return part;
}

// Assumes uniform density, with every component at 0 of its travel.
void ComputeMassProperties(ItemKind& kind) {
  std::vector<Pose> poses;
  double travel = 0;
  for (int i = 0; i < std::ssize(kind.parents); ++i) {
    poses.push_back(i == 0 ? Pose{} : poses[kind.parents[i]] * kind.rests[i]);
    if (const std::optional<TravelSpec>& way = kind.spec.components[i].travel) {
      travel += ToVec3(way->slide).norm() + ToVec3(way->box).norm();
    }
  }
  double volume = 0;
  double largest = 0;
  for (const Part& part : kind.parts) {
    const Vec3 centre = poses[part.component] * part.pose * part.shape.centre();
    volume += part.shape.volume();
    kind.body.centre += centre * part.shape.volume();
    if (part.component != 0 || part.shape.volume() <= largest) continue;
    largest = part.shape.volume();
    kind.body.ccd_centre = centre;
  }
  if (volume > 0) kind.body.centre /= volume;
  for (const Part& part : kind.parts) {
    const Pose pose = poses[part.component] * part.pose;
    const Vec3 arm = pose * part.shape.centre() - kind.body.centre;
    const Vec3 own = pose.rotation.toRotationMatrix().cwiseAbs2() * part.shape.inertia();
    kind.body.inertia += (own + Vec3::Constant(arm.squaredNorm()) - arm.cwiseAbs2()) *
                         (part.shape.volume() / volume);
    const Bounds& bounds = part.shape.bounds();
    kind.body.extent =
        std::max(kind.body.extent, arm.norm() + (bounds.max - bounds.min).norm() / 2 + travel);
  }
}

}  // namespace

std::optional<Convex> ConvexOf(const SolidSpec& solid) {
  if (solid.sphere > 0) return Convex::Capsule(solid.sphere, 0);
  if (solid.capsule > 0) return Convex::Capsule(solid.capsule, solid.height);
  if (solid.cylinder > 0) return Convex::Cylinder(solid.cylinder, solid.height);
  if (solid.hull.empty()) return Convex::Box(ToVec3(solid.box));
  std::vector<Vec3> points;
  for (const HullPoint& point : solid.hull) points.push_back(ToVec3(point.at));
  return Convex::Hull(points);
}

ItemKind BuildKind(const KindSpec& spec) {
  ItemKind kind{spec};
  for (int i = 0; i < std::ssize(spec.components); ++i) {
    const ComponentSpec& component = spec.components[i];
    kind.parents.push_back(i == 0 ? -1
                                  : std::max(0, IndexNamed(spec.components, component.parent)));
    kind.rests.push_back(PoseFrom(component.position, component.rotation));
    for (const SolidSpec& solid : component.shapes) {
      if (std::optional<Convex> shape = ConvexOf(solid))
        kind.parts.push_back(PartOf(solid, i, *std::move(shape)));
    }
    for (const PointSpec& point : component.points) {
      kind.attach_points.push_back({i, PoseFrom(point.position, point.rotation), point});
    }
  }
  kind.body = {spec.mass,  spec.friction, spec.restitution,
               spec.fixed, spec.layers,   kind.parts.size()};
  ComputeMassProperties(kind);
  return kind;
}

Pose TravelledPose(const ItemKind& kind, int component, const Vec3& travel) {
  const std::optional<TravelSpec>& way = kind.spec.components[component].travel;
  if (!way) return kind.rests[component];
  Pose moved{ToVec3(way->slide) * travel.x() + ToVec3(way->box).cwiseProduct(travel)};
  if (!IsZero(ToVec3(way->hinge))) {
    moved.rotation =
        RotationAbout(ToVec3(way->hinge).normalized(), Radians(way->angle) * travel.x());
  }
  return kind.rests[component] * moved;
}

std::optional<Pose> PlacementOf(const LogicSpec& logic, Side side) {
  const std::optional<PlacementSpec>& own = side == kLeft ? logic.left : logic.right;
  const std::optional<PlacementSpec>& other = side == kLeft ? logic.right : logic.left;
  if (own) return PoseFrom(own->position, own->rotation);
  if (!other) return std::nullopt;
  // Mirrors the other hand's placement along the component's X axis.
  const auto& [position, rotation] = *other;
  return PoseFrom({-position.x, position.y, position.z}, {rotation.x, -rotation.y, -rotation.z});
}

std::optional<std::pair<int, int>> MatchingAttachPoints(const ItemKind& male,
                                                        const ItemKind& female) {
  for (int m = 0; m < std::ssize(male.attach_points); ++m) {
    for (int f = 0; f < std::ssize(female.attach_points); ++f) {
      const std::string& tag = male.attach_points[m].spec.male;
      if (!tag.empty() && tag == female.attach_points[f].spec.female) return std::pair{m, f};
    }
  }
  return std::nullopt;
}

}  // namespace playspace
