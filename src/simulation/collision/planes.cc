#include "simulation/collision/planes.h"

#include <limits>

// If the best point so far is behind a new plane, the new best lies on that plane. So each level
// below solves the same problem with one dimension less: in space, on a plane, on a line.

namespace playspace {
namespace {

constexpr double kRounding = 1e-10;

}  // namespace

std::optional<Vec3> Planes::Nearest(const Vec3& wish) const {
  std::optional<Vec3> best = wish;
  for (std::size_t i = 0; i < count_ && best; ++i) {
    if (planes_[i].Depth(*best) > kRounding) best = NearestOnPlane(wish, i);
  }
  return best;
}

std::optional<Vec3> Planes::NearestOnPlane(const Vec3& wish, std::size_t plane) const {
  const Vec3 projected = wish + planes_[plane].normal * planes_[plane].Depth(wish);
  std::optional<Vec3> best = projected;
  for (std::size_t i = 0; i < plane && best; ++i) {
    if (planes_[i].Depth(*best) > kRounding) best = NearestOnCrease(projected, plane, i);
  }
  return best;
}

std::optional<Vec3> Planes::NearestOnCrease(const Vec3& wish, std::size_t plane,
                                            std::size_t other) const {
  const Vec3 across = Flatten(planes_[other].normal, planes_[plane].normal);
  const double squared_sine = across.squaredNorm();
  if (squared_sine < 1e-14) return std::nullopt;
  const Vec3 on_crease = wish + across * (planes_[other].Depth(wish) / squared_sine);
  const Vec3 along = planes_[plane].normal.cross(across).normalized();

  double least = -std::numeric_limits<double>::infinity();
  double most = std::numeric_limits<double>::infinity();
  for (std::size_t i = 0; i < other; ++i) {
    const double slope = Dot(planes_[i].normal, along);
    const double depth = planes_[i].Depth(on_crease);
    if (slope > 1e-9) {
      least = std::max(least, depth / slope);
    } else if (slope < -1e-9) {
      most = std::min(most, depth / slope);
    } else if (depth > kRounding) {
      return std::nullopt;
    }
  }
  if (least > most + kRounding) return std::nullopt;
  return on_crease + along * std::min(std::max(0.0, least), most);
}

}  // namespace playspace
