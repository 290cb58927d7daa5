// Rigid bodies as the dynamics sees them. A body is an index into a BodySet, and is made of convex
// parts. Bodies that are attached to each other form a tree, which moves as one with its root.
#pragma once

#include <vector>

#include "simulation/collision/convex.h"
#include "simulation/dynamics/motion.h"

namespace playspace {

// What never changes about a body. Points are in the body's frame.
struct BodyProperties {
  double mass = 0;  // kg
  double friction = 0;
  double restitution = 0;
  bool kinematic =
      false;  // Only its owner moves it. It pushes other bodies, and nothing pushes it.
  std::uint32_t layers = 0;  // The collision layers of the scenery that it meets.
  std::size_t parts = 0;
  Vec3 centre;   // The centre of mass.
  Vec3 inertia;  // The diagonal of the inertia tensor, for one kilogram.
  // Continuous collision detection (CCD) keeps this point from ever crossing a surface.
  Vec3 ccd_centre;
  double extent = 0;  // The farthest that any part can be from the centre of mass.
};

// A body's state, which its BodySet stores.
struct BodyState {
  const Pose& pose;
  Motion& motion;      // Of its own centre of mass.
  double& still_time;  // Seconds for which it has been slow enough to sleep.
  // A collision group that it passes through until the two are apart, or -1.
  int& ignored_group;
  // Its owner sets its velocity on every tick, so it has no gravity, bounce or friction on scenery.
  bool driven = false;
  // Its collision group while it is driven, or -1. The bodies of one group pass through each other.
  int group = -1;
};

// How one part of a kinematic body has moved in this tick.
struct PartMove {
  Pose before;  // The frame that the part is fixed in, when the tick began.
  Pose now;     // That frame now.
  Pose local;   // The part, in that frame.
};

class BodySet {
 public:
  virtual const BodyProperties& PropertiesOf(int body) const = 0;
  virtual BodyState BodyOf(int body) = 0;
  // A part's shape, in the world.
  virtual PosedShape PosedPart(int body, std::size_t part) const = 0;
  virtual PartMove MoveOf(int body, std::size_t part) const = 0;

  // The root of the body's tree, which may be the body itself.
  virtual int RootOf(int body) const = 0;
  // Appends the body and all that is attached to it, parents first.
  virtual void AppendTree(int body, std::vector<int>& members) const = 0;
  // Moves the body and all that is attached to it, and updates their bounds in the broad phase.
  virtual void SetPose(int body, const Pose& pose) = 0;

  virtual Vec3 GravityAt(const Vec3& point) const = 0;
  // Whether the owner needs the body awake, however still it is.
  virtual bool KeepsAwake(int body) const = 0;
  virtual void FellAsleep(int body) = 0;

 protected:
  ~BodySet() = default;
};

}  // namespace playspace
