// The stacks of one world. A snapped box is a free body, which the rigid bodies slide and topple,
// or if it is strapped, one with the box below. Loads come from statics, and not from the solver's
// impulses, so they are exact and steady. A tick looks only at what is awake or has just changed.
#pragma once

#include <deque>
#include <map>

#include "playspace/stack.h"
#include "simulation/items/items.h"
#include "simulation/stacking/balance.h"
#include "simulation/stacking/config.h"
#include "simulation/stacking/state.h"
#include "simulation/stacking/statics.h"
#include "simulation/stacking/survey.h"

namespace playspace {

// A face is a top or a bottom while it is within 45 degrees of level.
inline constexpr double kLevelCos = 0.7072;

// Eases from 0 to 1, with no speed at either end.
inline double Smooth(double progress) { return progress * progress * (3 - 2 * progress); }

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

  void CheckState(StateCheck& check) override;  // In check_state.cc.

  // In stack_step.cc. Begin snaps the boxes that the scene has put on sockets.
  void Begin() override;
  void Restore() override;
  Status Apply(const AddItemKinds& command);
  // Gives the box the dent that the command has.
  Status Apply(const PutItem& command);
  Status Apply(const SetGravity& command);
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
  void DrawMoving(DebugDraw& draw) const override;

  // In summary.cc.
  std::optional<StackSummary> QueryStack(std::string_view name) const;
  std::optional<StackSummary> QueryWouldStack(std::string_view name) const;

  StackedBox& operator[](int item) { return state.boxes[item]; }
  const StackedBox& operator[](int item) const { return std::as_const(state.boxes)[item]; }
  // Whether any kind of item has a socket or crushes. If none does, the state stays empty.
  bool used() const { return any_stacks; }
  const StackKind& KindOf(int item) const {
    const std::size_t kind = items[item].kind;
    return kind < config.kinds.size() ? config.kinds[kind]
                                      : added_kinds[kind - config.kinds.size()];
  }
  Vec3 CrushOf(int item) const { return (*this)[item].crush.value_or(Crush{}).now; }
  // The index of the item with that name. -1 if there is none, or nothing stacks.
  int Find(std::string_view name) const { return used() ? items.Find(name) : -1; }
  // The item that it is snapped to, or -1.
  int ParentOf(int item) const;
  // The item that moves this one, in place of the rigid bodies, or -1.
  int LeaderOf(int item) const;
  // The load that crushes it, in kg, or 0 if none does.
  double LimitOf(int item) const;
  bool IsHeld(int item) const {
    const Item& own = std::as_const(items)[item];
    return own.grab || own.components[0].hand || own.stow || own.pull;
  }
  // The item's farthest coordinate along a direction in the world.
  double ExtentAlong(int item, const Vec3& direction) const;
  // How a point in the world moves with the item.
  Motion MotionAt(int item, const Vec3& point) const;
  // How fast the item moves over another at that point.
  double SpeedOn(int item, int support, const Vec3& point) const;
  Vec3 UpAt(int item) const;
  bool IsWeightless(int item) const;
  // A socket's pose in the item's frame, allowing for the present crush.
  Pose SocketPose(int item, int socket) const;
  // The item's pose in the world once it, and every box below it, has finished snapping.
  Pose SettledPose(int item) const;
  // From its present pose to that one.
  Pose ShiftOf(int item) const;
  // Whether it is `other`, or its settled pose follows from that one's.
  bool Follows(int item, int other) const;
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
  std::vector<int> changed{};  // Items whose stacks have to be weighed in this tick.
  std::vector<int> scratch{};
  std::vector<int> eased_roots{};
  std::vector<int> awake{};  // The items that were awake before the rigid bodies moved.
  std::vector<std::pair<int, HandId>> released{};  // Those that were let go by then.
  // Boxes that came off in this tick, and must not snap straight back.
  std::vector<int> unsnapped{};
  std::vector<int> still{};
  std::vector<Support> supports{};
  std::vector<bool> weighed{};
  std::vector<int> bases{};
  mutable std::vector<SocketPair> socket_pairs{};
  mutable std::vector<Triangle> triangles{};
  mutable Survey survey{};
  mutable Statics statics{};
  mutable SupportPolygon polygon{};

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
