#include "simulation/collision/static_tree.h"

#include <span>

namespace playspace {
namespace {

using namespace lanes;  // NOLINT(*-using-namespace): a built-in vector type brings in no namespace.
using Floats = std::array<float, 3>;

// A child is a node's index, or a triangle's with this bit set.
constexpr std::uint32_t kLeafBit = 1U << 31U;
constexpr std::uint32_t kNoChild = 0;  // The root is no node's child.
// Each level leaves at most three children waiting, and 2^32 triangles take 16 levels.
constexpr std::size_t kStackSize = 64;
// A query is widened by this many metres, and this fraction of its numbers' size, against rounding.
constexpr double kTreeMargin = 1e-5;
constexpr double kFloatMargin = 1e-6;
// The half size of a lane that has no child.
constexpr float kNoSize = -1e9F;

Floats ToFloats(const Vec3& v) {
  return {static_cast<float>(v.x()), static_cast<float>(v.y()), static_cast<float>(v.z())};
}

Lanes3 InAllLanes(const Vec3& v) { return {All(v.x()), All(v.y()), All(v.z())}; }

void SetLane(Lanes3& vectors, std::size_t lane, const Floats& v) {
  vectors.x[lane] = v[0];
  vectors.y[lane] = v[1];
  vectors.z[lane] = v[2];
}

// The box round some boxes, or round some points.
struct FloatBounds {
  void Add(const Floats& low, const Floats& high) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      min[axis] = std::min(min[axis], low[axis]);
      max[axis] = std::max(max[axis], high[axis]);
    }
  }
  Floats centre() const {
    return {(min[0] + max[0]) / 2, (min[1] + max[1]) / 2, (min[2] + max[2]) / 2};
  }
  Floats half_size() const {
    return {(max[0] - min[0]) / 2, (max[1] - min[1]) / 2, (max[2] - min[2]) / 2};
  }

  Floats min = {-kNoSize, -kNoSize, -kNoSize};
  Floats max = {kNoSize, kNoSize, kNoSize};
};

// Tests a moving capsule against a node's children. It may pass one that it only comes near.
class CapsuleCast {
 public:
  CapsuleCast(const Vec3& middle, const Vec3& half_axis, double radius, const Vec3& move)
      : middle_(InAllLanes(middle)),
        half_axis_(InAllLanes(half_axis)),
        half_size_(InAllLanes(half_axis.cwiseAbs() + Vec3::Constant(radius))),
        move_(InAllLanes(move)),
        along_axis_(InAllLanes(half_axis * Inverse(half_axis.squaredNorm()))),
        against_move_(InAllLanes(move * -Inverse(move.squaredNorm()))),
        inverse_move_(InAllLanes({Inverse(move.x()), Inverse(move.y()), Inverse(move.z())})),
        squared_radius_(All(radius * radius)) {}

  // `clearance` is positive for a child that it cannot touch. `distance` orders the others.
  struct Result {
    Lanes clearance;
    Lanes distance;
  };

  Result Test(const StaticTree::Node& node, const Lanes& fraction) const {
    const Lanes zero = All(0);
    const Lanes3 offset = middle_ - node.centre;
    // The slab test, which is tight for a large box.
    const Lanes3 level = (node.centre - middle_) * inverse_move_;
    const Lanes3 spread = (node.half_size + half_size_) * Abs(inverse_move_);
    const Lanes by_slabs =
        Most(Most(level - spread), zero) - Least(Least(level + spread), fraction);
    // A separating axis from where the capsule passes closest, which is tight for a small box.
    const Lanes3 away = FromNearestOnAxis(offset);
    const Lanes closest = Least(Most(Dot(away, against_move_), zero), fraction);
    const Lanes3 axis = FromNearestOnAxis(offset + move_ * closest);
    const Lanes gap = Dot(axis, offset) - Abs(Dot(axis, half_axis_)) -
                      Dot(Abs(axis), node.half_size) + Least(Dot(axis, move_) * fraction, zero);
    const Lanes by_axis = gap * Abs(gap) - squared_radius_ * Dot(axis, axis);
    return {Most(by_slabs, by_axis), Dot(away, away)};
  }

 private:
  // Finite, so that no product is NaN.
  static double Inverse(double value) { return 1 / (std::fabs(value) < 1e-20 ? 1e-20 : value); }

  // Turns a point's offset to the capsule's middle into that to the nearest point of its axis.
  Lanes3 FromNearestOnAxis(const Lanes3& offset) const {
    return offset - half_axis_ * Least(Most(Dot(offset, along_axis_), All(-1)), All(1));
  }

  Lanes3 middle_;
  Lanes3 half_axis_;
  Lanes3 half_size_;
  Lanes3 move_;
  Lanes3 along_axis_;
  Lanes3 against_move_;
  Lanes3 inverse_move_;
  Lanes squared_radius_;
};

struct Leaf {
  FloatBounds bounds;
  std::uint32_t index = 0;
};
using Leaves = std::span<Leaf>;

// Cuts the leaves in two across their longest axis, with at most that many in the first part.
std::pair<Leaves, Leaves> Split(Leaves leaves, std::size_t first_size) {
  if (leaves.size() <= first_size) return {leaves, {}};
  FloatBounds centres;
  for (const Leaf& leaf : leaves) centres.Add(leaf.bounds.centre(), leaf.bounds.centre());
  const Floats spread = centres.half_size();
  const std::size_t axis = std::max_element(spread.begin(), spread.end()) - spread.begin();
  const auto place = [&](const Leaf& leaf) {
    return leaf.bounds.min[axis] + leaf.bounds.max[axis];
  };
  std::nth_element(leaves.begin(), leaves.begin() + static_cast<std::ptrdiff_t>(first_size),
                   leaves.end(), [&](const Leaf& a, const Leaf& b) { return place(a) < place(b); });
  return {leaves.first(first_size), leaves.subspan(first_size)};
}

// Appends a node over the leaves, and its subtrees, and returns its index. Each child but the last
// gets a power of four of them, so that nearly all nodes are full.
std::uint32_t AddNode(Leaves leaves, std::vector<StaticTree::Node>& nodes) {
  std::size_t full = 1;
  while (4 * full < leaves.size()) full *= 4;
  const auto [left, right] = Split(leaves, 2 * full);
  const auto [first, second] = Split(left, full);
  const auto [third, fourth] = Split(right, full);
  const auto node = static_cast<std::uint32_t>(nodes.size());
  nodes.emplace_back();
  std::size_t lane = 0;
  for (const Leaves part : {first, second, third, fourth}) {
    FloatBounds all;
    for (const Leaf& leaf : part) all.Add(leaf.bounds.min, leaf.bounds.max);
    SetLane(nodes[node].centre, lane, all.centre());
    SetLane(nodes[node].half_size, lane, all.half_size());
    const std::uint32_t child = part.empty()       ? kNoChild
                                : part.size() == 1 ? part[0].index | kLeafBit
                                                   : AddNode(part, nodes);
    nodes[node].children[lane++] = child;
  }
  return node;
}

}  // namespace

StaticTree::StaticTree(const Bounds& all, std::size_t count,
                       const std::function<Bounds(std::size_t)>& bounds_of) {
  if (count == 0) return;
  origin_ = (all.min + all.max) / 2;
  size_ = (all.max - origin_).maxCoeff();
  std::vector<Leaf> leaves(count);
  for (std::uint32_t i = 0; i < count; ++i) {
    const Bounds bounds = bounds_of(i);
    leaves[i] = {{ToFloats(bounds.min - origin_), ToFloats(bounds.max - origin_)}, i};
  }
  nodes_.reserve(count / 3 + 16);
  AddNode(leaves, nodes_);
}

bool StaticTree::Find(const Bounds& box, std::vector<std::uint32_t>& found,
                      std::size_t most) const {
  if (nodes_.empty()) return true;
  const Bounds near{(box.min - origin_).cwiseMax(-2 * size_),
                    (box.max - origin_).cwiseMin(2 * size_)};
  const Lanes3 centre = InAllLanes((near.min + near.max) / 2);
  const Lanes3 half =
      InAllLanes((near.max - near.min) / 2 + Vec3::Constant(kTreeMargin + size_ * kFloatMargin));
  std::array<std::uint32_t, kStackSize> stack;  // NOLINT(*-member-init)
  stack[0] = 0;
  for (std::size_t depth = 1; depth > 0 && found.size() <= most;) {
    const Node& node = nodes_[stack[--depth]];
    const Lanes gaps = Most(Abs(node.centre - centre) - node.half_size - half);
    // In reverse, so that the tree is walked in the order of its memory.
    for (std::size_t lane = 4; lane-- > 0;) {
      const std::uint32_t child = node.children[lane];
      if (gaps[lane] > 0) continue;
      if ((child & kLeafBit) != 0) {
        found.push_back(child ^ kLeafBit);
      } else {
        stack[depth++] = child;
      }
    }
  }
  return found.size() <= most;
}

void StaticTree::Cast(const Capsule& capsule, const Vec3& move, const double& fraction,
                      const std::function<void(std::uint32_t)>& visit) const {
  if (nodes_.empty()) return;
  const Vec3 middle = (capsule.low + capsule.high) / 2 - origin_;
  const double margin =
      kTreeMargin + (size_ + middle.lpNorm<1>() + move.lpNorm<1>()) * kFloatMargin;
  const CapsuleCast cast(middle, (capsule.high - capsule.low) / 2, capsule.radius + margin, move);
  struct Waiting {
    std::uint32_t child;
    float distance;
  };
  std::array<Waiting, kStackSize> stack;  // NOLINT(*-member-init)
  stack[0] = {0, 0};
  for (std::size_t depth = 1; depth > 0;) {
    const std::uint32_t next = stack[--depth].child;
    if ((next & kLeafBit) != 0) {
      visit(next ^ kLeafBit);
      continue;
    }
    const Node& node = nodes_[next];
    const auto [clearance, distance] = cast.Test(node, All(fraction));
    const std::size_t siblings = depth;
    for (std::size_t lane = 0; lane < 4; ++lane) {
      if (clearance[lane] > 0 || node.children[lane] == kNoChild) continue;
      // The nearest ends on top.
      std::size_t at = depth++;
      for (; at > siblings && stack[at - 1].distance < distance[lane]; --at)
        stack[at] = stack[at - 1];
      stack[at] = {node.children[lane], distance[lane]};
    }
  }
}

}  // namespace playspace
