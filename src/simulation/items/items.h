// The items of one world: their state, and all that the steps of a tick share.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "playspace/item.h"
#include "simulation/dynamics/dynamics.h"
#include "simulation/items/item_solids.h"
#include "simulation/items/kind_table.h"
#include "simulation/items/previous_poses.h"
#include "simulation/items/state.h"
#include "simulation/pawn/pawns.h"

namespace playspace {

// An input for a component. It comes from `hand`, from the component `from`, or, if neither is set,
// from the host.
struct Request {
  ComponentId to;
  ItemInput input = ItemInput::kRequest;
  HandId hand;
  ComponentId from;
};

// The collision hull that replaces the first part of a crushed item. While it is not used, it keeps
// its memory for reuse.
struct CrushedHull {
  bool used = false;
  Convex hull;
};

// A hand that carries an item, and its place in the item's frame.
struct Grip {
  HandId hand;
  Vec3 point;
};

// Where an item began: its pose in the world, and the actor in whose frame it was at rest.
struct ItemStart {
  Pose pose;
  ActorId actor;
};

// The strength of the haptic pulse when a hand takes something.
inline constexpr double kGrabPulse = 0.3;

struct Items final : System, BodySet {
  using Spec = ItemsSpec;
  using Config = ItemConfig;
  using State = ItemsState;
  using Uses = TypeList<Level, Pawns>;

  // In check_scene.cc.
  static MaybeMistake CheckScene(const Spec& spec, const LevelSpec& level,
                                 const SignalChecker& signals);
  // The checks that each kind has to pass by itself.
  static MaybeMistake CheckKinds(const std::vector<KindSpec>& specs, const SignalChecker& signals);
  static Config Build(const Spec& spec, const LevelConfig& level);
  Items(const Config& own_config, State& own_state, Context& context, Level& own_level,
        const Pawns& all_pawns);
  void CheckState(StateCheck& check) override;  // In check_state.cc.
  void Restore() override;

  // In item_steps.cc: the steps of a tick, in order.
  void BeginTick();
  // Before the pawns sense: fixed items follow their actors, and the solids look ahead.
  void LookAhead();
  // Before the pawns move: grips, triggers and requests.
  void ReadHands();
  // After the pawns move: carried items follow the hands, and released items are thrown.
  void FollowHands();
  // Moves the components of fixed items, which then push the rigid bodies.
  void PreStep();
  void StepBodies();
  void PostStep();
  // Once nothing else will move an item: pawns now meet the solids where they really are.
  void Arrive() { solids.Arrive(); }
  // After the pawns have settled: the solid hands go onto what they hold, and stowed items follow.
  void HoldHands();
  void EndTick();

  // In item_commands.cc.
  void Begin() override;
  Status Check(const AddItemKinds& command) const { return kinds.Check(command.text); }
  Status Check(const PutItem& command) const;
  Status Check(const ItemImpulse& command) const;
  Status Check(const StowItem& command) const;
  void Prepare(const Command& command) override;
  Status Apply(const AddItemKinds& command);
  Status Apply(const PutItem& command);
  Status Apply(const RemoveItem& command);
  Status Apply(Pawn& pawn, const GiveItem& command);
  Status Apply(const StowItem& command);
  Status Apply(const RequestItem& command);
  Status Apply(const ItemImpulse& command);
  Status Apply(const SetCounter& command);
  Status Apply(const SetGravity& command);
  // The commands do not say who holds each item.
  void AppendCommands(std::vector<Command>& commands) const override;
  void AppendPlayerCommands(int player, std::vector<Command>& commands) const override;
  // Puts a scene's item that has left the world back in its place, and removes any other.
  void RecoverLost();

  // In item_view.cc.
  std::optional<ItemView> QueryItem(std::string_view name) const;
  std::optional<GrabView> QueryWouldGrab(int player, Side hand) const;
  std::optional<StowPointView> QueryHolster(int player, std::string_view name) const;
  std::optional<StowPointView> QuerySnapZone(std::string_view name) const;
  void DrawMoving(DebugDraw& draw) const override;

  // In joints.cc.
  Status Check(const SetJoint& command) const;
  Status Apply(const SetJoint& command);
  std::optional<JointView> QueryJoint(std::string_view name) const;
  void AppendJoints(int item, std::vector<int>& numbers) const override;
  const Joint& JointAt(int joint) const override { return joints[joint]; }
  JointForces& ForcesOf(int joint) override { return state.joints[joint].forces; }

  // In travel.cc.
  LinkJoint JointOfLink(LinkId link) const override;
  void MoveLink(LinkId link, const LinkJoint& joint) override;

  // In pushers.cc.
  std::optional<Surface> SurfaceAgainst(const Pusher& pusher, int item) override;

  // In item_bodies.cc.
  const BodyProperties& PropertiesOf(int item) const override {
    return (*this)[item].stow ? KindOf(item).stowed_body : KindOf(item).body;
  }
  BodyState BodyOf(int item) override;
  FrameMove MoveOf(ComponentId id) const;
  FrameMove MoveOfPart(int item, std::size_t part) const override;
  FrameMove MoveOfLink(LinkId link) const override { return MoveOf(ComponentAt(link)); }
  LinkId MountOf(int item) const override;
  bool Collides(int item, int other) override;
  ActorId ActorUnder(int root) const override;
  Vec3 GravityAt(const Vec3& point) const override;
  bool KeepsAwake(int item) const override;
  void FellAsleep(int item) override;
  void CheckInvariants(std::vector<std::string>& broken) override;

  Item& operator[](int item) { return state.items[item]; }
  const Item& operator[](int item) const { return std::as_const(state.items)[item]; }
  Component& operator[](ComponentId id) { return state.items[id.item].components[id.component]; }
  const Component& operator[](ComponentId id) const {
    return (*this)[id.item].components[id.component];
  }
  const ItemKind& KindOf(int item) const { return kinds[(*this)[item].kind]; }
  const ComponentSpec& SpecOf(ComponentId id) const {
    return KindOf(id.item).spec.components[id.component];
  }
  // The link that a component moves with, and the component that a link starts at.
  LinkId LinkOf(ComponentId id) const {
    return {id.item, KindOf(id.item).component_links[id.component]};
  }
  ComponentId ComponentAt(LinkId link) const {
    return {link.body, KindOf(link.body).link_components[link.link]};
  }
  // The component's active logic (its permission table), or null if it has none.
  const LogicSpec* LogicOf(ComponentId id) const;
  ComponentState StateOf(ComponentId id) const;
  // The index of the item with that name, or -1.
  int Find(std::string_view name) const;

  // Poses, shapes and the centre of mass are in the world's frame.
  Pose PoseOf(ComponentId id) const;
  Pose PoseOf(int item, const AttachPoint& attach_point) const {
    return PoseOf({item, attach_point.component}) * attach_point.pose;
  }
  PosedShape PosedPart(int item, std::size_t part) const override;
  Vec3 CentreOf(int item) const { return (*this)[item].pose * KindOf(item).body.centre; }
  // The root of the item's tree of attachments, which may be the item itself.
  int RootOf(int item) const override;
  // Whether that root is in a holster or a snap zone.
  bool IsStowed(int item) const { return !stowed.empty() && (*this)[RootOf(item)].stow; }
  // Appends the item and everything that is attached to it, parents first.
  void AppendTree(int item, std::vector<int>& members) const override;
  // Of the item and everything that is attached to it, in kg.
  double TreeMass(int item) const;
  // The item at that female point, or -1.
  int OccupantOf(int item, int attach_point) const;
  int OccupantOf(int item, std::string_view point) const;
  // The items whose bounds, including their reach volumes, overlap the box. The list is sorted, and
  // is valid until the next call.
  std::span<const std::uint32_t> Near(const Bounds& box) const {
    return dynamics.broad_phase.Overlapping(box);
  }
  const Bounds& BoundsOf(int item) const { return dynamics.broad_phase[item]; }

  // Moves the item, and everything that is attached to it.
  void SetPose(int item, const Pose& pose) override;
  // Updates the item's bounds in the broad phase, and notes its pose for drawing between ticks.
  void Refit(int item);
  // Saves the poses of a tree's components. Call before moving them, so that the pawns on them, and
  // the bodies on a fixed item's, are carried along.
  void NotePoses(int root);
  // The pose that NotePoses saved in this tick, or null.
  const Pose* PoseBefore(ComponentId id) const;
  void Wake(int item) { dynamics.Wake(item); }
  void WakeWithin(const Bounds& box) { dynamics.WakeWithin(box); }
  void WakeAll() { WakeWithin(Bounds{Vec3(), Vec3()}.Grown(2 * kMaxCoordinate)); }
  // Wakes whatever may lie on the item, or on what is attached to it.
  void WakeAround(int item);
  bool IsAwake(int item) const { return dynamics.IsAwake(item); }

  // Whether a ray meets scenery.
  bool IsWalledOff(const Vec3& from, const Vec3& move) const;

  // Pawns, scenery and fixed items make a tick's move before loose items do. In between, this is
  // how far the item has been left behind by the pawn's frame of reference.
  Vec3 LagOf(int item, const PawnState& pawn) const;

  // Null for a player who is not in the world. Only during a tick.
  Pawn* PawnOf(int player) const;
  HandMemory& MemoryOf(HandId hand);
  Event& Raise(EventType type, ComponentId id, HandId hand = {});

  const ItemConfig& config;
  ItemsState& state;
  const Level& level;
  const Scenery& scenery;
  const Tuning& tuning;
  const Surroundings& surroundings;
  const Vec3& world_gravity;
  EventLog& events;
  const Pawns& players;
  const std::span<Pawn>& pawns;  // Empty outside a tick.
  Signals* signals = nullptr;    // The router sets it, being constructed later.
  Dynamics dynamics{*this, state.awake_items, state.cargo, scenery};
  ItemSolids solids{*this};

  // These follow from the scene alone. Begin finds them.
  std::vector<Joint> joints{};
  std::vector<ItemStart> starts{};  // Of the scene's items.

  // Caches that are derived from the state.
  KindTable kinds{config};
  std::map<std::string, int, std::less<>> by_name{};
  std::vector<CrushedHull> crushed_hulls{};
  std::vector<int> stowed{};  // Sorted.

  PreviousPoses previous_poses{};

  // Working lists, which do not outlast a tick.
  bool before_step = false;
  std::vector<Request> requests{};
  std::vector<std::pair<int, HandId>> let_go{};  // Items that lost their last hand.
  std::vector<int> moved{};                      // Items that were taken, put, or fell asleep.
  std::vector<int> came_to_rest{};  // Those that fell asleep, or would have on still ground.
  std::vector<Bounds> wake_regions{};
  std::vector<int> wake_roots{};
  std::vector<std::pair<ComponentId, Pose>> poses_before{};
  // The index in `poses_before` of each item's first component. It is never cleared, because
  // PoseBefore detects a stale index.
  std::vector<std::size_t> noted_at{};
  mutable Nearby sight{scenery};
  mutable std::vector<std::uint32_t> in_the_way{};
  Actions actions{};
  std::vector<int> placed{};                          // Items that commands have put down.
  std::vector<std::pair<int, int>> floating_pawns{};  // Each one's index, and its proxy.
  std::vector<std::pair<int, int>> braced_against{};  // A brace's id, and a solid item at it.
  // Roots that still pass through their player's hands, and body, after this step.
  std::vector<int> near_own_hands{};
  std::vector<int> near_own_body{};
  std::vector<Grip> scratch_grips{};
  std::vector<int> scratch_riders{};
  std::vector<std::pair<int, int>> scratch_bearings{};  // A root, and what it rests on or -1.
  std::vector<int> scratch_order{};
  std::vector<Triangle> scratch_triangles{};
  std::vector<int> scratch_tree{};
  std::vector<Component> scratch_components{};
};

// The hand's pose in the world: the solid hand's position, with the controller's rotation.
Pose HandPose(const PawnState& pawn, Side side);
// The tip of the index finger, in the world. It lies on the aim pose's ray or, without one, along
// the grip's -Z.
Vec3 Fingertip(const Pawn& pawn, Side side);
// Whether the hand moved continuously from its position in the last tick, with no teleport or jump
// in tracking.
bool HandTravelled(Items& items, const Pawn& pawn, Side side);
// The same for the fingertip, which also jumps as the aim pose or the joints come or go.
bool FingertipTravelled(Items& items, const Pawn& pawn, Side side);

}  // namespace playspace
