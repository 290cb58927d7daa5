#include "simulation/dynamics/solver.h"

namespace playspace {

void Solver::Clear() {
  bodies.assign(1, SolverBody{});
  contacts.clear();
  joints.clear();
  drives.clear();
}

int Solver::Add(const SolverBody& body) {
  bodies.push_back(body);
  return static_cast<int>(bodies.size()) - 1;
}

void Solver::Solve(double dt) {
  if (bodies.size() == 1) return;
  FindIslands();
  FindLoads();
  for (int island = kWorld + 1; island < std::ssize(bodies); ++island) {
    if (!island_bodies_[island].empty()) SolveIsland(island, dt);
  }
}

void Solver::FindIslands() {
  islands_.Reset(bodies.size());
  const auto join = [&](const auto& constraints) {
    for (const auto& constraint : constraints) {
      if (constraint.second() != kWorld) islands_.Join(constraint.first(), constraint.second());
    }
  };
  join(contacts);
  join(joints);
  join(drives);
  const auto sort = [&](IslandIndex& index, const auto& constraints) {
    index.Build(bodies.size(), constraints.size(),
                [&](std::size_t i) { return islands_.Find(constraints[i].first()); });
  };
  sort(island_contacts_, contacts);
  sort(island_joints_, joints);
  sort(island_drives_, drives);
  island_bodies_.Build(bodies.size(), bodies.size(),
                       [&](std::size_t body) { return islands_.Find(static_cast<int>(body)); });
}

void Solver::SolveIsland(int island, double dt) {
  const std::span<const int> own_bodies = island_bodies_[island];
  const std::span<const int> own_contacts = island_contacts_[island];
  const std::span<const int> own_joints = island_joints_[island];
  const std::span<const int> own_drives = island_drives_[island];
  if (own_contacts.empty() && own_joints.empty() && own_drives.empty()) {
    SolverBody& body = bodies[island];
    body.shift = (body.motion.linear + body.gravity * (dt / 2)) * dt;
    body.turn = body.motion.angular * dt;
    body.motion.linear += body.gravity * dt;
    return;
  }

  const int substeps = static_cast<int>(std::ceil(SubstepRate(island) * dt - 1e-6));
  const Substep step(dt / substeps);
  for (const int i : own_drives) drives[i].Prepare(step);
  for (const int i : own_joints) joints[i].Prepare(bodies, step);
  for (const int i : own_contacts) contacts[i].Prepare(step);
  // Within a pass, what comes last wins: a wall over a joint, and both over a hand.
  for (int substep = 1; substep <= substeps; ++substep) {
    for (const int i : own_bodies) bodies[i].motion.linear += bodies[i].gravity * step.h;
    for (const int i : own_drives) drives[i].WarmStart(bodies);
    for (const int i : own_joints) joints[i].WarmStart(bodies);
    for (const int i : own_contacts) contacts[i].WarmStart(bodies);

    for (const int i : own_drives) drives[i].Solve(bodies);
    for (const int i : own_joints) joints[i].Solve(bodies, step);
    for (const int i : own_contacts) contacts[i].Solve(bodies, step);

    for (const int i : own_bodies) {
      bodies[i].shift += bodies[i].motion.linear * step.h;
      bodies[i].turn += bodies[i].motion.angular * step.h;
    }

    for (const int i : own_drives) drives[i].Solve(bodies);
    for (const int i : own_joints) joints[i].Relax(bodies, step);
    for (const int i : own_contacts) contacts[i].Relax(bodies, step, substep * step.h);
  }
  for (const int i : own_contacts) contacts[i].Bounce(bodies);
}

}  // namespace playspace
