// Lays an awake tree out for a step: its rigid pieces as the solver's bodies, and its parts.
#include "simulation/dynamics/dynamics.h"

namespace playspace {
namespace {

// A rider stays upright, and its ankles damp the tilting of its floor: N m s for each kg.
constexpr double kRiderDamping = 0.3;

}  // namespace
void Dynamics::Begin(double dt) {
  dt_ = dt;
  for (const int member : members_) places_[member].tree = -1;
  places_.resize(std::max(places_.size(), broad_phase.size()));
  trees_.clear();
  members_.clear();
  links_.clear();
  parts_.clear();
  body_links_.clear();
  pairs_.clear();
  joints_.clear();
  impacts_.clear();
  joint_loads_.clear();
  solver_.Clear();
  for (const Scenery::Change& change : scenery_.changes()) {
    if (change.swept) {
      WakeWithin(change.region,
                 {*scenery_.PoseBeforeMove(change.actor), scenery_.Find(change.actor)->pose}, dt);
    } else {
      WakeWithin(change.region);
    }
  }
  WakeDisturbedCargo();
  for (const int body : awake_) {
    if (bodies_.RootOf(body) != body) continue;
    if (bodies_.PropertiesOf(body).kinematic) {
      scratch_.clear();
      bodies_.AppendTree(body, scratch_);
      if (std::none_of(scratch_.begin(), scratch_.end(),
                       [&](int one) { return HasFreeLinks(one); }))
        continue;
    } else {
      Depenetrate(body);
    }
    Activate(body);
  }
}

bool Dynamics::IsFree(LinkId link) const {
  while (link.link == 0) {
    const LinkId mount = bodies_.MountOf(link.body);
    if (mount.body < 0) return !bodies_.PropertiesOf(link.body).kinematic;
    link = mount;
  }
  return true;
}

bool Dynamics::HasFreeLinks(int body) const {
  return bodies_.PropertiesOf(body).links.size() > 1 || IsFree({body});
}

MassProperties Dynamics::MassOf(int root) {
  scratch_.clear();
  bodies_.AppendTree(root, scratch_);
  MassProperties whole;
  for (const int member : scratch_) {
    LinkId on{member};
    while (on.link == 0 && on.body != root) on = bodies_.MountOf(on.body);
    if (on.link == 0)
      whole.Add(bodies_.PropertiesOf(member).links[0].At(bodies_.BodyOf(member).pose));
  }
  return whole;
}

int Dynamics::Activate(int root) {
  if (places_[root].tree >= 0) return places_[root].tree;
  Wake(root);
  const BodyProperties& properties = bodies_.PropertiesOf(root);
  ActiveTree& tree = trees_.emplace_back();
  tree.root = root;
  tree.kinematic = properties.kinematic;
  tree.ccd_from = tree.ccd_to = bodies_.BodyOf(root).pose * properties.ccd_centre;
  tree.members.begin = members_.size();
  tree.links.begin = links_.size();
  tree.parts.begin = parts_.size();
  bodies_.AppendTree(root, members_);
  tree.members.end = members_.size();
  for (const int member : Slice(members_, tree.members)) AddLinks(member, tree);
  tree.links.end = links_.size();
  tree.parts.end = parts_.size();
  for (ActiveLink& link : Slice(links_, tree.links)) AddToSolver(link, tree);
  for (const Rider& rider : riders_) {
    if (bodies_.RootOf(rider.on.body) == root && IsFree(rider.on)) AddRider(rider);
  }
  return places_[root].tree;
}

// The member's first link becomes part of the link that it is attached to.
void Dynamics::AddLinks(int member, ActiveTree& tree) {
  const BodyProperties& properties = bodies_.PropertiesOf(member);
  Place& place = places_[member];
  place = {static_cast<int>(trees_.size()) - 1, body_links_.size(), {parts_.size()}};
  for (int link = 0; link < std::ssize(properties.links); ++link) {
    const Pose pose = bodies_.MoveOfLink({member, link}).before;
    const int parent = properties.links[link].parent;
    if (link == 0 && member != tree.root) {
      const LinkId mount = bodies_.MountOf(member);
      body_links_.push_back(body_links_[places_[mount.body].first_link + mount.link]);
    } else {
      body_links_.push_back(static_cast<int>(links_.size()));
      links_.push_back({.id = {member, link},
                        .parent = link == 0 ? -1 : body_links_[place.first_link + parent],
                        .pose = pose});
    }
    links_[body_links_.back()].mass.Add(properties.links[link].At(pose));
  }
  for (int part = 0; part < std::ssize(properties.part_links); ++part) {
    const int link = body_links_[place.first_link + properties.part_links[part]];
    if (tree.kinematic && links_[link].parent < 0) continue;
    PosedShape shape = bodies_.PosedPart(member, part);
    if (tree.kinematic) shape.pose = bodies_.MoveOfPart(member, part).before;
    parts_.push_back({member, part, link, shape});
  }
  place.parts.end = parts_.size();
}

void Dynamics::AddToSolver(ActiveLink& link, ActiveTree& tree) {
  SolverBody body{.centre = link.mass.centre};
  if (link.parent < 0 && tree.kinematic) {
    // Only a place for the tree's island. Each link's joint gets a base of its own.
    link.solver_index = solver_.Add(body);
    if (const FrameMove move = bodies_.MoveOfLink(link.id); !(move.before == move.now))
      tree.ground = {MotionOf(move, body.centre), body.centre, bodies_.ActorUnder(tree.root)};
    return;
  }
  body.inverse_mass = 1 / link.mass.mass;
  body.inverse_inertia = link.mass.inertia.Inverse();
  body.gravity = bodies_.GravityAt(body.centre);
  if (link.parent < 0) {
    const BodyState state = bodies_.BodyOf(tree.root);
    const Vec3 arm = body.centre - state.pose * bodies_.PropertiesOf(tree.root).centre;
    const Motion motion = Limited(state.motion, link.mass);
    body.motion = {motion.linear + motion.angular.cross(arm), motion.angular};
  }
  link.solver_index = solver_.Add(body);
  if (link.parent >= 0) AddLinkJoint(link);
}

// A link's state is only its place and speed on its joint, so it can never come apart from it.
void Dynamics::AddLinkJoint(ActiveLink& link) {
  const LinkJoint joint = bodies_.JointOfLink(link.id);
  const Pose frame{link.pose.position, link.pose.rotation * joint.axis};
  int base = links_[link.parent].solver_index;
  if (solver_.bodies[base].inverse_mass == 0) {
    base = solver_.Add({.motion = MotionOf(bodies_.MoveOfLink(link.id), frame.position),
                        .centre = frame.position});
  }
  const SolverBody& parent = solver_.bodies[base];
  SolverBody& body = solver_.bodies[link.solver_index];
  const Vec3 speed = frame.Right() * joint.speed;
  body.motion = {parent.VelocityAt(body.centre - parent.centre), parent.motion.angular};
  if (joint.settings.type == JointType::kHinge) {
    body.motion.linear += speed.cross(body.centre - frame.position);
    body.motion.angular += speed;
  } else {
    body.motion.linear += speed;
  }
  link.joint = static_cast<int>(solver_.joints.size());
  solver_.joints.emplace_back(std::array{link.solver_index, base}, std::array{frame, frame},
                              joint.position, joint.settings, joint.forces);
}

// A pawn goes wherever its floor goes. So it is no body with a contact, which could fall behind the
// floor and be given its speed for nothing.
void Dynamics::AddRider(const Rider& rider) {
  ActiveLink& link = LinkOf(rider.on);
  SolverBody& body = solver_.bodies[link.solver_index];
  link.mass.Add({rider.mass, rider.point});
  body.motion.linear = body.VelocityAt(link.mass.centre - body.centre);
  body.centre = link.mass.centre;
  body.inverse_mass = 1 / link.mass.mass;
  const Mat3 ankles =
      Mat3::PointInertia(UnitOr(rider.gravity, {})) * (kRiderDamping * rider.mass * dt_);
  body.inverse_inertia = (link.mass.inertia + ankles).Inverse();
  body.motion.angular -= body.inverse_inertia * (ankles * body.motion.angular);
  body.gravity += (rider.gravity - body.gravity) * (rider.mass * body.inverse_mass);
  body.Apply(rider.slip * rider.mass, (rider.point - body.centre).cross(rider.slip * rider.mass));
}

Motion Dynamics::MotionOf(const FrameMove& move, const Vec3& point) const {
  if (move.before == move.now) return {};
  return {(move.now * move.before.ToLocal(point) - point) / dt_,
          RotationVector(move.now.rotation * move.before.rotation.conjugate()) / dt_};
}

int Dynamics::SolverIndexOf(Proxy& proxy) {
  if (proxy.solver_index < 0)
    proxy.solver_index = solver_.Add({.motion = {proxy.velocity}, .inverse_mass = 1 / proxy.mass});
  return proxy.solver_index;
}

void Dynamics::ApplyActions(Actions& actions) {
  for (const auto& [on, impulse, point] : actions.impulses) {
    if (!IsFree(on)) continue;
    Activate(bodies_.RootOf(on.body));
    SolverBody& body = solver_.bodies[LinkOf(on).solver_index];
    body.Apply(impulse, point ? Vec3((*point - body.centre).cross(impulse)) : Vec3());
    body.motion = Limited(body.motion, LinkOf(on).mass);
  }
  for (const Rider& rider : actions.riders) {
    if (rider.wakes && IsFree(rider.on)) Activate(bodies_.RootOf(rider.on.body));
  }
  for (const Drive& drive : actions.drives) {
    const int holder =
        drive.proxy < 0 ? Solver::kWorld : SolverIndexOf(actions.proxies[drive.proxy]);
    Activate(drive.body);
    ActiveLink& link = LinkOf({drive.body});
    SolverBody& body = solver_.bodies[link.solver_index];
    body.gravity *= 1 - drive.weightless;
    solver_.drives.emplace_back(solver_.bodies, link.solver_index, holder, drive.settings,
                                drive.load);
    // It may get to its target within the step, and has to find what is in the way there.
    const Motion& target = drive.settings.target;
    const Vec3 lacking = target.linear - body.VelocityAt(drive.settings.point - body.centre);
    const double gain =
        std::min(lacking.norm(), drive.settings.max_force * body.inverse_mass * dt_);
    const double spin = (target.angular - body.motion.angular).norm();
    link.swing = gain * dt_ + std::min(spin * dt_, 1.0) * 2 * link.mass.extent;
  }
}

void Dynamics::Sweep(int tree) {
  for (ActiveLink& link : Slice(links_, trees_[tree].links)) {
    const SolverBody& body = solver_.bodies[link.solver_index];
    link.move = (body.motion.linear + body.gravity * dt_) * dt_;
    link.swing += std::min(body.motion.angular.norm() * dt_, 1.0) * link.mass.extent;
  }
  for (const int member : Slice(members_, trees_[tree].members)) {
    Bounds all = broad_phase[member];
    for (ActivePart& part : Slice(parts_, places_[member].parts)) {
      const ActiveLink& link = links_[part.link];
      part.near = part.shape.bounds().Grown(link.swing + kSpeculativeDistance);
      part.reach = part.near.Swept(link.move);
      all.Add(part.reach.Grown(-kSpeculativeDistance));
    }
    // So that others find it along its move. Integrating shrinks the bounds again.
    broad_phase.Set(member, all);
  }
}

int Dynamics::Rouse(int root) {
  if (places_[root].tree < 0) Sweep(Activate(root));
  return places_[root].tree;
}

}  // namespace playspace
