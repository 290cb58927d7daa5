#include "simulation/collision/triangle_cache.h"

namespace playspace {
namespace {

constexpr std::size_t kFewTriangles = 8;
constexpr std::size_t kMostOfOneActor = 512;

}  // namespace

void TriangleCache::Gather(const Scenery& scenery, const Bounds& box, std::uint32_t layers) {
  box_ = box;
  scenery.GatherSparse(box, layers, kMostOfOneActor, triangles_, dense_actors_);
  sets_.clear();
  if (triangles_.size() <= kFewTriangles) return;

  slabs_in_metre_ = Vec3::Constant(kSlabs).cwiseQuotient(box.max - box.min);
  sets_.resize((triangles_.size() + kWordBits - 1) / kWordBits);
  for (std::size_t i = 0; i < triangles_.size(); ++i) {
    const Slabs low = SlabsOf(triangles_[i].bounds.min);
    const Slabs high = SlabsOf(triangles_[i].bounds.max);
    for (int axis = 0; axis < 3; ++axis) {
      sets_[i / kWordBits].started[axis][low[axis]] |= std::uint64_t{1} << (i % kWordBits);
      sets_[i / kWordBits].unended[axis][high[axis]] |= std::uint64_t{1} << (i % kWordBits);
    }
  }
  for (auto& [started, unended] : sets_) {
    for (int axis = 0; axis < 3; ++axis) {
      for (int slab = 1; slab < kSlabs; ++slab) {
        started[axis][slab] |= started[axis][slab - 1];
        unended[axis][kSlabs - 1 - slab] |= unended[axis][kSlabs - slab];
      }
    }
  }
}

}  // namespace playspace
