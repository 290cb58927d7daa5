#include "simulation/collision/trees.h"

#include <utility>

#include "simulation/collision/bullet.h"

namespace playspace {
namespace {

// Covers rounding, so that a cast skips nothing that an exact test would hit.
constexpr double kCastMargin = 1e-5;
// Bullet gives each side of a split at least a third, so no tree is as deep as this.
constexpr std::size_t kDeepestTree = 96;

// A node's subtree follows it in the list: first one child's, and then the other's.
using Node = btQuantizedBvhNode;
int NodesIn(const Node& node) { return node.isLeafNode() ? 1 : node.getEscapeIndex(); }
std::uint32_t IndexOf(const Node& leaf) { return leaf.m_escapeIndexOrTriangleIndex; }
Vec3 Cells(const unsigned short* corner) { return Vec3(corner[0], corner[1], corner[2]); }

btDbvtVolume VolumeOf(const Bounds& bounds) {
  return btDbvtVolume::FromMM(ToBullet(bounds.min), ToBullet(bounds.max));
}

// Tests a moving capsule against boxes. It may say yes to a box that it only comes near.
class CapsuleCast {
 public:
  CapsuleCast(const Capsule& capsule, const Vec3& move)
      : middle_((capsule.low + capsule.high) / 2),
        half_axis_(capsule.high - middle_),
        radius_(capsule.radius + kCastMargin),
        half_size_(half_axis_.cwiseAbs() + Vec3::Constant(radius_)),
        move_(move),
        along_axis_(half_axis_ * Inverse(half_axis_.squaredNorm())),
        along_move_(move * Inverse(move.squaredNorm())),
        inverse_move_(Inverse(move.x()), Inverse(move.y()), Inverse(move.z())) {}

  // From a point to the nearest point of the axis, at the start.
  Vec3 AwayFrom(const Vec3& point) const {
    const Vec3 offset = middle_ - point;
    return offset - half_axis_ * std::clamp(Dot(offset, along_axis_), -1.0, 1.0);
  }

  bool MayTouch(const Vec3& centre, const Vec3& half_size, double fraction) const {
    // The slab test, which is tight for a large box.
    const Vec3 middle = (centre - middle_).cwiseProduct(inverse_move_);
    const Vec3 spread = (half_size + half_size_).cwiseProduct(inverse_move_).cwiseAbs();
    if (std::max(0.0, (middle - spread).maxCoeff()) >
        std::min(fraction, (middle + spread).minCoeff()))
      return false;
    // A separating axis from where the capsule passes closest, which is tight for a small box.
    const double closest = std::clamp(-Dot(AwayFrom(centre), along_move_), 0.0, fraction);
    const Vec3 axis = AwayFrom(centre - move_ * closest);
    const double gap = Dot(axis, middle_ - centre) - std::fabs(Dot(axis, half_axis_)) -
                       Dot(axis.cwiseAbs(), half_size) + std::min(0.0, Dot(axis, move_) * fraction);
    return gap <= 0 || gap * gap <= radius_ * radius_ * axis.squaredNorm();
  }

 private:
  // Finite, so that no product is NaN.
  static double Inverse(double value) { return 1 / (std::fabs(value) < 1e-30 ? 1e-30 : value); }

  Vec3 middle_;
  Vec3 half_axis_;
  double radius_;
  Vec3 half_size_;
  Vec3 move_;
  Vec3 along_axis_;
  Vec3 along_move_;
  Vec3 inverse_move_;
};

}  // namespace

StaticTree::StaticTree(const Bounds& all, std::size_t count,
                       const std::function<Bounds(std::size_t)>& bounds_of) {
  if (count == 0) return;
  tree_ = std::make_unique<btQuantizedBvh>();
  tree_->setQuantizationValues(ToBullet(all.min), ToBullet(all.max));
  QuantizedNodeArray& leaves = tree_->getLeafNodeArray();
  leaves.reserve(static_cast<int>(count));
  for (std::size_t i = 0; i < count; ++i) {
    const Bounds bounds = bounds_of(i);
    btQuantizedBvhNode leaf{};
    tree_->quantizeWithClamp(leaf.m_quantizedAabbMin, ToBullet(bounds.min), 0);
    tree_->quantizeWithClamp(leaf.m_quantizedAabbMax, ToBullet(bounds.max), 1);
    leaf.m_escapeIndexOrTriangleIndex = static_cast<int>(i);
    leaves.push_back(leaf);
  }
  tree_->buildInternal();
  root_ = &tree_->getQuantizedNodeArray()[0];
  const auto point_at = [&](unsigned short cells) {
    return FromBullet(tree_->unQuantize(std::array{cells, cells, cells}.data()));
  };
  corner_ = point_at(0);
  cell_ = (point_at(UINT16_MAX) - corner_) / UINT16_MAX;
}

StaticTree::~StaticTree() = default;

bool StaticTree::Find(const Bounds& box, std::vector<std::uint32_t>& found,
                      std::size_t most) const {
  if (root_ == nullptr) return true;
  std::array<unsigned short, 3> low{};
  std::array<unsigned short, 3> high{};
  tree_->quantizeWithClamp(low.data(), ToBullet(box.min), 0);
  tree_->quantizeWithClamp(high.data(), ToBullet(box.max), 1);
  const Node* end = root_ + NodesIn(*root_);
  for (const Node* node = root_; node < end && found.size() <= most;) {
    const bool overlaps =
        testQuantizedAabbAgainstQuantizedAabb(low.data(), high.data(), node->m_quantizedAabbMin,
                                              node->m_quantizedAabbMax) != 0;
    if (overlaps && node->isLeafNode()) found.push_back(IndexOf(*node));
    node += overlaps ? 1 : NodesIn(*node);
  }
  return found.size() <= most;
}

void StaticTree::Cast(const Capsule& capsule, const Vec3& move, const double& fraction,
                      const std::function<void(std::uint32_t)>& visit) const {
  if (root_ == nullptr) return;
  const CapsuleCast cast(capsule, move);
  const Vec3 half_cell = cell_ / 2;
  const auto centre_of = [&](const Node* node) -> Vec3 {
    return corner_ + (Cells(node->m_quantizedAabbMin) + Cells(node->m_quantizedAabbMax))
                         .cwiseProduct(half_cell);
  };
  std::array<const Node*, kDeepestTree> stack;  // NOLINT(*-member-init): filled as it is used.
  stack[0] = root_;
  for (std::size_t depth = 1; depth > 0;) {
    const Node* node = stack[--depth];
    const Vec3 cells = Cells(node->m_quantizedAabbMax) - Cells(node->m_quantizedAabbMin);
    if (!cast.MayTouch(centre_of(node), cells.cwiseProduct(half_cell), fraction)) continue;
    if (node->isLeafNode()) {
      visit(IndexOf(*node));
      continue;
    }
    const Node* first = node + 1;
    const Node* second = first + NodesIn(*first);
    const bool first_is_nearer = cast.AwayFrom(centre_of(first)).squaredNorm() <
                                 cast.AwayFrom(centre_of(second)).squaredNorm();
    stack[depth++] = first_is_nearer ? second : first;
    stack[depth++] = first_is_nearer ? first : second;
  }
}

std::vector<std::uint32_t> StaticTree::Samples(int size) const {
  std::vector<std::uint32_t> samples;
  for (int at = 0; root_ != nullptr && at < NodesIn(*root_);) {
    const int nodes = NodesIn(root_[at]);
    const bool is_cluster = nodes < 2 * size;
    // A subtree ends with a leaf.
    if (is_cluster) samples.push_back(IndexOf(root_[at + nodes - 1]));
    at += is_cluster ? nodes : 1;
  }
  return samples;
}

// Bullet frees the nodes of a leaf that it removes. This keeps them on a free list instead, so that
// adding and removing entries allocates nothing.
struct DynamicTree::Tree {
  Tree() = default;
  Tree(const Tree&) = delete;
  Tree& operator=(const Tree&) = delete;
  ~Tree() {
    while (spare != nullptr) {
      btAlignedFree(spare->childs[1]);
      btAlignedFree(std::exchange(spare, spare->parent));
    }
  }

  btDbvtNode* Insert(btDbvtVolume& volume) {
    if (spare == nullptr || nodes.m_root == nullptr) return nodes.insert(volume, nullptr);
    // Attach the spare leaf beside the root, then let Bullet's update move it to its place.
    btDbvtNode* fork = std::exchange(spare, spare->parent);
    btDbvtNode* leaf = fork->childs[1];
    fork->parent = nullptr;
    fork->childs[0] = nodes.m_root;
    nodes.m_root = nodes.m_root->parent = fork;
    ++nodes.m_leaves;
    nodes.update(leaf, volume);
    return leaf;
  }

  void Remove(btDbvtNode* leaf) {
    btDbvtNode* fork = leaf->parent;
    if (fork == nullptr) return nodes.remove(leaf);  // Bullet keeps one node itself.
    btDbvtNode* sibling = fork->childs[fork->childs[0] == leaf ? 1 : 0];
    btDbvtNode* above = sibling->parent = fork->parent;
    (above != nullptr ? above->childs[above->childs[0] == fork ? 0 : 1] : nodes.m_root) = sibling;
    for (; above != nullptr; above = above->parent)
      Merge(above->childs[0]->volume, above->childs[1]->volume, above->volume);
    --nodes.m_leaves;
    fork->childs[1] = leaf;
    fork->parent = std::exchange(spare, fork);
  }

  btDbvt nodes;
  // The free list: inner nodes linked by `parent`, each with a leaf as its second child.
  btDbvtNode* spare = nullptr;
  std::vector<btDbvtNode*> leaves;
  std::vector<const btDbvtNode*> stack;  // Kept, so that a query allocates nothing.
};

DynamicTree::DynamicTree() : tree_(std::make_unique<Tree>()) {}
DynamicTree::~DynamicTree() = default;

void DynamicTree::Set(std::uint32_t index, const Bounds& bounds) {
  if (index >= tree_->leaves.size()) tree_->leaves.resize(index + 1);
  btDbvtNode*& leaf = tree_->leaves[index];
  btDbvtVolume volume = VolumeOf(bounds);
  if (leaf != nullptr) {
    tree_->nodes.update(leaf, volume);
  } else {
    leaf = tree_->Insert(volume);
    leaf->dataAsInt = static_cast<int>(index);
    // Levels are often listed row by row, which would make the tree a list.
    tree_->nodes.optimizeIncremental(1);
  }
}

void DynamicTree::Remove(std::uint32_t index) {
  if (index >= tree_->leaves.size() || tree_->leaves[index] == nullptr) return;
  tree_->Remove(std::exchange(tree_->leaves[index], nullptr));
}

void DynamicTree::Find(const Bounds& box, std::vector<std::uint32_t>& found) const {
  const btDbvt& nodes = tree_->nodes;
  // With no branch for each axis, since a processor cannot predict them.
  const auto overlaps = [&](const btDbvtNode* node) {
    const Vec3 below = box.min - FromBullet(node->volume.Maxs());
    const Vec3 above = FromBullet(node->volume.Mins()) - box.max;
    return below.cwiseMax(above).maxCoeff() <= 0;
  };
  if (nodes.m_root == nullptr || !overlaps(nodes.m_root)) return;
  std::vector<const btDbvtNode*>& stack = tree_->stack;
  stack.resize(std::max<std::size_t>(stack.size(), nodes.m_leaves + 1));
  stack[0] = nodes.m_root;
  for (std::size_t depth = 1; depth > 0;) {
    const btDbvtNode* node = stack[--depth];
    if (node->isleaf()) {
      found.push_back(static_cast<std::uint32_t>(node->dataAsInt));
      continue;
    }
    for (const btDbvtNode* child : node->childs) {
      stack[depth] = child;
      depth += overlaps(child) ? 1 : 0;
    }
  }
}

Bounds DynamicTree::bounds() const {
  const btDbvtNode* root = tree_->nodes.m_root;
  if (root == nullptr) return {};
  return {FromBullet(root->volume.Mins()), FromBullet(root->volume.Maxs())};
}

}  // namespace playspace
