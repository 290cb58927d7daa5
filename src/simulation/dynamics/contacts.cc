// Finds what each active body touches in a tick: pushers, scenery and other bodies, in that order.
// Contacts are speculative: the solver is also given those that the tick's move would close.
#include "simulation/dynamics/dynamics.h"

namespace playspace {
namespace {

constexpr Surface kPusherSurface{.friction = 0.3, .fastest_parting = 0.1};
// Shapes this near count as touching, for waking and sleeping.
constexpr double kTouchingGap = 0.002;
// Scenery or a kinematic body that moves farther in one tick was teleported, and throws nothing.
constexpr double kLongestCarry = 1;

bool Closes(const Manifold& manifold, const Vec3& move, double swing) {
  return manifold.LeastGap() + Dot(move, manifold.normal) - swing < kTouchingGap;
}

// A body of infinite mass with the velocity, at that point, of a frame that moved in this tick.
RigidBody MovingGround(const Pose& before, const Pose& now, const Vec3& point, double dt) {
  if (before == now) return {{point}};
  return {{point},
          (now * before.ToLocal(point) - point) / dt,
          RotationVector(now.rotation * before.rotation.conjugate()) / dt};
}

bool PassesThrough(const BodyState& body, const BodyState& other) {
  return other.group >= 0 && (body.group == other.group || body.ignored_group == other.group);
}

}  // namespace

Bounds Dynamics::ReachOf(std::size_t index, int member) const {
  return index < swept_ ? broad_phase[member] : SweptBounds(member, active_[index]);
}

void Dynamics::CollidePusher(Pusher& pusher) {
  Bounds box = pusher.shape.bounds();
  box.Add(pusher.shape.Moved(pusher.move).bounds());
  const std::span<const std::uint32_t> near = broad_phase.Overlapping(box.Grown(0.01));
  neighbours_.assign(near.begin(), near.end());
  for (const int member : neighbours_) {
    const int root = bodies_.RootOf(member);
    const BodyState state = bodies_.BodyOf(root);
    if (state.driven || bodies_.PropertiesOf(root).kinematic) continue;
    for (std::size_t part = 0; part < bodies_.PropertiesOf(member).parts; ++part) {
      const int awake = active_index_[root];
      const Vec3 move = (awake >= 0 ? active_[awake].move : Vec3()) - pusher.move;
      const auto manifold = Collide(bodies_.PosedPart(member, part), PosedShape(pusher.shape), move,
                                    awake >= 0 ? SwingOf(active_[awake]) : 0);
      // A pusher that only rests on a sleeping body does not wake it.
      if (!manifold ||
          (awake < 0 && (Dot(move, manifold->normal) > -kSlop || !Closes(*manifold, move, 0))))
        continue;
      const std::size_t index = Activate(root);
      if (state.ignored_group == pusher.group) {
        active_[index].overlaps_ignored = true;
        continue;
      }
      if (pusher.solver_index < 0) {
        pusher.solver_index = solver_.Add(
            {.centre = {pusher.shape.low}, .linear = pusher.move / dt_, .mass = pusher.mass});
      }
      solver_.Add(active_[index].solver_index, pusher.solver_index, *manifold, kPusherSurface);
    }
  }
}

void Dynamics::CollideScenery(std::size_t index, int member) {
  const ActiveBody& body = active_[index];
  Bounds box = ReachOf(index, member);
  if (scenery_.ChangedWithin(box)) box = box.Grown(kLongestCarry / 4);
  scenery_.Gather(box, bodies_.PropertiesOf(body.root).layers, triangles_);
  for (std::size_t part = 0; part < bodies_.PropertiesOf(member).parts; ++part) {
    const PosedShape placed = bodies_.PosedPart(member, part);
    scenery_contacts_.clear();
    for (const Triangle& triangle : triangles_) {
      if (!triangle.bounds.Overlaps(box)) continue;
      // Movers have already moved and the body has not, so the triangle is put back by a tick.
      const Pose* before = scenery_.PoseBeforeMove(triangle.actor);
      const Pose back =
          before != nullptr ? *before * scenery_.Find(triangle.actor)->pose.Inverse() : Pose{};
      Vec3 carry =
          before != nullptr ? Vec3(back.ToLocal(placed.Centre()) - placed.Centre()) : Vec3();
      if (carry.norm() > kLongestCarry) {
        before = nullptr;
        carry.setZero();
      }
      const auto& [a, b, c] = triangle.corners;
      const PosedShape surface(before != nullptr ? Triangle({back * a, back * b, back * c})
                                                 : triangle);
      if (const auto manifold = Collide(placed, surface, body.move - carry, SwingOf(body))) {
        scenery_contacts_.push_back({*manifold, before, triangle.actor});
      }
    }
    AddSceneryContacts(index);
  }
}

void Dynamics::AddSceneryContacts(std::size_t index) {
  ActiveBody& body = active_[index];
  const BodyProperties& properties = bodies_.PropertiesOf(body.root);
  const Surface surface = bodies_.BodyOf(body.root).driven
                              ? Surface{}
                              : Surface{properties.friction, properties.restitution};
  const auto on_scenery = [](const Manifold& manifold) {
    return Vec3(manifold.points[0].on_first - manifold.normal * manifold.points[0].gap);
  };
  for (const auto& [manifold, before, actor] : scenery_contacts_) {
    // Skips an internal edge: one that lies in a face that the body is sliding on.
    const Vec3 point = on_scenery(manifold);
    const bool internal =
        !manifold.on_face && std::any_of(scenery_contacts_.begin(), scenery_contacts_.end(),
                                         [&](const SceneryContact& face) {
                                           return face.manifold.on_face &&
                                                  Dot(point - on_scenery(face.manifold),
                                                      face.manifold.normal) < kTouchingGap / 2;
                                         });
    if (internal) continue;
    const RigidBody ground = before != nullptr ? MovingGround(*before, scenery_.Find(actor)->pose,
                                                              body.rigid.centre.position, dt_)
                                               : RigidBody{{point}};
    solver_.Add(body.solver_index, solver_.Add(ground), manifold, surface);
    body.touching |= manifold.LeastGap() < kTouchingGap;
  }
}

void Dynamics::CollideBodies(std::size_t index, int member) {
  const std::span<const std::uint32_t> near = broad_phase.Overlapping(ReachOf(index, member));
  neighbours_.assign(near.begin(), near.end());
  for (const int other : neighbours_) {
    // A pair of active bodies is handled once, by the one that comes first.
    const int met = active_index_[bodies_.RootOf(other)];
    if (met < 0 || static_cast<std::size_t>(met) > index) CollidePair(index, member, other);
  }
}

// Each part of a kinematic body is treated like a mover: put back by a tick, with its velocity.
void Dynamics::CollideKinematic(std::size_t index, int member, int other, const Surface& surface) {
  ActiveBody& body = active_[index];
  for (std::size_t their_part = 0; their_part < bodies_.PropertiesOf(other).parts; ++their_part) {
    const PartMove moved = bodies_.MoveOf(other, their_part);
    const bool carries = (moved.before.position - moved.now.position).norm() < kLongestCarry;
    const Pose& before = carries ? moved.before : moved.now;
    const RigidBody ground = MovingGround(before, moved.now, body.rigid.centre.position, dt_);
    PosedShape obstacle = bodies_.PosedPart(other, their_part);
    obstacle.pose = before * moved.local;
    for (std::size_t part = 0; part < bodies_.PropertiesOf(member).parts; ++part) {
      const auto manifold = Collide(bodies_.PosedPart(member, part), obstacle,
                                    body.move - ground.linear * dt_, SwingOf(body));
      if (!manifold) continue;
      solver_.Add(body.solver_index, solver_.Add(ground), *manifold, surface);
      body.touching |= manifold->LeastGap() < kTouchingGap;
    }
  }
}

void Dynamics::CollidePair(std::size_t index, int member, int other) {
  const int other_root = bodies_.RootOf(other);
  const BodyState state = bodies_.BodyOf(active_[index].root);
  const BodyState other_state = bodies_.BodyOf(other_root);
  const BodyProperties& mine = bodies_.PropertiesOf(member);
  const BodyProperties& theirs = bodies_.PropertiesOf(other);
  const bool driven = state.driven || other_state.driven;
  const Surface surface{std::sqrt(mine.friction * theirs.friction),
                        driven ? 0 : std::max(mine.restitution, theirs.restitution)};
  if (bodies_.PropertiesOf(other_root).kinematic)
    return CollideKinematic(index, member, other, driven ? Surface{} : surface);
  for (std::size_t part = 0; part < mine.parts; ++part) {
    for (std::size_t their_part = 0; their_part < theirs.parts; ++their_part) {
      const int awake = active_index_[other_root];
      const Vec3 move = active_[index].move - (awake >= 0 ? active_[awake].move : Vec3());
      const double swing = SwingOf(active_[index]) + (awake >= 0 ? SwingOf(active_[awake]) : 0);
      const auto manifold = Collide(bodies_.PosedPart(member, part),
                                    bodies_.PosedPart(other, their_part), move, swing);
      if (!manifold) continue;
      const bool touches = manifold->LeastGap() < kTouchingGap;
      if (PassesThrough(state, other_state) || PassesThrough(other_state, state)) {
        active_[state.driven && awake >= 0 ? awake : index].overlaps_ignored = true;
      } else if (awake >= 0 || touches || Closes(*manifold, move, swing)) {
        const std::size_t met = Activate(other_root);
        solver_.Add(active_[index].solver_index, active_[met].solver_index, *manifold, surface);
        active_[index].touching |= touches;
        active_[met].touching |= touches;
        if (touches) islands_.Join(index, met);
      }
    }
  }
}

}  // namespace playspace
