// Bullet's constraint solver, with nothing kept from one tick to the next: it is handed the bodies
// and their contacts in a fixed order, and gives back velocities.
#pragma once

#include <memory>

#include "simulation/collision/manifold.h"

namespace playspace {

struct RigidBody {
  Pose centre;      // The centre of mass and the principal axes of inertia, in the world.
  Vec3 linear;      // m/s
  Vec3 angular;     // rad/s, about the world's axes.
  double mass = 0;  // kg, or 0 for a body that nothing can move.
  Vec3 inertia;     // kg m² about each principal axis, or 0 for a body that nothing can turn.
};

struct Surface {
  double friction = 0;
  double restitution = 0;
  double fastest_parting = 1;  // How fast an overlap is undone, in m/s.
};

class Solver {
 public:
  Solver();
  ~Solver();

  void Begin(double dt);
  // Returns the body's index, which the other calls take.
  int Add(const RigidBody& body);
  void Add(int first, int second, const Manifold& manifold, const Surface& surface);
  void Solve();

  Vec3 linear(int body) const;
  Vec3 angular(int body) const;

 private:
  struct Bullet;
  std::unique_ptr<Bullet> bullet_;
};

}  // namespace playspace
