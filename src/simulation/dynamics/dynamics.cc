#include "simulation/dynamics/dynamics.h"

#include "simulation/base/limits.h"

namespace playspace {
namespace {

constexpr double kMaxLinearSpeed = 100;
constexpr double kMaxAngularSpeed = 60;
// The fraction of its spin that a rolling body loses in a second.
constexpr double kRollingLoss = 1.5;
constexpr double kCcdRadius = 2e-4;

}  // namespace

void Dynamics::BeginStep(double dt) {
  dt_ = dt;
  for (const ActiveBody& body : active_) active_index_[body.root] = -1;
  active_index_.resize(std::max(active_index_.size(), broad_phase.size()), -1);
  active_.clear();
  members_.clear();
  islands_.Clear();
  solver_.Begin(dt);
  for (const Bounds& region : scenery_.changed_regions()) WakeWithin(region.Grown(0.01));
  for (const int body : awake_) {
    if (bodies_.RootOf(body) != body || bodies_.PropertiesOf(body).kinematic) continue;
    Depenetrate(body);
    Activate(body);
  }
}

void Dynamics::Step(std::span<Pusher> pushers) {
  // Swept bounds let each body find the others along its move. Integrating shrinks them again.
  for (const ActiveBody& body : active_) {
    for (const int member : MembersOf(body)) broad_phase.Set(member, SweptBounds(member, body));
  }
  swept_ = active_.size();

  // A contact may wake more bodies, which join the end of the list.
  for (Pusher& pusher : pushers) CollidePusher(pusher);
  for (std::size_t index = 0; index < active_.size(); ++index) {
    for (std::size_t i = active_[index].first_member; i < active_[index].end_member; ++i) {
      CollideScenery(index, members_[i]);
      CollideBodies(index, members_[i]);
    }
  }
  solver_.Solve();

  for (ActiveBody& body : active_) Integrate(body);
  for (Pusher& pusher : pushers) {
    if (pusher.solver_index >= 0)
      pusher.recoil = solver_.linear(pusher.solver_index) - pusher.move / dt_;
  }
  SleepStillIslands();
}

bool Dynamics::Tunnelled(const ActiveBody& body) {
  const std::uint32_t layers = bodies_.PropertiesOf(body.root).layers;
  return FirstSurface(body.ccd_from, body.ccd_to - body.ccd_from, layers, 0).has_value();
}

std::span<const int> Dynamics::MembersOf(const ActiveBody& body) const {
  return std::span(members_).subspan(body.first_member, body.end_member - body.first_member);
}

double Dynamics::SwingOf(const ActiveBody& body) const {
  return std::min(body.rigid.angular.norm() * dt_, 1.0) * body.extent;
}

Bounds Dynamics::SweptBounds(int member, const ActiveBody& body) const {
  Bounds box = broad_phase[member];
  box.Add(Bounds{box.min + body.move, box.max + body.move});
  return box.Grown(SwingOf(body) + 0.01);
}

std::size_t Dynamics::Activate(int root) {
  if (active_index_[root] >= 0) return active_index_[root];
  const std::size_t index = active_.size();
  active_index_[root] = static_cast<int>(index);
  islands_.Add();
  Wake(root);
  const BodyState state = bodies_.BodyOf(root);
  ActiveBody body{.root = root,
                  .first_member = members_.size(),
                  .ccd_from = state.pose * bodies_.PropertiesOf(root).ccd_centre};
  bodies_.AppendTree(root, members_);
  body.end_member = members_.size();
  const auto centre_of = [&](int member) -> Vec3 {
    return bodies_.BodyOf(member).pose * bodies_.PropertiesOf(member).centre;
  };

  RigidBody& rigid = body.rigid;
  Vec3 moment;
  for (const int member : MembersOf(body)) {
    const double mass = bodies_.PropertiesOf(member).mass;
    rigid.mass += mass;
    moment += (centre_of(member) - state.pose.position) * mass;
  }
  rigid.centre = {state.pose.position + moment / rigid.mass, state.pose.rotation};
  for (const int member : MembersOf(body)) {
    const BodyProperties& own = bodies_.PropertiesOf(member);
    const Vec3 arm = rigid.centre.ToLocal(centre_of(member));
    rigid.inertia += (own.inertia + Vec3::Constant(arm.squaredNorm()) - arm.cwiseAbs2()) * own.mass;
    body.extent = std::max(body.extent, arm.norm() + own.extent);
  }

  // The state's velocity is that of the root's own centre, and the solver wants the whole tree's.
  const Vec3 arm = rigid.centre.position - centre_of(root);
  rigid.angular = ClampLength(state.motion.angular, kMaxAngularSpeed);
  rigid.linear = state.motion.linear + (RotationOf(rigid.angular * dt_) * arm - arm) / dt_;
  if (!state.driven) rigid.linear += bodies_.GravityAt(rigid.centre.position) * dt_;
  rigid.linear = ClampLength(rigid.linear, kMaxLinearSpeed);
  body.move = rigid.linear * dt_;
  body.solver_index = solver_.Add(rigid);
  active_.push_back(body);
  return index;
}

std::optional<Hit> Dynamics::FirstSurface(const Vec3& from, const Vec3& move, std::uint32_t layers,
                                          double radius) {
  scenery_.Gather(Capsule{from, from + move, radius + kSlop}.bounds(), layers, triangles_);
  std::optional<Hit> first;
  for (const Triangle& triangle : triangles_) {
    if (scenery_.Changed(triangle.actor)) continue;
    const std::optional<Hit> hit = radius > 0
                                       ? Sweep(Capsule::Sphere(from, radius), move, triangle, 1)
                                       : CastRay(from, move, triangle);
    if (hit && (radius > 0 || hit->fraction * move.norm() > kSlop) &&
        (!first || hit->fraction < first->fraction))
      first = hit;
  }
  return first;
}

// Pushes out a body that is inside a solid, where triangle contacts would trap it.
void Dynamics::Depenetrate(int root) {
  const BodyProperties& properties = bodies_.PropertiesOf(root);
  const Pose& pose = bodies_.BodyOf(root).pose;
  const Vec3 ccd_centre = pose * properties.ccd_centre;
  const Actor* solid =
      scenery_.Find(scenery_.Enclosing(ccd_centre, properties.layers).value_or(ActorId{}));
  if (solid == nullptr) return;
  const Vec3 inside = solid->pose.ToLocal(ccd_centre);
  Vec3 shortest = Vec3::Constant(kMaxCoordinate);
  for (std::size_t face = 0; face < solid->mesh->size(); ++face) {
    const Triangle triangle(solid->mesh->corners(face));
    const Vec3 out =
        triangle.normal * (Dot(triangle.normal, triangle.corners[0] - inside) + 2 * kCcdRadius);
    // Skips a face that leads into another solid, as a door's bottom leads into the floor.
    if (out.norm() < shortest.norm() &&
        !scenery_.Enclosing(solid->pose * (inside + out), properties.layers))
      shortest = out;
  }
  if (shortest.norm() < kMaxCoordinate)
    bodies_.SetPose(root, {pose.position + solid->pose.rotation * shortest, pose.rotation});
}

void Dynamics::Integrate(ActiveBody& body) {
  const BodyState state = bodies_.BodyOf(body.root);
  const BodyProperties& properties = bodies_.PropertiesOf(body.root);
  Vec3 linear = ClampLength(solver_.linear(body.solver_index), kMaxLinearSpeed);
  Vec3 angular = ClampLength(solver_.angular(body.solver_index), kMaxAngularSpeed);
  const Vec3& centre = body.rigid.centre.position;
  const Quat turn = RotationOf(angular * dt_);
  Pose pose{centre + linear * dt_ + turn * (state.pose.position - centre),
            (turn * state.pose.rotation).normalized()};

  // CCD: however hard the body is squeezed, it stays on its side of a wall.
  const Vec3 move = pose * properties.ccd_centre - body.ccd_from;
  if (const auto hit = FirstSurface(body.ccd_from, move, properties.layers, kCcdRadius)) {
    pose.position -= move * (1 - hit->fraction);
    linear -= hit->normal * std::min(0.0, Dot(linear, hit->normal));
  }
  if (body.touching) angular *= 1 / (1 + kRollingLoss * dt_);
  bodies_.SetPose(body.root, pose);
  body.ccd_to = pose * properties.ccd_centre;
  const Vec3 arm = pose * properties.centre - (centre + linear * dt_);
  state.motion = {MembersOf(body).size() > 1
                      ? Vec3(linear + (RotationOf(angular * dt_) * arm - arm) / dt_)
                      : linear,
                  angular};

  if (!body.overlaps_ignored) state.ignored_group = -1;
  UpdateStillTime(body, linear.norm() + angular.norm() * body.extent);
}

}  // namespace playspace
