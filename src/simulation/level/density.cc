#include "simulation/level/density.h"

#include "simulation/base/nearest_name.h"
#include "simulation/base/text.h"

namespace playspace {
namespace {

// This many triangles in a cube of this many metres is a surface of 4 mm triangles. Walking on it
// is still cheap, but a crate, or a body that is put into it, touches tens of thousands.
constexpr double kCube = 0.2;
constexpr std::size_t kMostInCube = 5000;
// So many faces apart that a dense place has several samples, and the search stays linear.
constexpr std::size_t kSampleStride = kMostInCube / 8;
constexpr std::size_t kMostCounted = 4 * kMostInCube;

struct DensePlace {
  Vec3 point;  // In the mesh's frame.
  std::size_t triangles = 0;
};

DensePlace DensestPlace(const Mesh& mesh) {
  DensePlace densest;
  std::vector<std::uint32_t> found;
  for (std::size_t face = 0; face < mesh.size(); face += kSampleStride) {
    const Vec3 point = mesh.corners(face)[0];
    found.clear();
    const bool all = mesh.tree().Find(Bounds{point, point}.Grown(kCube / 2), found, kMostCounted);
    if (!all) return {point, kMostCounted};
    if (found.size() > densest.triangles) densest = {point, found.size()};
  }
  return densest;
}

}  // namespace

std::vector<std::string> DensityNotes(const LevelConfig& level) {
  std::vector<std::string> notes;
  for (const Actor& actor : level.actors) {
    if (actor.mesh->size() <= kMostInCube) continue;
    const auto [point, triangles] = DensestPlace(*actor.mesh);
    if (triangles <= kMostInCube) continue;
    const Vec3 place = ((actor.pose * point * 10).array() + 0.5).floor() / 10;
    notes.push_back((actor.name.empty() ? "a mesh" : "the actor " + Quoted(actor.name)) +
                    " is too dense near (" + ShortestText(ToPublic(place)) + "): it has over " +
                    std::to_string(triangles / 1000 * 1000) +
                    " triangles within 10 cm, so an item that lands there can cost a tick several "
                    "milliseconds. Give it a simpler mesh for collision");
  }
  return notes;
}

}  // namespace playspace
