// Things other than actors that a query can meet: the parts of items. Each has an ActorId, so
// whatever a pawn can do with a mover it can do with a crate or a door. They make their triangles
// on demand, so an item that nobody is near costs nothing.
#pragma once

#include <optional>
#include <vector>

#include "simulation/collision/triangle.h"
#include "simulation/math/pose.h"

namespace playspace {

struct Actor;

// Who makes a query, which decides what is solid to it.
struct Viewer {
  enum class Kind : std::uint8_t { kSceneryOnly, kPawn, kSentry, kDrone };

  Kind kind = Kind::kSceneryOnly;
  int pawn = -1;    // A pawn's index.
  int hand = -1;    // The Side of that pawn's hand, or -1 for its body and head.
  int target = -1;  // The item that a sentry looks at, which does not hide itself.
};

// Each function does for the solids what Scenery's of that name does for actors.
class Solids {
 public:
  virtual const Actor* Find(ActorId id) const = 0;
  virtual const Pose* PoseBeforeMove(ActorId id) const = 0;
  virtual bool Changed(ActorId id) const = 0;
  virtual bool ChangedWithin(const Bounds& box, const Viewer& viewer) const = 0;
  // Appends the triangles that `box` may meet as it moves.
  virtual void Gather(const Bounds& box, const Vec3& move, const Viewer& viewer,
                      std::vector<Triangle>& triangles) const = 0;
  virtual std::optional<ActorId> Enclosing(const Vec3& point, const Viewer& viewer) const = 0;

 protected:
  ~Solids() = default;
};

}  // namespace playspace
