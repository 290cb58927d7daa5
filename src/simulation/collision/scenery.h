// The actors of one world, where they are now. It is rebuilt from config and state, so it is not
// part of a snapshot.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "simulation/collision/actor_id.h"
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
};

// An actor or a kinematic body that moves farther in one tick was teleported, and throws nothing.
inline constexpr double kLongestCarry = 1;

class Scenery {
 public:
  // Where an actor was added, removed or moved in this tick.
  struct Change {
    Bounds region;
    double travel = 0;  // Of its farthest point, up to kLongestCarry. 0 unless it was moved.
  };

  // Clears the record of what changed in the last tick.
  void BeginTick();
  // Adds an actor, or replaces the one in that slot.
  void Put(ActorId id, const Actor& actor);
  void Move(ActorId id, const Pose& pose);
  void Remove(ActorId id);

  void SetSolids(const Solids& solids) { solids_ = &solids; }
  // Null if there are none.
  const Solids* solids() const { return solids_; }

  // The next three also take the id of a solid. This is null for a stale id.
  const Actor* Find(ActorId id) const;
  // Where an actor was when this tick began. Null unless it has moved since.
  const Pose* PoseBeforeMove(ActorId id) const;
  // Whether the actor was added or moved in this tick.
  bool Changed(ActorId id) const;
  bool ChangedWithin(const Bounds& box) const;
  // The farthest that any point of an actor that has passed through the box has come in this tick.
  double LongestMoveWithin(const Bounds& box) const;
  std::span<const Change> changes() const { return changes_; }
  Bounds bounds() const { return tree_.bounds(); }

  // The triangles that may overlap the box, sorted by slot and index.
  void Gather(const Bounds& box, std::uint32_t layers, std::vector<Triangle>& triangles) const;
  // The first solid actor that has the point inside it.
  std::optional<ActorId> Enclosing(const Vec3& point, std::uint32_t layers) const;

 private:
  struct Slot {
    Actor actor;
    std::uint32_t generation = 0;
    Bounds bounds;
    std::optional<Pose> pose_before_move;
    bool changed = false;
  };

  const Slot* FindSlot(ActorId id) const;
  void Refit(std::int32_t index);
  std::span<const std::uint32_t> SlotsNear(const Bounds& box) const;

  const Solids* solids_ = nullptr;
  std::vector<Slot> slots_;
  DynamicTree tree_;
  std::vector<std::int32_t> changed_slots_;
  std::vector<Change> changes_;
  // Scratch space, kept between queries to avoid allocation.
  mutable std::vector<std::uint32_t> found_slots_;
  mutable std::vector<std::uint32_t> found_faces_;
};

}  // namespace playspace
