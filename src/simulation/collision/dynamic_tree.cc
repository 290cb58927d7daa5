#include "simulation/collision/dynamic_tree.h"

#include <utility>

#include "simulation/collision/bullet.h"

namespace playspace {
namespace {

btDbvtVolume VolumeOf(const Bounds& bounds) {
  return btDbvtVolume::FromMM(ToBullet(bounds.min), ToBullet(bounds.max));
}

}  // namespace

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

  // For a leaf that is still about where it was placed. Taking it out and putting it back would
  // cost more the larger the tree is.
  static void Refit(btDbvtNode* leaf, const btDbvtVolume& volume) {
    leaf->volume = volume;
    for (btDbvtNode* above = leaf->parent; above != nullptr; above = above->parent) {
      const btDbvtVolume before = above->volume;
      Merge(above->childs[0]->volume, above->childs[1]->volume, above->volume);
      if (!NotEqual(before, above->volume)) return;
    }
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
  std::vector<Vec3> placed_at;  // Each leaf's least corner, as of when it was last inserted.
  std::vector<const btDbvtNode*> stack;  // Kept, so that a query allocates nothing.
};

DynamicTree::DynamicTree() : tree_(std::make_unique<Tree>()) {}
DynamicTree::~DynamicTree() = default;

void DynamicTree::Set(std::uint32_t index, const Bounds& bounds) {
  if (index >= tree_->leaves.size()) {
    tree_->leaves.resize(index + 1);
    tree_->placed_at.resize(index + 1);
  }
  btDbvtNode*& leaf = tree_->leaves[index];
  btDbvtVolume volume = VolumeOf(bounds);
  Vec3& placed_at = tree_->placed_at[index];
  const Vec3 size = bounds.max - bounds.min;
  if (leaf != nullptr && (bounds.min - placed_at).cwiseAbs().maxCoeff() <= size.maxCoeff())
    return Tree::Refit(leaf, volume);
  placed_at = bounds.min;
  if (leaf != nullptr) {
    tree_->nodes.update(leaf, volume);
  } else {
    leaf = tree_->Insert(volume);
    leaf->dataAsInt = static_cast<int>(index);
    tree_->stack.resize(std::max<std::size_t>(tree_->stack.size(), tree_->nodes.m_leaves + 1));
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
