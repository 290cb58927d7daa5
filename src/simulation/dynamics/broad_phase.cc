#include "simulation/dynamics/broad_phase.h"

namespace playspace {

void BroadPhase::Resize(std::size_t count) {
  for (std::size_t body = count; body < bounds_.size(); ++body)
    tree_.Remove(static_cast<std::uint32_t>(body));
  bounds_.resize(count);
}

void BroadPhase::Set(int body, const Bounds& bounds) { tree_.Set(body, bounds_[body] = bounds); }

void BroadPhase::Remove(int body) {
  bounds_[body] = {};
  tree_.Remove(body);
}

std::span<const std::uint32_t> BroadPhase::Overlapping(const Bounds& box) const {
  found_.clear();
  tree_.Find(box, found_);
  std::erase_if(found_, [&](std::uint32_t body) { return !bounds_[body].Overlaps(box); });
  std::sort(found_.begin(), found_.end());
  return found_;
}

}  // namespace playspace
