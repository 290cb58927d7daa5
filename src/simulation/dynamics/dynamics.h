// Moves rigid bodies through a tick: gravity, contacts, joints, islands and sleep. What a result
// depends on is in the BodySet and the list of awake bodies. The rest is found again on every tick.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "simulation/collision/mesh_contacts.h"
#include "simulation/collision/scenery.h"
#include "simulation/dynamics/actions.h"
#include "simulation/dynamics/broad_phase.h"
#include "simulation/dynamics/solver.h"

namespace playspace {

// Indices into a list.
struct IndexRange {
  std::size_t begin = 0;
  std::size_t end = 0;
};

// How the mover that something rests on, or is mounted on, is moving.
struct MovingGround {
  Motion At(const Vec3& place) const {
    return {motion.linear + motion.angular.cross(place - point), motion.angular};
  }

  Motion motion;
  Vec3 point;
  ActorId actor;
};

// An awake tree of bodies during a step.
struct ActiveTree {
  int root = 0;
  bool kinematic = false;
  IndexRange members;
  IndexRange links;
  IndexRange parts;
  bool touching = false;
  std::optional<MovingGround> ground{};
  Vec3 ccd_from;
  Vec3 ccd_to;
  double ccd_clearance = 0;  // How far its CCD centre can go with no scenery in the way.
};

class Dynamics {
 public:
  // `awake` and `cargo` are state: the bodies that a step looks at, each list sorted.
  Dynamics(BodySet& bodies, std::vector<int>& awake, std::vector<Cargo>& cargo,
           const Scenery& scenery)
      : bodies_(bodies), awake_(awake), cargo_(cargo), scenery_(scenery) {}

  // Finds the contacts, solves them, moves the bodies, and puts still islands to sleep. A kinematic
  // body that has been moved needs bounds that cover where it was.
  void Step(double dt, Actions& actions);

  // What happened in the last step.
  std::span<const ActiveTree> active() const { return trees_; }
  std::span<const Impact> impacts() const { return impacts_; }
  std::span<const JointLoad> joint_loads() const { return joint_loads_; }
  // Whether its CCD centre went through still scenery, which it never should.
  bool Tunnelled(const ActiveTree& tree);

  // Of all that moves rigidly with a root, in the world.
  MassProperties MassOf(int root);
  // Whether the dynamics moves the link: it is not a fixed part of a kinematic tree.
  bool IsFree(LinkId link) const;

  // In sleep.cc.
  bool IsAwake(int body) const;
  void Wake(int body);
  // Wakes the roots of the bodies that are in or at the box, if they have anything free.
  void WakeWithin(const Bounds& box);
  // The same for something that has made that move in `dt` seconds, and so is nothing new to a body
  // that moves with it.
  void WakeWithin(const Bounds& box, const FrameMove& move, double dt);
  // Puts a body to sleep at once if it is at rest on scenery, with nothing on it or joined to it.
  void SleepIfPlacedAtRest(int body);

  // In cargo.cc. Lets a sleeping body, which has the actor's velocity, ride it.
  void Board(int body, ActorId actor);

  BroadPhase broad_phase;

 private:
  // One rigid piece of an active tree: a link, with whatever is attached to it.
  struct ActiveLink {
    LinkId id;
    int parent = -1;  // In links_.
    int solver_index = 0;
    int joint = -1;  // In the solver.
    MassProperties mass{};
    Pose pose{};  // When the tick began.
    // In this tick, if nothing is in the way: its centre's move, and the most that turning adds.
    Vec3 move{};
    double swing = 0;
  };
  // A free part of an active tree.
  struct ActivePart {
    int body = 0;
    int part = 0;
    int link = 0;  // In links_.
    PosedShape shape;
    Bounds near{};   // Round where it starts, with all that turning may add.
    Bounds reach{};  // The same along its move.
  };
  // Where a body is in the lists of this step.
  struct Place {
    int tree = -1;
    std::size_t first_link = 0;  // In body_links_.
    IndexRange parts;
  };

  template <class T>
  static std::span<T> Slice(std::vector<T>& list, IndexRange range) {
    return std::span(list).subspan(range.begin, range.end - range.begin);
  }

  // In activation.cc. A tree is named by its index in trees_.
  void Begin(double dt);
  // Wakes a root, and gives its links to the solver.
  int Activate(int root);
  void AddLinks(int member, ActiveTree& tree);
  void AddToSolver(ActiveLink& link, ActiveTree& tree);
  void AddLinkJoint(ActiveLink& link);
  void AddRider(const Rider& rider);
  void ApplyActions(Actions& actions);
  // Finds the reach of the tree's parts, from their links' moves.
  void Sweep(int tree);
  // Activates a sleeping root in the middle of a step.
  int Rouse(int root);
  ActiveLink& LinkOf(LinkId id) {
    return links_[body_links_[places_[id.body].first_link + id.link]];
  }
  int SolverIndexOf(Proxy& proxy);
  // The velocity, at a point, of a frame that was moved in this tick, and its spin.
  Motion MotionOf(const FrameMove& move, const Vec3& point) const;
  bool HasFreeLinks(int body) const;

  // In contacts.cc.
  void CollidePusher(const Pusher& pusher, std::span<Proxy> proxies);
  void CollideScenery(int tree, int member);
  // Takes the movers' triangles out of `triangles_`.
  void CollideMovers(int member, const Vec3& centre);
  void AddSceneryContacts(const ActivePart& part, std::span<const Triangle> triangles,
                          const FrameMove& move);
  void CollideBodies(int tree, int member);
  void CollideKinematic(const ActivePart& part, int other, int other_part);
  bool Disturbs(const ActivePart& part, int other);
  void CollideParts(const ActivePart& first, const ActivePart& second);
  Surface SurfaceBetween(int body, int other);
  void AddContact(const ContactPair& pair, int link, int second, const Manifold& manifold,
                  const Surface& surface, const Motion& carry = {});
  void AddJoints(int tree);

  // In dynamics.cc.
  void SaveContacts();
  void SaveActions(Actions& actions);
  void Integrate(ActiveTree& tree);
  void MoveRoot(ActiveTree& tree);

  // In continuous.cc.
  void Depenetrate(int root);
  // The first surface that a point meets. With a radius it looks at movers too, each in its own
  // frame. With none it is a ray, and looks only at what stands still.
  std::optional<Hit> FirstSurface(const Vec3& from, const Vec3& to, std::uint32_t layers,
                                  double radius);
  // Moves a root's new pose back, and slows it, if its CCD centre would cross a surface.
  void StopAtSurface(const ActiveTree& tree, Pose& pose, Vec3& velocity);

  // In cargo.cc.
  void Unboard(int body);
  // The move in this step of a body that is not in the solver.
  Vec3 DriftOf(int body);
  // Whether its actor is still steady, and nothing that does not ride along is in its way.
  bool RidesUndisturbed(const Cargo& cargo);
  void WakeDisturbedCargo();
  void MoveCargo();

  // In sleep.cc.
  // Gives each tree the moving ground that any tree of its island is on.
  void ShareGrounds();
  void UpdateStillTime(const ActiveTree& tree);
  void SleepStillIslands();
  bool BearsOrOverlapsAnother(int body);

  BodySet& bodies_;
  std::vector<int>& awake_;
  std::vector<Cargo>& cargo_;
  const Scenery& scenery_;
  double dt_ = 0;
  std::span<const Rider> riders_;  // During a step.
  Solver solver_;
  std::vector<ActiveTree> trees_;
  std::vector<int> members_;
  std::vector<ActiveLink> links_;
  std::vector<ActivePart> parts_;
  std::vector<Place> places_;                // For each body.
  std::vector<int> body_links_;              // For each link of each member, its index in links_.
  std::vector<ContactPair> pairs_;           // For each of the solver's contacts.
  std::vector<std::pair<int, int>> joints_;  // Each one's number, and its index in the solver.
  std::vector<Impact> impacts_;
  std::vector<JointLoad> joint_loads_;
  // Kept between steps only for their memory.
  NarrowPhase narrow_phase_;
  MeshContacts mesh_contacts_;
  std::vector<Triangle> triangles_;
  std::vector<Triangle> moved_triangles_;
  std::vector<int> neighbours_;
  std::vector<int> scratch_;
  std::vector<Vec3> supports_;
  std::vector<bool> restless_;
  std::vector<std::optional<MovingGround>> island_grounds_;
};

}  // namespace playspace
