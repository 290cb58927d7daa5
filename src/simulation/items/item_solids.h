// The items as pawns, sentries and drones meet them.
//
// Pawns move before the bodies do, and movers before pawns. So that an item is to a pawn just like
// a mover, it is shown in two stages of each tick. From LookAhead it has moved to where its
// velocity will take it. From Arrive it has moved from there to where it really went.
#pragma once

#include <deque>
#include <vector>

#include "simulation/collision/scenery.h"
#include "simulation/items/component_id.h"

namespace playspace {

struct Items;
struct PawnState;

inline ActorId SolidOf(ComponentId id) {
  return {-2 - id.item, static_cast<std::uint32_t>(id.component)};
}
// Null for an actor.
inline ComponentId ComponentOf(ActorId id) {
  return id.is_solid() ? ComponentId{-2 - id.slot, static_cast<int>(id.generation)} : ComponentId{};
}

class ItemSolids final : public Solids {
 public:
  explicit ItemSolids(const Items& items) : items_(items) {}

  // Forgets the last tick's moves.
  void Reset();
  // Call before a tree's poses change. It is noted at most once in a tick.
  void Note(int root);
  void LookAhead();
  void Arrive() { ahead_ = false; }

  // Where a component was when it was noted, or null.
  const Pose* StartPose(ComponentId id) const;
  // Whether the item stops a pawn that does not hold it.
  bool StopsPawns(int item) const;
  // Whether the pawn, standing, stops the tree and is not shoved by it.
  bool YieldsTo(const PawnState& pawn, int root) const;

  const Actor* Find(ActorId id) const override;
  const Pose* PoseBeforeMove(ActorId id) const override;
  bool Changed(ActorId id) const override;
  bool ChangedWithin(const Bounds& box, const Viewer& viewer) const override;
  void Gather(const Bounds& box, const Vec3& move, const Viewer& viewer,
              std::vector<Triangle>& triangles) const override;
  std::optional<ActorId> Enclosing(const Vec3& point, const Viewer& viewer) const override;

 private:
  struct Move {
    ComponentId id;
    Pose start;     // When it was noted.
    Pose expected;  // As pawns first meet it.
  };
  // A part's mesh in the world. A crushed box's is scaled.
  struct PlacedMesh {
    Pose pose;
    Vec3 scale;
  };

  bool Exists(ComponentId id) const;
  const Move* MoveOf(ComponentId id) const;
  void Predict(Move& move) const;
  Pose ShownPose(ComponentId id) const;
  bool IsSolidTo(int item, const Viewer& viewer) const;
  // Where a part is shown, as a pose for its shape.
  Pose ShownPose(int item, std::size_t part, const Viewer& viewer) const;
  PlacedMesh Place(int item, std::size_t part, const Viewer& viewer) const;
  // Calls `visit` with each item that may be in the box and is solid to the viewer, until it
  // returns true. Returns whether it did.
  bool AnySolid(const Bounds& box, const Viewer& viewer, const auto& visit) const;

  const Items& items_;
  bool ahead_ = false;
  double lead_ = 0;  // The farthest that any part is shown from where it is.
  std::vector<Move> moves_;
  // The index in `moves_` of each item's first component. MoveOf detects a stale one.
  std::vector<std::size_t> noted_at_;
  std::vector<int> tree_;
  mutable std::vector<std::uint32_t> found_items_;
  mutable std::vector<std::uint32_t> found_faces_;
  // What Find returns, for each component that it has been asked for.
  mutable std::deque<std::vector<Actor>> actors_;
};

}  // namespace playspace
