// The stacks of one world. A snapped box is mounted on the one below, so a stack is one rigid body,
// exact and asleep for free, and a tick looks only at what has just changed.
#pragma once

#include <map>

#include "items/items.h"
#include "stacking/stack_config.h"
#include "stacking/stack_state.h"

namespace playspace {

// A face is a top or a bottom while it is within 45 degrees of level.
inline constexpr double kLevelCos = 0.7072;

// A box's socket and another's that it might snap onto.
struct SocketPair {
  double distance = 0;
  int parent = 0;
  int theirs = 0;
  int own = 0;

  auto operator<=>(const SocketPair&) const = default;
};

struct Stacks {
  StackedBox& operator[](int item) { return state.boxes[item]; }
  const StackedBox& operator[](int item) const { return state.boxes[item]; }
  bool used() const { return !config.kinds.empty(); }
  const StackKind& KindOf(int item) const { return config.kinds[items[item].kind]; }
  Vec3 CrushOf(int item) const { return state.boxes[item].crush.value_or(Crush{}).now; }
  Vec3 UpAt(int item) const;
  bool IsWeightless(int item) const;
  // In the item, on its shape as it is now.
  Pose SocketPose(int item, int socket) const;
  // Where the item is or, while it or a box below it is snapping, will be.
  Pose SettledPose(int item) const;
  Placed SettledPart(int item, std::size_t part) const;
  // Its pose in the box that it is snapped onto, once it is there.
  Pose SeatOf(int item, int parent, const Snap& snap) const;
  void Ease(int item);
  Event& Raise(EventType type, int item, HandId hand = {});

  const StackConfig& config;
  StackState& state;
  Items& items;

  // These do not outlast a tick.
  std::vector<int> unsure{};  // Whose supports have to be found again.
  std::vector<int> scratch{};
  std::vector<int> eased_roots{};
  std::vector<int> awake{};     // As the rigid bodies began.
  std::vector<int> loosened{};  // They must not snap straight back.
  std::vector<int> still{};
  std::vector<std::pair<double, int>> loads_due{};  // A heap, with the highest box on top.
  std::vector<Support> supports{};
  std::vector<bool> seen{};
  std::vector<int> borne{};
  mutable std::vector<Support> contacts{};
  mutable std::vector<SocketPair> socket_pairs{};
  mutable std::vector<Triangle> triangles{};

  // The last mesh that a host read of each box.
  struct MeshCopy {
    std::optional<std::pair<int, Vec3>> of;  // The kind and the crush.
    std::vector<Float3> vertices;
    std::vector<Float3> normals;
    std::shared_ptr<const Triangles> drawn;
  };
  mutable std::map<int, MeshCopy> meshes{};
};

}  // namespace playspace
