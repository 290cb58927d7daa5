#include "simulation/dynamics/dynamics.h"

namespace playspace {
namespace {

// The fraction of its spin that a rolling body loses in a second.
constexpr double kRollingLoss = 1.5;
// Anything slower is no impact, whatever the owner asks for.
constexpr double kSlowestImpact = 0.05;

}  // namespace

void Dynamics::Step(double dt, Actions& actions) {
  riders_ = actions.riders;
  Begin(dt);
  ApplyActions(actions);
  for (int tree = 0; tree < std::ssize(trees_); ++tree) Sweep(tree);

  // A contact or a joint may rouse more trees, which join the end of the list.
  for (const Pusher& pusher : actions.pushers) CollidePusher(pusher, actions.proxies);
  for (int tree = 0; tree < std::ssize(trees_); ++tree) {
    AddJoints(tree);
    for (std::size_t i = trees_[tree].members.begin; i < trees_[tree].members.end; ++i) {
      if (!trees_[tree].kinematic) CollideScenery(tree, members_[i]);
      CollideBodies(tree, members_[i]);
    }
  }
  solver_.Solve(dt);

  SaveContacts();
  SaveActions(actions);
  ShareGrounds();
  for (ActiveTree& tree : trees_) Integrate(tree);
  MoveCargo();
  SleepStillIslands();
}

void Dynamics::SaveContacts() {
  for (const int member : members_) bodies_.BodyOf(member).contacts.clear();
  for (std::size_t i = 0; i < pairs_.size(); ++i) {
    const ContactPair& pair = pairs_[i];
    const ContactConstraint& contact = solver_.contacts[i];
    CachedContact cached{pair.part, pair.other, pair.other_part};
    if (contact.Save(cached)) bodies_.BodyOf(pair.body).contacts.push_back(cached);
    if (const std::optional<Blow> blow = contact.FindBlow(); blow && blow->speed >= kSlowestImpact)
      impacts_.push_back({*blow, pair, contact.normal()});
  }
  for (const auto& [number, index] : joints_) {
    bodies_.ForcesOf(number) = solver_.joints[index].Forces();
    joint_loads_.push_back({number, solver_.joints[index].MeanLoad(dt_)});
  }
}

void Dynamics::SaveActions(Actions& actions) {
  for (std::size_t i = 0; i < actions.drives.size(); ++i)
    actions.drives[i].load = solver_.drives[i].Load();
  for (Proxy& proxy : actions.proxies) {
    if (proxy.solver_index < 0) continue;
    const SolverBody& body = solver_.bodies[proxy.solver_index];
    proxy.recoil = body.motion.linear - proxy.velocity;
    proxy.displacement = body.shift - proxy.velocity * dt_;
  }
}

void Dynamics::Integrate(ActiveTree& tree) {
  for (const ActiveLink& link : Slice(links_, tree.links).subspan(1)) {
    const JointConstraint& solved = solver_.joints[link.joint];
    bodies_.MoveLink(link.id, {.position = solved.position(),
                               .speed = solved.Speed(solver_.bodies),
                               .forces = solved.Forces()});
  }
  if (tree.kinematic) {
    bodies_.SetPose(tree.root, Pose(bodies_.BodyOf(tree.root).pose));
  } else {
    MoveRoot(tree);
  }
  UpdateStillTime(tree);
}

void Dynamics::MoveRoot(ActiveTree& tree) {
  const BodyState state = bodies_.BodyOf(tree.root);
  const BodyProperties& properties = bodies_.PropertiesOf(tree.root);
  const SolverBody& body = solver_.bodies[links_[tree.links.begin].solver_index];
  const Quat turn = RotationOf(body.turn);
  const Vec3 arm = turn * (state.pose * properties.centre - body.centre);
  Pose pose{body.centre + body.shift + turn * (state.pose.position - body.centre),
            (turn * state.pose.rotation).normalized()};
  Motion motion = body.motion;
  StopAtSurface(tree, pose, motion.linear);
  const bool rolls =
      !state.driven && std::any_of(state.contacts.begin(), state.contacts.end(),
                                   [](const CachedContact& one) { return one.force > 0; });
  if (rolls) motion.angular *= 1 / (1 + kRollingLoss * dt_);
  state.motion = Limited({motion.linear + motion.angular.cross(arm), motion.angular},
                         links_[tree.links.begin].mass);
  tree.ccd_to = pose * properties.ccd_centre;
  bodies_.SetPose(tree.root, pose);
}

}  // namespace playspace
