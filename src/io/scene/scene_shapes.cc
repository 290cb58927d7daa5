#include "io/scene/scene_shapes.h"

#include "playspace/axes.h"

namespace playspace {
namespace {

Vector3 PointOf(const google::protobuf::RepeatedField<double>& numbers) {
  return numbers.empty() ? Vector3{} : Vector3{numbers[0], numbers[1], numbers[2]};
}

}  // namespace

Shape SolidOf(const schema::Actor& actor) {
  if (!actor.box().empty()) return {Shape::Kind::kBox, PointOf(actor.box())};
  if (!actor.ramp().empty()) return {Shape::Kind::kRamp, PointOf(actor.ramp())};
  const double across = 2 * (actor.sphere() + actor.capsule());
  if (actor.has_sphere()) return {Shape::Kind::kSphere, {across, across, across}};
  if (actor.has_capsule()) return {Shape::Kind::kCapsule, {across, actor.height(), across}};
  Shape hull{.kind = Shape::Kind::kHull};
  for (const schema::Vertex& point : actor.hull()) hull.vertices.push_back(PointOf(point.at()));
  return hull;
}

// Each importer's own conversion, and then ours back. Both are mirror images, so together they make
// a turn about Y, and the triangles keep their winding.
std::vector<Vector3> AsImported(std::vector<Vector3> vertices, schema::Scene::Importer importer) {
  for (Vector3& v : vertices) {
    if (importer == schema::Scene::UNITY_GLTF)
      v = FromEngine(Engine::kUnity, Quantity::kDirection, {-v.x, v.y, v.z});
    if (importer == schema::Scene::UNREAL_GLTF)
      v = FromEngine(Engine::kUnreal, Quantity::kDirection, {v.x, v.z, v.y});
  }
  return vertices;
}

}  // namespace playspace
