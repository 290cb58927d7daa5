// Moves bodies through a step under their constraints, an island at a time. Each island takes as
// many substeps as its loads need, so a tall tower does not make a lone crate dearer. It keeps
// nothing from one step to the next.
#pragma once

#include <vector>

#include "simulation/dynamics/contact_constraint.h"
#include "simulation/dynamics/drive_constraint.h"
#include "simulation/dynamics/islands.h"
#include "simulation/dynamics/joint_constraint.h"

namespace playspace {

class Solver {
 public:
  // The body that stands for all scenery. It is never the first of a constraint.
  static constexpr int kWorld = 0;

  void Clear();
  // Returns the body's index, which constraints take.
  int Add(const SolverBody& body);
  void Solve(double dt);
  // After Solve, the index that all the bodies of one island share.
  int IslandOf(int body) { return islands_.Find(body); }

  std::vector<SolverBody> bodies;
  std::vector<ContactConstraint> contacts;
  std::vector<JointConstraint> joints;
  std::vector<DriveConstraint> drives;

 private:
  // One body's weight on another.
  struct Bearing {
    double height = 0;
    int upper = 0;
    int lower = 0;

    auto operator<=>(const Bearing&) const = default;
  };

  void FindIslands();
  // In substep_rate.cc.
  void FindLoads();
  double SubstepRate(int island) const;
  void SolveIsland(int island, double dt);

  Islands islands_;
  IslandIndex island_bodies_;
  IslandIndex island_contacts_;
  IslandIndex island_joints_;
  IslandIndex island_drives_;
  std::vector<Bearing> bearings_;
  std::vector<int> support_counts_;
  std::vector<double> loads_;  // For each body, its mass and all that it bears, in kg.
};

}  // namespace playspace
