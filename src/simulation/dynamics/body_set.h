// Rigid bodies as the dynamics sees them. A body is an index into a BodySet, and is made of convex
// parts. Bodies that are attached to each other form a tree, which moves as one with its root. A
// body may also have links: groups of parts that swing or slide freely on it, as a door does.
#pragma once

#include <optional>
#include <vector>

#include "simulation/collision/actor_id.h"
#include "simulation/collision/convex.h"
#include "simulation/dynamics/contact_constraint.h"

namespace playspace {

struct MassProperties {
  double mass = 0;    // kg
  Vec3 centre;        // The centre of mass.
  Mat3 inertia;       // About the centre of mass, in kg m².
  double extent = 0;  // The farthest that any part can be from the centre of mass.

  // The same in the frame in which this one's is at `pose`.
  MassProperties At(const Pose& pose) const {
    return {mass, pose * centre, inertia.Rotated(pose.rotation), extent};
  }
  // Adds another's, which is in the same frame.
  void Add(const MassProperties& other);
};

// The motion, within the speeds that a step can follow for a body of that size.
Motion Limited(const Motion& motion, const MassProperties& mass);

struct LinkProperties : MassProperties {  // In the link's own frame.
  int parent = -1;                        // An earlier link, or -1 for the first.
};

// What never changes about a body. Points are in the body's frame.
struct BodyProperties {
  double friction = 0;
  double restitution = 0;
  // Only its owner moves its first link, which pushes other bodies and is never pushed.
  bool kinematic = false;
  std::uint32_t layers = 0;  // The collision layers of the scenery that it meets.
  Vec3 centre;               // The centre of mass of all its links, in their starting places.
  // Continuous collision detection (CCD) keeps this point from ever crossing a surface.
  Vec3 ccd_centre;
  std::vector<LinkProperties> links;  // The first is the body's own frame.
  std::vector<int> part_links;        // For each part, the link that it is on.
};

// A body's state, which its BodySet stores.
struct BodyState {
  const Pose& pose;
  Motion& motion;      // At its `centre`.
  double& still_time;  // Seconds for which it has been slow enough to sleep.
  Motion& drift;       // How far it has moved and turned in that time.
  // Those with scenery, pushers and kinematic parts, and with bodies of a higher index.
  std::vector<CachedContact>& contacts;
  // A drive holds it, so it does not bounce, and has no friction on scenery while that bears it.
  bool driven = false;
  bool borne = false;
};

struct LinkId {
  int body = -1;
  int link = 0;
};

// How a frame has been moved by its owner in this tick. Both are equal except on a kinematic tree.
struct FrameMove {
  Pose before;
  Pose now;
};

// A link other than the first, on its parent.
struct LinkJoint {
  JointSettings settings;
  Quat axis;  // Turns X onto the joint's axis, in the link's frame, whose origin is on that axis.
  double position = 0;
  double speed = 0;
  JointForces forces;
};

// Holds the first links of two bodies together, or one's to the world.
struct Joint {
  std::array<int, 2> bodies{-1, -1};  // The second is -1 for the world.
  std::array<Pose, 2> frames;         // Each in its body's frame.
  JointSettings settings;
};

// A sleeping body that an actor carries at a steady velocity, which is the body's own.
struct Cargo {
  int body = 0;
  ActorId actor;
};
PS_FIELDS(Cargo, body, actor);

struct Pusher;

class BodySet {
 public:
  virtual const BodyProperties& PropertiesOf(int body) const = 0;
  virtual BodyState BodyOf(int body) = 0;
  // A part's shape, in the world.
  virtual PosedShape PosedPart(int body, std::size_t part) const = 0;
  // How the part's shape, and the link's frame, have been moved.
  virtual FrameMove MoveOfPart(int body, std::size_t part) const = 0;
  virtual FrameMove MoveOfLink(LinkId link) const = 0;

  // The root of the body's tree, which may be the body itself.
  virtual int RootOf(int body) const = 0;
  // The link that the body is attached to. Its `body` is -1 for a root.
  virtual LinkId MountOf(int body) const = 0;
  // Appends the body and all that is attached to it, parents first.
  virtual void AppendTree(int body, std::vector<int>& members) const = 0;
  // Moves the body and all that is attached to it, and updates their bounds in the broad phase.
  virtual void SetPose(int body, const Pose& pose) = 0;

  virtual LinkJoint JointOfLink(LinkId link) const = 0;
  // Stores the position, the speed and the forces. SetPose follows, for the root.
  virtual void MoveLink(LinkId link, const LinkJoint& joint) = 0;
  // Appends the numbers of the body's joints that hold.
  virtual void AppendJoints(int body, std::vector<int>& joints) const = 0;
  virtual const Joint& JointAt(int joint) const = 0;
  virtual JointForces& ForcesOf(int joint) = 0;

  // These two are asked only of what is about to touch.
  virtual bool Collides(int body, int other) = 0;
  // Empty if the pusher passes through the body.
  virtual std::optional<Surface> SurfaceAgainst(const Pusher& pusher, int body) = 0;

  // The actor that moves a kinematic root, if any does.
  virtual ActorId ActorUnder(int root) const = 0;
  virtual Vec3 GravityAt(const Vec3& point) const = 0;
  // Whether the owner needs the body awake, however still it is.
  virtual bool KeepsAwake(int body) const = 0;
  // The root is now at rest on its ground. The owner stops the tree's links.
  virtual void FellAsleep(int body) = 0;

 protected:
  ~BodySet() = default;
};

}  // namespace playspace
