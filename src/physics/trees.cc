#include "physics/trees.h"

#include "physics/bullet.h"

namespace playspace {
namespace {

// A leaf holds a "part" and a "triangle", which together are our index.
constexpr unsigned kTriangleBits = 31 - MAX_NUM_PARTS_IN_BITS;

btDbvtVolume VolumeOf(const Bounds& bounds) {
  return btDbvtVolume::FromMM(ToBullet(bounds.min), ToBullet(bounds.max));
}

class LeafCollector : public btNodeOverlapCallback {
 public:
  explicit LeafCollector(std::vector<std::uint32_t>& found) : found_(found) {}
  void processNode(int part, int triangle) override {
    found_.push_back(static_cast<std::uint32_t>(part) << kTriangleBits |
                     static_cast<std::uint32_t>(triangle));
  }

 private:
  std::vector<std::uint32_t>& found_;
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
}

StaticTree::~StaticTree() = default;

void StaticTree::Find(const Bounds& box, std::vector<std::uint32_t>& found) const {
  if (!tree_) return;
  LeafCollector collector(found);
  tree_->reportAabbOverlappingNodex(&collector, ToBullet(box.min), ToBullet(box.max));
}

struct DynamicTree::Tree {
  btDbvt nodes;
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
    leaf = tree_->nodes.insert(volume, nullptr);
    leaf->dataAsInt = static_cast<int>(index);
    // Levels are often listed row by row, which would make the tree a list.
    tree_->nodes.optimizeIncremental(1);
  }
}

void DynamicTree::Remove(std::uint32_t index) {
  if (index >= tree_->leaves.size() || tree_->leaves[index] == nullptr) return;
  tree_->nodes.remove(tree_->leaves[index]);
  tree_->leaves[index] = nullptr;
}

void DynamicTree::Find(const Bounds& box, std::vector<std::uint32_t>& found) const {
  const btDbvtVolume volume = VolumeOf(box);
  std::vector<const btDbvtNode*>& stack = tree_->stack;
  if (tree_->nodes.m_root != nullptr) stack.push_back(tree_->nodes.m_root);
  while (!stack.empty()) {
    const btDbvtNode* node = stack.back();
    stack.pop_back();
    if (!Intersect(node->volume, volume)) continue;
    if (node->isleaf()) {
      found.push_back(static_cast<std::uint32_t>(node->dataAsInt));
    } else {
      stack.push_back(node->childs[0]);
      stack.push_back(node->childs[1]);
    }
  }
}

Bounds DynamicTree::bounds() const {
  const btDbvtNode* root = tree_->nodes.m_root;
  if (root == nullptr) return {};
  return {FromBullet(root->volume.Mins()), FromBullet(root->volume.Maxs())};
}

}  // namespace playspace
