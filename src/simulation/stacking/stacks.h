// The stacks of one world. A snapped box is mounted on the one below, so a stack is one rigid body
// that cannot drift and sleeps as a whole. A tick looks only at what has just changed.
#pragma once

#include <deque>
#include <map>

#include "playspace/stack.h"
#include "simulation/items/items.h"
#include "simulation/stacking/config.h"
#include "simulation/stacking/state.h"

namespace playspace {

// A face is a top or a bottom while it is within 45 degrees of level.
inline constexpr double kLevelCos = 0.7072;

// A socket of a box (`own`), and a socket of `parent` (`theirs`) that it might snap onto.
struct SocketPair {
  double distance = 0;
  int parent = 0;
  int theirs = 0;
  int own = 0;

  auto operator<=>(const SocketPair&) const = default;
};

struct Stacks final : System {
  using Spec = StackSpec;
  using Config = StackConfig;
  using State = StackState;
  using Uses = TypeList<Items>;

  // In config.cc.
  static MaybeMistake CheckScene(const ItemsSpec& items_spec);
  static Config Build(const Spec& stack_spec, const ItemConfig& item_config);
  // Catches up with the kinds of item that commands have added.
  void FollowKinds();
  Stacks(const Config& own_config, State& own_state, Context& /*context*/, Items& all_items)
      : config(own_config), state(own_state), items(all_items) {}

  // In stack_step.cc. Begin snaps the boxes that the scene has put on sockets.
  void Begin() override;
  void Restore() override;
  Status Apply(const AddItemKinds& command);
  // Gives the box the dent that the command has.
  Status Apply(const PutItem& command);
  // Adds each box's dent to the items' commands.
  void AppendCommands(std::vector<Command>& commands) const override;
  // After the hands, before anything moves: a box that is taken leaves those above it behind.
  void Loosen();
  // Before the rigid bodies move: notes what is awake, and what has been let go.
  void NoteReleased();
  // After the rigid bodies move: snaps boxes, finds supports and loads, and crushes boxes.
  void Settle();

  // In stack_view.cc.
  std::optional<BoxView> QueryBox(std::string_view item) const;
  std::optional<CrushMesh> QueryBoxMesh(std::string_view item) const;
  std::optional<SnapPreview> QueryWouldSnap(std::string_view item) const;
  std::optional<StackSummary> QueryStack(std::string_view item) const;
  void DrawMoving(DebugDraw& draw) const override;

  StackedBox& operator[](int item) { return state.boxes[item]; }
  const StackedBox& operator[](int item) const { return state.boxes[item]; }
  // Whether any kind of item has a socket or crushes. If none does, the state stays empty.
  bool used() const { return any_stacks; }
  const StackKind& KindOf(int item) const {
    const std::size_t kind = items[item].kind;
    return kind < config.kinds.size() ? config.kinds[kind]
                                      : added_kinds[kind - config.kinds.size()];
  }
  Vec3 CrushOf(int item) const { return state.boxes[item].crush.value_or(Crush{}).now; }
  Vec3 UpAt(int item) const;
  bool IsWeightless(int item) const;
  // A socket's pose in the item's frame, allowing for the present crush.
  Pose SocketPose(int item, int socket) const;
  // The item's pose in the world once it, and every box below it, has finished snapping.
  Pose SettledPose(int item) const;
  PosedShape SettledPart(int item, std::size_t part) const;
  // The item's pose in its parent's frame once the snap has finished.
  Pose SnappedPose(int item, int parent, const Snap& snap) const;
  void Ease(int item);
  Event& Raise(EventType type, int item, HandId hand = {});

  const StackConfig& config;
  StackState& state;
  Items& items;

  // Caches that are derived from the items' kinds.
  std::vector<std::shared_ptr<const AddedKinds>> followed{};
  std::deque<StackKind> added_kinds{};
  bool any_stacks = false;

  // Working lists, which do not outlast a tick.
  std::vector<int> dirty_supports{};  // Items whose supports have to be recomputed.
  std::vector<int> scratch{};
  std::vector<int> eased_roots{};
  std::vector<int> awake{};  // The items that were awake before the rigid bodies moved.
  std::vector<std::pair<int, HandId>> released{};  // Those that were let go by then.
  // Boxes that came off in this tick, and must not snap straight back.
  std::vector<int> unsnapped{};
  std::vector<int> still{};
  std::vector<std::pair<double, int>> dirty_loads{};  // A heap, with the highest box on top.
  std::vector<Support> supports{};
  std::vector<bool> seen{};
  std::vector<int> borne{};
  mutable std::vector<Support> contacts{};
  mutable std::vector<SocketPair> socket_pairs{};
  mutable std::vector<Triangle> triangles{};
  mutable NarrowPhase narrow_phase{};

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
