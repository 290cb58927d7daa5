// The items of one world: their state, and all that the steps of a tick share.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "items/afterimages.h"
#include "items/kind.h"
#include "items/state.h"
#include "pawn/pawn.h"
#include "physics/solver.h"

namespace playspace {

struct ComponentId {
  int item = -1;
  int component = 0;

  explicit operator bool() const { return item >= 0; }
  bool operator==(const ComponentId&) const = default;
};

// An input for a component, from a hand, from another component, or with neither from the host.
struct Request {
  ComponentId to;
  ItemInput input = ItemInput::kRequest;
  HandId hand;
  ComponentId from;
};

// In place of the first part of an item that has been crushed. It keeps its memory when not used.
struct Reshaped {
  bool used = false;
  Convex hull;
};

struct Items {
  // Derives again what follows from the state.
  void Reindex();

  Item& operator[](int item) { return state.items[item]; }
  const Item& operator[](int item) const { return state.items[item]; }
  Component& operator[](ComponentId id) { return state.items[id.item].components[id.component]; }
  const Component& operator[](ComponentId id) const {
    return state.items[id.item].components[id.component];
  }
  const ItemKind& KindOf(int item) const { return config.kinds[state.items[item].kind]; }
  const ComponentSpec& SpecOf(ComponentId id) const {
    return KindOf(id.item).spec.components[id.component];
  }
  // Null for a component that has none.
  const LogicSpec* LogicOf(ComponentId id) const;
  ComponentState StateOf(ComponentId id) const;
  // -1 if there is none.
  int Find(std::string_view name) const;

  Pose PoseOf(ComponentId id) const;
  Pose PoseOf(int item, const Joint& joint) const {
    return PoseOf({item, joint.component}) * joint.pose;
  }
  Placed PlacedPart(int item, std::size_t part) const;
  Vec3 CentreOf(int item) const { return state.items[item].pose * KindOf(item).centre; }
  // The item that it moves with, which may be itself.
  int RootOf(int item) const;
  // Appends the item and all that hangs on it, parents first.
  void AppendTree(int item, std::vector<int>& members) const;
  // The item at that female point, or -1.
  int OccupantOf(int item, int joint) const;
  // Those whose bounds, reach included, overlap the box. Sorted, and valid until the next call.
  std::span<const std::uint32_t> Near(const Bounds& box) const;

  // Moves the item, and all that hangs on it.
  void SetPose(int item, const Pose& pose);
  void Refit(int item);
  // Until it is next moved.
  void Widen(int item, const Bounds& box);
  // Before a fixed item or its components are moved, so that what lies on them can be carried
  // along.
  void NotePoses(int root);
  // Null unless it has been noted in this tick.
  const Pose* PoseBefore(ComponentId id) const;
  void Wake(int item);
  void WakeWithin(const Bounds& box);
  bool IsAwake(int item) const;

  // Null for a player who is not in the world. Only during a tick.
  Pawn* PawnOf(int player) const;
  HandMemory& MemoryOf(HandId hand);
  Event& Raise(EventType type, ComponentId id, HandId hand = {});

  const ItemConfig& config;
  ItemsState& state;
  const Scenery& scenery;
  const Tuning& tuning;
  const Surroundings& surroundings;
  const Vec3& world_gravity;
  EventLog& events;
  Signals& signals;
  std::span<Pawn> pawns{};

  // These follow from the state.
  std::map<std::string, int, std::less<>> by_name{};
  std::vector<Bounds> bounds{};
  DynamicTree tree{};
  std::vector<Reshaped> reshaped{};

  Afterimages afterimages{};

  // These do not outlast a tick.
  std::vector<Request> requests{};
  std::vector<std::pair<int, HandId>> let_go{};  // Items that lost their last hand.
  std::vector<int> moved{};                      // Items that were taken, put, or fell asleep.
  std::vector<Bounds> disturbed{};
  std::vector<std::pair<ComponentId, Pose>> poses_before{};
  // Where each item's components begin in that list. Never cleared: a stale place does not match.
  std::vector<std::size_t> noted_at{};
  mutable Nearby sight{scenery};
  mutable std::vector<std::uint32_t> found{};
  std::vector<int> scratch_tree{};
  std::vector<Component> scratch_components{};
};

// The solid hand's position, and the controller's rotation.
Pose HandPose(const PawnState& pawn, Side side);
Vec3 Fingertip(const PawnState& pawn, Side side);
// Whether the hand went from where it is remembered to where it is, and was not put there.
bool HandTravelled(Items& items, const Pawn& pawn, Side side);

}  // namespace playspace
