// Ear clipping.
#include "io/mesh/triangulate.h"

#include "simulation/math/vector.h"

namespace playspace {
namespace {

class Outline {
 public:
  Outline(std::span<const Vector3> vertices, std::span<const std::uint32_t> polygon) {
    const Vec3 origin = ToVec3(vertices[polygon[0]]);
    for (const std::uint32_t index : polygon)
      corners_.push_back({index, ToVec3(vertices[index]) - origin});
    for (std::size_t i = 0; i < size(); ++i) normal_ += Point(i).cross(Point(i + 1));
  }

  std::size_t size() const { return corners_.size(); }

  // Whether the triangle at this corner is inside the polygon, with no other corner in it.
  bool IsEar(std::size_t corner) const {
    const Vec3& a = Point(corner + size() - 1);
    const Vec3& b = Point(corner);
    const Vec3& c = Point(corner + 1);
    if (Turn(a, b, c) <= 0) return false;
    return std::none_of(corners_.begin(), corners_.end(), [&](const Corner& other) {
      const Vec3& p = other.point;
      return Turn(c, a, p) >= 0 && Turn(a, b, p) >= 0 && Turn(b, c, p) >= 0 && p != a && p != b &&
             p != c;
    });
  }

  void Clip(std::size_t corner, std::vector<std::uint32_t>& indices) {
    for (const std::size_t i : {corner + size() - 1, corner, corner + 1}) {
      indices.push_back(corners_[i % size()].index);
    }
    corners_.erase(corners_.begin() + static_cast<std::ptrdiff_t>(corner));
  }

 private:
  struct Corner {
    std::uint32_t index;
    Vec3 point;
  };

  const Vec3& Point(std::size_t corner) const { return corners_[corner % size()].point; }
  double Turn(const Vec3& a, const Vec3& b, const Vec3& c) const {
    return Dot((b - a).cross(c - a), normal_);
  }

  std::vector<Corner> corners_;
  Vec3 normal_;
};

}  // namespace

void Triangulate(std::span<const Vector3> vertices, std::span<const std::uint32_t> polygon,
                 std::vector<std::uint32_t>& indices) {
  if (polygon.size() == 3) indices.insert(indices.end(), polygon.begin(), polygon.end());
  if (polygon.size() <= 3) return;
  Outline outline(vertices, polygon);
  std::size_t corner = 1;
  // A polygon with no ear has no area or crosses itself. What is left of it becomes a fan.
  for (std::size_t misses = 0; outline.size() >= 3; corner %= outline.size()) {
    const bool earless = misses >= outline.size();
    if (earless || outline.size() == 3 || outline.IsEar(corner)) {
      outline.Clip(corner, indices);
      if (!earless) misses = 0;
    } else {
      ++misses;
      ++corner;
    }
  }
}

}  // namespace playspace
