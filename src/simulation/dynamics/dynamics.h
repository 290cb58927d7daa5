// Moves rigid bodies through a tick: gravity, contacts, the solver, islands and sleep. What a
// result depends on is in the BodySet and the list of awake bodies. The rest is found again on
// every tick.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "simulation/collision/scenery.h"
#include "simulation/dynamics/body_set.h"
#include "simulation/dynamics/broad_phase.h"
#include "simulation/dynamics/islands.h"
#include "simulation/dynamics/solver.h"

namespace playspace {

// A capsule that something else has already moved, such as a hand. It pushes like a body of its
// mass that gets its speed back on every tick, so it shoves what is light and cannot force anything
// into a wall.
struct Pusher {
  Capsule shape;  // Where it began the tick.
  Vec3 move;
  double mass = 0;
  int group = -1;  // Its collision group.
  // Set by the step if it met a body: the change of velocity that the contacts would give it.
  std::optional<Vec3> recoil{};
  int solver_index = -1;
};

// An awake tree of bodies during a step.
struct ActiveBody {
  int root = 0;
  int solver_index = 0;
  RigidBody rigid;
  Vec3 move;  // In this tick, if nothing is in the way.
  double extent = 0;
  std::size_t first_member = 0;
  std::size_t end_member = 0;
  bool touching = false;
  bool overlaps_ignored = false;  // It still overlaps the group that it passes through.
  Vec3 ccd_from;
  Vec3 ccd_to;
};

class Dynamics {
 public:
  // `awake` is state: the bodies that a step looks at, sorted.
  Dynamics(BodySet& bodies, std::vector<int>& awake, const Scenery& scenery)
      : bodies_(bodies), awake_(awake), scenery_(scenery) {}

  // Wakes what moving scenery has disturbed, and applies gravity. After it, the owner may widen the
  // bounds of kinematic bodies to cover their moves.
  void BeginStep(double dt);
  // Finds the contacts, solves them, moves the bodies, and puts still islands to sleep.
  void Step(std::span<Pusher> pushers);

  // The trees that the last step moved.
  std::span<const ActiveBody> active() const { return active_; }
  // Whether its CCD centre went through still scenery in the last step, which it never should.
  bool Tunnelled(const ActiveBody& body);

  // In sleep.cc.
  bool IsAwake(int body) const;
  void Wake(int body);
  // Wakes the roots of the bodies whose bounds overlap the box, unless they are kinematic.
  void WakeWithin(const Bounds& box);

  BroadPhase broad_phase;

 private:
  struct SceneryContact {
    Manifold manifold;
    const Pose* actor_before;
    ActorId actor;
  };

  // Wakes a root, and gives it to the solver with this tick's gravity. Returns its place in
  // active_.
  std::size_t Activate(int root);
  std::span<const int> MembersOf(const ActiveBody& body) const;
  Bounds SweptBounds(int member, const ActiveBody& body) const;
  // The most that turning adds to the move of any of its points in this tick.
  double SwingOf(const ActiveBody& body) const;
  void Depenetrate(int root);
  void Integrate(ActiveBody& body);
  // Looks only at scenery that stands still. With no radius it is a ray.
  std::optional<Hit> FirstSurface(const Vec3& from, const Vec3& move, std::uint32_t layers,
                                  double radius);

  // In contacts.cc. `index` is a place in active_, and `member` is a body of that tree.
  void CollidePusher(Pusher& pusher);
  void CollideScenery(std::size_t index, int member);
  void AddSceneryContacts(std::size_t index);
  void CollideBodies(std::size_t index, int member);
  void CollidePair(std::size_t index, int member, int other);
  void CollideKinematic(std::size_t index, int member, int other, const Surface& surface);
  // The body's bounds along its move in this tick.
  Bounds ReachOf(std::size_t index, int member) const;

  // In sleep.cc.
  void UpdateStillTime(const ActiveBody& body, double speed);
  void SleepStillIslands();

  BodySet& bodies_;
  std::vector<int>& awake_;
  const Scenery& scenery_;
  double dt_ = 0;
  Solver solver_;
  Islands islands_;  // Over places in active_.
  std::vector<ActiveBody> active_;
  std::size_t swept_ = 0;          // Those before this have their swept bounds in the broad phase.
  std::vector<int> active_index_;  // For each body, its place in active_, or -1.
  std::vector<int> members_;
  // Kept between steps only for their memory.
  std::vector<Triangle> triangles_;
  std::vector<SceneryContact> scenery_contacts_;
  std::vector<int> neighbours_;
  std::vector<bool> restless_;
};

}  // namespace playspace
