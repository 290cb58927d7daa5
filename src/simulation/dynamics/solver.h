// Bullet's constraint solver, with nothing kept from one tick to the next: it is handed the bodies
// and their contacts in a fixed order, and gives back velocities.
#pragma once

#include <memory>

#include "physics/manifold.h"

namespace playspace {

struct RigidBody {
  Pose centre;  // Of mass, and along the axes of its inertia.
  Vec3 linear;
  Vec3 angular;
  double mass = 0;  // 0 for one that nothing can move.
  Vec3 inertia;     // 0 for one that nothing can turn.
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
  // Returns its number.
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
