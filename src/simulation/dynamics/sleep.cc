// A sleeping body costs a tick nothing, until something touches or wakes it.
#include "simulation/dynamics/dynamics.h"

namespace playspace {
namespace {

constexpr double kSleepSeconds = 0.5;
// The speeds, in m/s at a body's rim, below which it counts as still: on something, and in the air.
constexpr double kSleepSpeed = 0.02;
constexpr double kAirborneSleepSpeed = 1e-4;
// A wedged box can tremble for ever. It is still if it stays under this speed and within this
// distance of one place.
constexpr double kTrembleSpeed = 0.1;
constexpr double kTrembleDistance = 0.002;
// A body that is placed this near to a surface, in metres, rests on it.
constexpr double kPlacedGap = 5e-4;

// The most that a motion, or a small move, can be at a body's rim.
double AtRim(const Motion& motion, double extent) {
  return motion.linear.norm() + motion.angular.norm() * extent;
}

void RestartSleepTimer(const BodyState& state) {
  state.still_time = 0;
  state.drift = {};
}

// Whether zero is inside the hull of some points that lie in a plane through it, or on its edge.
// It is outside if all the points are ahead along one direction, and then they are also ahead of
// the nearest point of some segment between two of them.
bool SurroundZero(std::span<const Vec3> points) {
  for (const Vec3& a : points) {
    for (const Vec3& b : points) {
      const Vec3 nearest = a == b ? a : NearestOnSegment(Vec3::Zero(), a, b);
      const double distance = nearest.norm();
      if (distance > kPlacedGap / 10 &&
          std::all_of(points.begin(), points.end(),
                      [&](const Vec3& p) { return Dot(p, nearest) > distance * distance / 2; }))
        return false;
    }
  }
  return !points.empty();
}

// Nothing would wake such a body when the pusher left.
bool LeansOnPusher(std::span<const CachedContact> contacts) {
  return std::any_of(contacts.begin(), contacts.end(), [](const CachedContact& contact) {
    return contact.other < CachedContact::kScenery;
  });
}

}  // namespace

bool Dynamics::IsAwake(int body) const {
  return std::binary_search(awake_.begin(), awake_.end(), body);
}

void Dynamics::Wake(int body) {
  const auto place = std::lower_bound(awake_.begin(), awake_.end(), body);
  if (place != awake_.end() && *place == body) return;
  awake_.insert(place, body);
  Unboard(body);
  RestartSleepTimer(bodies_.BodyOf(body));
}

void Dynamics::WakeWithin(const Bounds& box) {
  for (const std::uint32_t body : broad_phase.Overlapping(box.Grown(kSpeculativeDistance))) {
    if (!HasFreeLinks(static_cast<int>(body))) continue;
    const int root = bodies_.RootOf(static_cast<int>(body));
    Wake(root);
    RestartSleepTimer(bodies_.BodyOf(root));
  }
}

void Dynamics::WakeWithin(const Bounds& box, const FrameMove& move, double dt) {
  const bool turns = move.now.rotation.coeffs() != move.before.rotation.coeffs();
  for (const std::uint32_t body : broad_phase.Overlapping(box.Grown(kSpeculativeDistance))) {
    if (!HasFreeLinks(static_cast<int>(body))) continue;
    const int root = bodies_.RootOf(static_cast<int>(body));
    const BodyState state = bodies_.BodyOf(root);
    const Vec3 centre = state.pose * bodies_.PropertiesOf(root).centre;
    const double slip =
        (move.now * move.before.ToLocal(centre) - centre - state.motion.linear * dt).norm();
    if (turns || slip >= kSlop || IsZero(state.motion.linear)) Wake(root);
    if (slip >= kTrembleSpeed * dt) RestartSleepTimer(state);
  }
}

void Dynamics::ShareGrounds() {
  if (std::none_of(trees_.begin(), trees_.end(),
                   [](const ActiveTree& tree) { return tree.ground.has_value(); }))
    return;
  island_grounds_.assign(solver_.bodies.size(), std::nullopt);
  const auto ground_under = [&](const ActiveTree& tree) -> std::optional<MovingGround>& {
    return island_grounds_[solver_.IslandOf(links_[tree.links.end - 1].solver_index)];
  };
  for (const ActiveTree& tree : trees_) {
    if (tree.ground) ground_under(tree) = tree.ground;
  }
  for (ActiveTree& tree : trees_) {
    if (!tree.ground) tree.ground = ground_under(tree);
  }
}

void Dynamics::UpdateStillTime(const ActiveTree& tree) {
  // Relative to the ground: a link's motion, and its move in this step.
  const auto own_motion = [&](const ActiveLink& link) {
    const SolverBody& body = solver_.bodies[link.solver_index];
    const bool carried = tree.ground && body.inverse_mass > 0;
    const auto [linear, angular] = carried ? tree.ground->At(body.centre) : Motion{};
    return std::pair{Motion{body.motion.linear - linear, body.motion.angular - angular},
                     Motion{body.shift - linear * dt_, body.turn - angular * dt_}};
  };
  double speed = 0;
  for (const ActiveLink& link : Slice(links_, tree.links)) {
    // A joint that is closing moves a body and leaves it no velocity.
    const auto [motion, move] = own_motion(link);
    speed = std::max({speed, AtRim(motion, link.mass.extent), AtRim(move, link.mass.extent) / dt_});
  }
  const std::span<const int> members = Slice(members_, tree.members);
  const bool needed = std::any_of(members.begin(), members.end(), [&](int one) {
    return bodies_.KeepsAwake(one) || LeansOnPusher(bodies_.BodyOf(one).contacts);
  });
  const BodyState state = bodies_.BodyOf(tree.root);
  const ActiveLink& root = links_[tree.links.begin];
  const Motion move = own_motion(root).second;
  state.drift = {state.drift.linear + move.linear, state.drift.angular + move.angular};
  const bool supported = tree.touching || tree.kinematic;
  const bool trembles = supported && Slice(links_, tree.links).size() == 1 &&
                        speed < kTrembleSpeed &&
                        AtRim(state.drift, root.mass.extent) < kTrembleDistance;
  if (!needed && (trembles || speed < (supported ? kSleepSpeed : kAirborneSleepSpeed))) {
    state.still_time += dt_;
  } else {
    RestartSleepTimer(state);
  }
}

// An island sleeps as a whole. Otherwise a body would hang in the air when its support slid away.
void Dynamics::SleepStillIslands() {
  restless_.assign(solver_.bodies.size(), false);
  const auto any_island_of = [&](const ActiveTree& tree, const auto& test) {
    const std::span<const ActiveLink> links = Slice(links_, tree.links);
    return std::any_of(links.begin(), links.end(), [&](const ActiveLink& link) {
      return test(solver_.IslandOf(link.solver_index));
    });
  };
  for (const ActiveTree& tree : trees_) {
    if (bodies_.BodyOf(tree.root).still_time >= kSleepSeconds - dt_ / 2) continue;
    for (const ActiveLink& link : Slice(links_, tree.links))
      restless_[solver_.IslandOf(link.solver_index)] = true;
  }
  std::erase_if(awake_, [&](int body) {
    const int tree = places_[body].tree;
    if (tree < 0 || trees_[tree].root != body) return !bodies_.KeepsAwake(body);
    if (any_island_of(trees_[tree], [&](int island) -> bool { return restless_[island]; }))
      return false;
    const BodyState state = bodies_.BodyOf(body);
    const std::optional<MovingGround>& ground = trees_[tree].ground;
    RestartSleepTimer(state);
    if (!trees_[tree].kinematic)
      state.motion = ground ? ground->At(state.pose * bodies_.PropertiesOf(body).centre) : Motion{};
    bodies_.FellAsleep(body);
    if (!ground || trees_[tree].kinematic) return true;
    // On a mover that turns it comes to rest all the same, but stays awake.
    const bool steady = scenery_.MovedBy(ground->actor, {DriftOf(body)});
    if (steady) Board(body, ground->actor);
    return steady;
  });
}

bool Dynamics::BearsOrOverlapsAnother(int body) {
  const Vec3 down = bodies_.GravityAt(bodies_.BodyOf(body).pose.position).normalized();
  for (const std::uint32_t found : broad_phase.Overlapping(broad_phase[body].Grown(kTouchingGap))) {
    const int other = static_cast<int>(found);
    if (other == body) continue;
    for (std::size_t part = 0; part < bodies_.PropertiesOf(body).part_links.size(); ++part) {
      for (std::size_t theirs = 0; theirs < bodies_.PropertiesOf(other).part_links.size();
           ++theirs) {
        const std::optional<Manifold> manifold = narrow_phase_.Collide(
            bodies_.PosedPart(body, part), bodies_.PosedPart(other, theirs), {}, 0);
        if (manifold &&
            manifold->LeastGap() < (Dot(manifold->normal, down) > 0.1 ? kTouchingGap : -kPlacedGap))
          return true;
      }
    }
  }
  return false;
}

// It rests if its centre of mass is over the points where it touches, and friction holds at each.
void Dynamics::SleepIfPlacedAtRest(int body) {
  const BodyProperties& properties = bodies_.PropertiesOf(body);
  const BodyState state = bodies_.BodyOf(body);
  const Vec3 centre = state.pose * properties.centre;
  const Vec3 up = UnitOr(-bodies_.GravityAt(centre), Vec3::Zero());
  scratch_.clear();
  bodies_.AppendTree(body, scratch_);
  bodies_.AppendJoints(body, scratch_);
  if (properties.kinematic || properties.links.size() > 1 || scratch_.size() > 1 || IsZero(up) ||
      bodies_.RootOf(body) != body || !IsZero(state.motion.linear) ||
      !IsZero(state.motion.angular) || bodies_.KeepsAwake(body))
    return;

  const Bounds reach = broad_phase[body].Grown(kSpeculativeDistance);
  scenery_.Gather(reach, properties.layers, triangles_);
  supports_.clear();
  for (std::size_t part = 0; part < properties.part_links.size(); ++part) {
    const PosedShape shape = bodies_.PosedPart(body, part);
    for (const auto& [manifold, actor] : mesh_contacts_.Find(shape, reach, triangles_, {}, 0)) {
      if (manifold.LeastGap() < -kPlacedGap) return;
      const double upward = Dot(manifold.normal, up);
      if (Flatten(manifold.normal, up).norm() > properties.friction * upward + 1e-9) continue;
      for (int i = 0; i < manifold.count; ++i) {
        if (manifold.points[i].gap < kPlacedGap)
          supports_.push_back(Flatten(manifold.points[i].on_first - centre, up));
      }
    }
  }
  if (!SurroundZero(supports_) || scenery_.Enclosing(centre, properties.layers) ||
      BearsOrOverlapsAnother(body))
    return;
  const auto place = std::lower_bound(awake_.begin(), awake_.end(), body);
  if (place != awake_.end() && *place == body) awake_.erase(place);
}

}  // namespace playspace
