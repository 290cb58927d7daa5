#include "simulation/dynamics/broad_phase.h"

namespace playspace {
namespace {

// The tree holds each box with this much room to move, and shrinks one that has four times as much.
constexpr double kLooseMargin = 0.02;

}  // namespace

void BroadPhase::Resize(std::size_t count) {
  for (std::size_t body = count; body < boxes_.size(); ++body)
    tree_.Remove(static_cast<std::uint32_t>(body));
  boxes_.resize(count);
}

void BroadPhase::Set(int body, const Bounds& bounds) {
  auto& [exact, loose] = boxes_[body];
  exact = bounds;
  if (loose.Contains(bounds) && bounds.Grown(4 * kLooseMargin).Contains(loose)) return;
  tree_.Set(body, loose = bounds.Grown(kLooseMargin));
}

void BroadPhase::Remove(int body) {
  boxes_[body] = {};
  tree_.Remove(body);
}

void BroadPhase::Overlapping(const Bounds& box, std::vector<std::uint32_t>& found) const {
  found.clear();
  tree_.Find(box, found);
  std::erase_if(found, [&](std::uint32_t body) { return !boxes_[body].exact.Overlaps(box); });
  std::sort(found.begin(), found.end());
}

}  // namespace playspace
