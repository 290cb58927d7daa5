#include "simulation/items/kind.h"

namespace playspace {
namespace {

constexpr int kCylinderSides = 24;

Shape SurfaceShapeOf(const SolidSpec& solid) {
  const double width = 2 * (solid.sphere + solid.capsule);
  if (solid.sphere > 0) return {Shape::Kind::kSphere, {width, width, width}};
  if (solid.capsule > 0) return {Shape::Kind::kCapsule, {width, solid.height, width}};
  if (solid.cylinder == 0 && solid.hull.empty()) return {Shape::Kind::kBox, solid.box};
  Shape hull{Shape::Kind::kHull};
  for (const HullPoint& point : solid.hull) hull.vertices.push_back(point.at);
  for (int side = 0; side < kCylinderSides && solid.cylinder > 0; ++side) {
    const Vec3 rim = Yaw(2 * kPi * side / kCylinderSides) * Vec3(solid.cylinder, 0, 0);
    for (const double end : {-0.5, 0.5})
      hull.vertices.push_back({rim.x(), end * solid.height, rim.z()});
  }
  return hull;
}

Part PartOf(const SolidSpec& solid, int component, Convex shape) {
  using Kind = DebugShape::Kind;
  Part part{component, PoseFrom(solid.position, solid.rotation), std::move(shape)};
  part.surface = std::make_shared<const Mesh>(SurfaceShapeOf(solid));
  if (solid.sphere > 0) part.drawn_as = Kind::kSphere;
  if (solid.capsule > 0) part.drawn_as = Kind::kCapsule;
  if (solid.cylinder > 0) part.drawn_as = Kind::kCylinder;
  if (!solid.hull.empty()) {
    part.drawn_as = Kind::kMesh;
    part.mesh = std::make_shared<const Triangles>(part.shape.CoreTriangles());
  }
  return part;
}

void FindLinks(ItemKind& kind) {
  for (int i = 0; i < std::ssize(kind.parents); ++i) {
    const std::optional<TravelSpec>& way = kind.spec.components[i].travel;
    const int parent_link = i == 0 ? -1 : kind.component_links[kind.parents[i]];
    const bool starts_link = i == 0 || (way && way->swing);
    kind.component_links.push_back(starts_link ? static_cast<int>(kind.body.links.size())
                                               : parent_link);
    if (!starts_link) continue;
    kind.link_components.push_back(i);
    kind.body.links.emplace_back().parent = parent_link;
  }
  for (const Part& part : kind.parts)
    kind.body.part_links.push_back(kind.component_links[part.component]);
}

// Assumes uniform density, with every component at 0 of its travel.
void ComputeMassProperties(ItemKind& kind) {
  std::vector<Pose> poses;
  double travel = 0;
  double origins = 0;
  for (int i = 0; i < std::ssize(kind.parents); ++i) {
    poses.push_back(i == 0 ? Pose{} : poses[kind.parents[i]] * kind.rests[i]);
    origins = std::max(origins, poses.back().position.norm());
    if (const std::optional<TravelSpec>& way = kind.spec.components[i].travel)
      travel += ToVec3(way->slide).norm() + ToVec3(way->box).norm();
  }
  double volume = 0;
  for (const Part& part : kind.parts) volume += part.shape.volume();

  MassProperties whole;
  Bounds bounds;
  double largest = 0;
  for (const Part& part : kind.parts) {
    const Convex& shape = part.shape;
    const double mass = kind.spec.mass * (shape.volume() / volume);
    const Vec3 corner =
        (shape.bounds().max - shape.centre()).cwiseMax(shape.centre() - shape.bounds().min);
    const MassProperties own{mass, shape.centre(), Mat3::Diagonal(shape.inertia() * mass),
                             corner.norm()};
    const Pose pose = poses[part.component] * part.pose;
    const int link = kind.component_links[part.component];
    whole.Add(own.At(pose));
    bounds.Add(Transformed(pose, shape.bounds()));
    kind.body.links[link].Add(own.At(poses[kind.link_components[link]].Inverse() * pose));
    if (part.component != 0 || shape.volume() <= largest) continue;
    largest = shape.volume();
    kind.body.ccd_centre = pose * shape.centre();
  }
  kind.body.centre = whole.centre;
  kind.body.links[0].extent += travel;
  kind.reach = whole.centre.norm() + whole.extent + origins + travel;
  int longest = 0;
  (bounds.max - bounds.min).maxCoeff(&longest);
  kind.longest_axis = Vec3::Unit(longest);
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
    kind.climbable |= component.climbable;
    kind.rests.push_back(PoseFrom(component.position, component.rotation));
    for (const SolidSpec& solid : component.shapes) {
      if (std::optional<Convex> shape = ConvexOf(solid))
        kind.parts.push_back(PartOf(solid, i, *std::move(shape)));
    }
    for (const PointSpec& point : component.points) {
      kind.attach_points.push_back({i, PoseFrom(point.position, point.rotation), point});
    }
  }
  kind.body = {spec.friction, spec.restitution, spec.fixed, spec.layers};
  FindLinks(kind);
  ComputeMassProperties(kind);
  kind.stowed_body = kind.body;
  kind.stowed_body.kinematic = true;
  return kind;
}

int ItemConfig::JointNamed(std::string_view name) const {
  const auto found = std::find_if(joints.begin(), joints.end(), [&](const JointConfig& joint) {
    return joint.spec.name == name;
  });
  return found == joints.end() ? -1 : static_cast<int>(found - joints.begin());
}

double RangeOf(const TravelSpec& way) {
  return IsZero(ToVec3(way.hinge)) ? ToVec3(way.slide).norm() : Radians(way.angle);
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
