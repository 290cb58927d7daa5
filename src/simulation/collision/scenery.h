// The actors of one world, where they are now. It is rebuilt from config and state, so it is not
// part of a snapshot.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "simulation/collision/actor_id.h"
#include "simulation/collision/dynamic_tree.h"
#include "simulation/collision/mesh.h"
#include "simulation/collision/solids.h"
#include "simulation/collision/triangle.h"
#include "simulation/math/pose.h"

namespace playspace {

struct Actor {
  std::string name;
  std::shared_ptr<const Mesh> mesh;  // Null in an empty slot.
  Pose pose;
  std::string tag;
  std::uint32_t layers = 1;
  bool climbable = false;
  bool is_fixture = false;  // It only moves with another actor, as a train's walls do.
};

// An actor or a kinematic body that moves farther in one tick, in metres, throws no item. Unless it
// is on a path it was teleported, and sweeps no pawn aside.
inline constexpr double kLongestCarry = 1;
// A pawn that rides an actor which moves farther than this in one tick is teleported with it.
inline constexpr double kMaxCarryDistance = 5;

class Scenery {
 public:
  // Where an actor was added, removed or moved in this tick.
  struct Change {
    Bounds region;
    double travel = 0;  // Of its farthest point, up to kLongestCarry. 0 unless it was moved.
    ActorId actor{};
    bool swept = false;  // It came through all of the region, and was not teleported.
  };

  // Clears the record of what changed in the last tick.
  void BeginTick();
  // Adds an actor, or replaces the one in that slot. The scene's come before any that is added.
  void Put(ActorId id, const Actor& actor);
  // `on_path` says that it passed through every place in between, however far it went.
  void Move(ActorId id, const Pose& pose, bool on_path = false);
  void Remove(ActorId id);

  void SetSolids(const Solids& solids) { solids_ = &solids; }
  // Null if there are none.
  const Solids* solids() const { return solids_; }

  // The next eight also take the id of a solid. This is null for a stale id.
  const Actor* Find(ActorId id) const;
  // Where an actor was when this tick began. Null unless it has moved since.
  const Pose* PoseBeforeMove(ActorId id) const;
  // Whether the actor was added or moved in this tick.
  bool Changed(ActorId id) const;
  // The actor's move in this tick, as a transform of the world.
  Pose MoveOf(ActorId id) const;
  // Whether the actor's move in this tick was that one, apart from rounding.
  bool MovedBy(ActorId id, const Pose& move) const;
  // Where the actor has taken a point in this tick.
  Vec3 Carried(ActorId id, const Vec3& point) const;
  // How far the actor's point that is now there has come in this tick. Zero if it was teleported.
  Vec3 MoveTo(ActorId id, const Vec3& point) const;
  // The world pose of something that stands on an actor, or on the world for the null id. Empty
  // once the actor has been removed.
  std::optional<Pose> PoseOn(ActorId id, const Pose& local) const;
  bool ChangedWithin(const Bounds& box) const;
  // The farthest that any point of an actor that has passed through the box has come in this tick.
  double LongestMoveWithin(const Bounds& box) const;
  std::span<const Change> changes() const { return changes_; }
  Bounds bounds() const { return tree_.bounds(); }

  // The triangles that may overlap the box, sorted by slot and index.
  void Gather(const Bounds& box, std::uint32_t layers, std::vector<Triangle>& triangles) const;
  // The same, except that an actor with more than `most` there goes into `dense` instead.
  void GatherSparse(const Bounds& box, std::uint32_t layers, std::size_t most,
                    std::vector<Triangle>& triangles, std::vector<ActorId>& dense) const;
  // Visits an actor's triangles as StaticTree::Cast does.
  void Cast(ActorId id, const Capsule& capsule, const Vec3& move, const double& fraction,
            const std::function<void(const Triangle&)>& visit) const;
  // The triangle of an actor that a query has just hit.
  Triangle TriangleAt(const Hit& hit) const {
    return TriangleOf(IndexOf(hit.actor), static_cast<std::uint32_t>(hit.order));
  }
  // The first solid actor that has the point inside it.
  std::optional<ActorId> Enclosing(const Vec3& point, std::uint32_t layers) const;

 private:
  struct Slot {
    Actor actor;
    ActorId id;
    Bounds bounds;
    bool at_origin = false;  // Its triangles need no transform.
    std::optional<Pose> pose_before_move;
    bool changed = false;
  };

  // Where its slot is in `slots_`, in which the added actors follow the scene's.
  std::int32_t IndexOf(ActorId id) const {
    return id.is_added() ? scene_slots_ + (id.slot - ActorId::kFirstAdded) : id.slot;
  }
  const Slot* FindSlot(ActorId id) const;
  void Refit(std::int32_t index, bool on_path = false);
  std::span<const std::uint32_t> SlotsNear(const Bounds& box) const;
  // Returns false, and appends nothing, if there are more than `most`.
  bool AppendTriangles(std::uint32_t index, const Bounds& box, std::size_t most,
                       std::vector<Triangle>& triangles) const;
  Triangle TriangleOf(std::uint32_t index, std::uint32_t face) const;

  const Solids* solids_ = nullptr;
  std::vector<Slot> slots_;
  std::int32_t scene_slots_ = 0;
  DynamicTree tree_;
  std::vector<std::int32_t> changed_slots_;
  std::vector<Change> changes_;
  // Scratch space, kept between queries to avoid allocation.
  mutable std::vector<std::uint32_t> found_slots_;
  mutable std::vector<std::uint32_t> found_faces_;
};

}  // namespace playspace
