// Finds what each active tree meets in a tick. Contacts are speculative: the solver is also given
// those that the tick's move would close. A contact may rouse a tree, which moves the lists, so
// parts are passed on by value or looked up again.
#include "simulation/dynamics/dynamics.h"
#include "simulation/math/crossing.h"

namespace playspace {
namespace {

// A cached contact is of the same face if its normal is this near, as a cosine.
constexpr double kSameFaceCos = 0.9;
// Bodies that stand side by side have this much play, so that a box slides down a gap of exactly
// its own width and does not jam in it.
constexpr double kSidePlay = 5e-4;

bool Closes(const Manifold& manifold, const Vec3& move, double swing) {
  return manifold.LeastGap() + std::min(0.0, Dot(move, manifold.normal)) - swing < kTouchingGap;
}

// A limited force cannot be shared out between two points, so it gets one: where it tips the body
// least, or else the nearer.
Manifold AtOnePoint(Manifold manifold, const Vec3& centre) {
  const auto [a, b] = std::pair{manifold.points[0], manifold.points[manifold.count - 1]};
  manifold.points[0] = a.gap < b.gap ? a : b;
  if (std::fabs(a.gap - b.gap) < kTouchingGap)
    manifold.points[0].on_first = NearestOnSegment(centre, a.on_first, b.on_first);
  manifold.count = 1;
  return manifold;
}

}  // namespace

void Dynamics::AddContact(const ContactPair& pair, int link, int second, const Manifold& manifold,
                          const Surface& surface, const Motion& carry) {
  ContactConstraint& contact = solver_.contacts.emplace_back(
      solver_.bodies, links_[link].solver_index, second, manifold, surface, carry);
  pairs_.push_back(pair);
  trees_[places_[pair.body].tree].touching |= contact.touches();
  if (pair.other >= CachedContact::kScenery && contact.touches() &&
      !(IsZero(carry.linear) && IsZero(carry.angular)))
    trees_[places_[pair.body].tree].ground = {
        carry, links_[link].mass.centre,
        pair.other < 0 ? pair.actor : bodies_.ActorUnder(bodies_.RootOf(pair.other))};
  if (pair.other >= 0 && second != Solver::kWorld)
    trees_[places_[pair.other].tree].touching |= contact.touches();

  CachedContact* same = nullptr;
  double likeness = kSameFaceCos;
  for (CachedContact& cached : bodies_.BodyOf(pair.body).contacts) {
    if (cached.other != pair.other || cached.part != pair.part ||
        cached.other_part != pair.other_part || Dot(cached.normal, manifold.normal) <= likeness)
      continue;
    same = &cached;
    likeness = Dot(cached.normal, manifold.normal);
  }
  // A limited push goes on across the small gap that a pawn keeps, and is no new blow.
  if (same == nullptr || !(contact.touches() || surface.max_force != kUnlimited)) return;
  contact.StartFrom(*same);
  same->normal.setZero();  // Used up. The list is written anew after the step.
}

void Dynamics::CollidePusher(const Pusher& pusher, std::span<Proxy> proxies) {
  const Bounds box = pusher.shape.bounds().Swept(pusher.move);
  const std::span<const std::uint32_t> near =
      broad_phase.Overlapping(box.Grown(kSpeculativeDistance));
  neighbours_.assign(near.begin(), near.end());
  scratch_.clear();
  for (const int body : neighbours_) {
    const std::vector<int>& part_links = bodies_.PropertiesOf(body).part_links;
    for (int part = 0; part < std::ssize(part_links); ++part) {
      const LinkId id{body, part_links[part]};
      if (!IsFree(id)) continue;
      const bool awake = places_[body].tree >= 0;
      PosedShape shape = bodies_.PosedPart(body, part);
      shape.pose = bodies_.MoveOfPart(body, part).before;
      const Vec3 move = (awake ? LinkOf(id).move : DriftOf(body)) - pusher.move;
      const std::optional<Manifold> manifold = narrow_phase_.Collide(
          shape, PosedShape(pusher.shape), move, awake ? LinkOf(id).swing : 0);
      if (!manifold) continue;
      // A pusher that only rests on a sleeping body does not wake it.
      const Vec3 stroke = pusher.move - (awake ? pusher.carry : DriftOf(body));
      const double approach = Dot(stroke, manifold->normal);
      if (!awake && (approach < kSlop || !Closes(*manifold, move, 0))) continue;
      const std::optional<Surface> surface = bodies_.SurfaceAgainst(pusher, body);
      if (!surface || (!awake && surface->only_stops)) continue;

      const int tree = Rouse(bodies_.RootOf(body));
      if (const double shove = -Dot(move, manifold->normal); shove > 0 && !surface->only_stops) {
        // What is pushed has to find what is in its own way.
        LinkOf(id).swing += shove;
        Sweep(tree);
        if (approach > stroke.norm() / 10 && Closes(*manifold, move, 0))
          scratch_.push_back(static_cast<int>(solver_.contacts.size()));
      }
      Proxy* proxy = pusher.proxy < 0 ? nullptr : &proxies[pusher.proxy];
      AddContact({body, part, CachedContact::OfPusher(pusher.id)},
                 body_links_[places_[body].first_link + id.link],
                 proxy != nullptr ? SolverIndexOf(*proxy) : Solver::kWorld,
                 surface->max_force != kUnlimited && manifold->count > 1
                     ? AtOnePoint(*manifold, LinkOf(id).mass.centre)
                     : *manifold,
                 *surface, {pusher.move / dt_ - (proxy != nullptr ? proxy->velocity : Vec3())});
    }
  }
  // Its force is shared among all that it pushes.
  for (const int contact : scratch_)
    solver_.contacts[contact].ShareMaxForce(static_cast<int>(scratch_.size()));
}

void Dynamics::CollideScenery(int tree, int member) {
  const int root = trees_[tree].root;
  Bounds box;
  for (const ActivePart& part : Slice(parts_, places_[member].parts)) box.Add(part.reach);
  const Bounds reach = box;
  const bool near_movers = scenery_.ChangedWithin(box);
  if (near_movers) box = box.Grown(scenery_.LongestMoveWithin(box));
  scenery_.Gather(box, bodies_.PropertiesOf(root).layers, triangles_);
  if (member == root && !near_movers) {
    const Vec3& from = trees_[tree].ccd_from;
    double clearance = std::min((from - reach.min).minCoeff(), (reach.max - from).minCoeff());
    for (const Triangle& triangle : triangles_)
      clearance = std::min(clearance, std::fabs(Dot(from - triangle.corners[0], triangle.normal)));
    trees_[tree].ccd_clearance = clearance;
  }

  if (near_movers) CollideMovers(member, (reach.min + reach.max) / 2);
  if (triangles_.empty()) return;
  for (const ActivePart& part : Slice(parts_, places_[member].parts))
    AddSceneryContacts(part, triangles_, {});
}

// Movers have already moved and the body has not, so their triangles are put back by a tick. Those
// that move as one are taken together, so that their seams catch no more than still scenery's.
void Dynamics::CollideMovers(int member, const Vec3& centre) {
  const auto is_mover = [&](const Triangle& triangle) {
    return scenery_.PoseBeforeMove(triangle.actor) != nullptr &&
           (scenery_.Carried(triangle.actor, centre) - centre).norm() <= kLongestCarry;
  };
  for (;;) {
    const auto first = std::find_if(triangles_.begin(), triangles_.end(), is_mover);
    if (first == triangles_.end()) return;
    const ActorId leader = first->actor;
    const FrameMove move{*scenery_.PoseBeforeMove(leader), scenery_.Find(leader)->pose};
    const Pose back = move.before * move.now.Inverse();
    const Pose forth = back.Inverse();
    moved_triangles_.clear();
    std::erase_if(triangles_, [&](const Triangle& triangle) {
      if (triangle.actor != leader && !scenery_.MovedBy(triangle.actor, forth)) return false;
      const auto& [a, b, c] = triangle.corners;
      moved_triangles_.emplace_back(std::array{back * a, back * b, back * c}).actor =
          triangle.actor;
      return true;
    });
    for (const ActivePart& part : Slice(parts_, places_[member].parts))
      AddSceneryContacts(part, moved_triangles_, move);
  }
}

void Dynamics::AddSceneryContacts(const ActivePart& part, std::span<const Triangle> triangles,
                                  const FrameMove& move) {
  const ActiveLink& link = links_[part.link];
  const int root = trees_[places_[part.body].tree].root;
  const BodyProperties& properties = bodies_.PropertiesOf(root);
  const BodyState state = bodies_.BodyOf(root);
  const Surface surface{state.borne ? 0 : properties.friction,
                        state.driven ? 0 : properties.restitution};
  const Motion carry = MotionOf(move, link.mass.centre);
  const Vec3 carried = carry.linear * dt_;
  const Bounds reach = part.near.Swept(link.move - carried);
  for (const auto& [manifold, actor] :
       mesh_contacts_.Find(part.shape, reach, triangles, link.move - carried, link.swing)) {
    AddContact({.body = part.body, .part = part.part, .actor = actor}, part.link, Solver::kWorld,
               manifold, surface, carry);
  }
}

void Dynamics::CollideBodies(int tree, int member) {
  const IndexRange own = places_[member].parts;
  Bounds box;
  for (const ActivePart& part : Slice(parts_, own)) box.Add(part.reach);
  if (box.Empty()) return;
  // Rousing a tree changes the broad phase, but makes no query of it.
  for (const std::uint32_t found : broad_phase.Overlapping(box)) {
    const int other = static_cast<int>(found);
    const int other_root = bodies_.RootOf(other);
    if (other_root == trees_[tree].root) continue;
    // The owner of a kinematic body keeps its links clear of scenery and of others like it.
    if (bodies_.PropertiesOf(other_root).kinematic) {
      if (trees_[tree].kinematic) continue;
      const std::vector<int>& part_links = bodies_.PropertiesOf(other).part_links;
      for (int theirs = 0; theirs < std::ssize(part_links); ++theirs) {
        if (IsFree({other, part_links[theirs]})) continue;
        for (const ActivePart& part : Slice(parts_, own)) CollideKinematic(part, other, theirs);
      }
    }
    for (std::size_t i = own.begin; i < own.end && places_[other].tree < 0; ++i) {
      if (Disturbs(parts_[i], other)) Rouse(other_root);
    }
    // A pair of active trees is handled once, by the one that comes first.
    if (places_[other].tree < tree) continue;
    for (const ActivePart& part : Slice(parts_, own)) {
      for (const ActivePart& theirs : Slice(parts_, places_[other].parts))
        member < other ? CollideParts(part, theirs) : CollideParts(theirs, part);
    }
  }
}

Surface Dynamics::SurfaceBetween(int body, int other) {
  const BodyProperties& mine = bodies_.PropertiesOf(body);
  const BodyProperties& theirs = bodies_.PropertiesOf(other);
  const double restitution = std::max(mine.restitution, theirs.restitution);
  // A bat gives a ball the ball's own bounce, and does not bounce itself.
  const auto unless_driven = [&](int one, const BodyProperties& properties) {
    return restitution > 0 && !bodies_.BodyOf(bodies_.RootOf(one)).driven ? properties.restitution
                                                                          : 0;
  };
  return {std::sqrt(mine.friction * theirs.friction),
          std::max(unless_driven(body, mine), unless_driven(other, theirs))};
}

// A kinematic part is treated like a mover: put back by a tick, with its velocity.
void Dynamics::CollideKinematic(const ActivePart& part, int other, int other_part) {
  const ActiveLink& link = links_[part.link];
  FrameMove moved = bodies_.MoveOfPart(other, other_part);
  if ((moved.before.position - moved.now.position).norm() >= kLongestCarry)
    moved.before = moved.now;
  PosedShape obstacle = bodies_.PosedPart(other, other_part);
  obstacle.pose = moved.before;
  const Motion carry = MotionOf(moved, link.mass.centre);
  const Vec3 move = link.move - carry.linear * dt_;
  if (!Crossing(part.near, move, obstacle.bounds())) return;
  const std::optional<Manifold> manifold =
      narrow_phase_.Collide(part.shape, obstacle, move, link.swing);
  if (!manifold || !bodies_.Collides(part.body, other)) return;
  const BodyState state = bodies_.BodyOf(bodies_.RootOf(part.body));
  Surface surface = SurfaceBetween(part.body, other);
  if (state.borne) surface.friction = 0;
  if (state.driven) surface.restitution = 0;
  AddContact({part.body, part.part, other, other_part}, part.link, Solver::kWorld, *manifold,
             surface, carry);
}

// Whether the part touches a free part of a sleeping body, or will in this tick.
bool Dynamics::Disturbs(const ActivePart& part, int other) {
  const ActiveLink& link = links_[part.link];
  const std::vector<int>& part_links = bodies_.PropertiesOf(other).part_links;
  for (int theirs = 0; theirs < std::ssize(part_links); ++theirs) {
    if (!IsFree({other, part_links[theirs]})) continue;
    PosedShape shape = bodies_.PosedPart(other, theirs);
    const Vec3 drift = DriftOf(other);
    if (!IsZero(drift)) shape.pose = bodies_.MoveOfPart(other, theirs).before;
    const Vec3 move = link.move - drift;
    if (!Crossing(part.near, move, shape.bounds())) continue;
    const std::optional<Manifold> manifold =
        narrow_phase_.Collide(part.shape, shape, move, link.swing);
    if (manifold && Closes(*manifold, move, link.swing) && bodies_.Collides(part.body, other))
      return true;
  }
  return false;
}

void Dynamics::CollideParts(const ActivePart& first, const ActivePart& second) {
  if (!first.reach.Overlaps(second.reach.Grown(-kSpeculativeDistance))) return;
  const ActiveLink& a = links_[first.link];
  const ActiveLink& b = links_[second.link];
  // The same test as the second sees it, so that a velocity that both share changes nothing.
  if (!Crossing(first.near, a.move - b.move, second.near.Grown(-kSpeculativeDistance))) return;
  std::optional<Manifold> manifold =
      narrow_phase_.Collide(first.shape, second.shape, a.move - b.move, a.swing + b.swing);
  if (!manifold || !bodies_.Collides(first.body, second.body)) return;
  const Vec3& down = solver_.bodies[a.solver_index].gravity;
  const double upright = Dot(manifold->normal, down);
  if (4 * upright * upright < down.squaredNorm()) {
    for (Manifold::Point& point : manifold->points) point.gap += kSidePlay;
  }
  AddContact({first.body, first.part, second.body, second.part}, first.link, b.solver_index,
             *manifold, SurfaceBetween(first.body, second.body));
}

// Each joint is added by the first tree that has a free end of it.
void Dynamics::AddJoints(int tree) {
  for (std::size_t i = trees_[tree].members.begin; i < trees_[tree].members.end; ++i) {
    const int member = members_[i];
    neighbours_.clear();
    bodies_.AppendJoints(member, neighbours_);
    if (neighbours_.empty() || !IsFree({member})) continue;
    for (const int number : neighbours_) {
      const Joint& joint = bodies_.JointAt(number);
      const int other = joint.bodies[joint.bodies[0] == member ? 1 : 0];
      if (other >= 0 && IsFree({other}) && Rouse(bodies_.RootOf(other)) <= tree) continue;
      std::array<int, 2> ends{};
      std::array<Pose, 2> frames = joint.frames;
      for (int side = 0; side < 2; ++side) {
        const int body = joint.bodies[side];
        if (body < 0) continue;
        const FrameMove moved = bodies_.MoveOfLink({body});
        frames[side] = moved.before * frames[side];
        const Vec3& at = frames[side].position;
        ends[side] = IsFree({body}) ? LinkOf({body}).solver_index
                                    : solver_.Add({.motion = MotionOf(moved, at), .centre = at});
        if (!(moved.before == moved.now))
          trees_[tree].ground = {MotionOf(moved, at), at, bodies_.ActorUnder(bodies_.RootOf(body))};
      }
      joints_.emplace_back(number, static_cast<int>(solver_.joints.size()));
      solver_.joints.emplace_back(ends, frames, 0, joint.settings, bodies_.ForcesOf(number));
      trees_[tree].touching = true;
      if (other >= 0 && IsFree({other})) trees_[places_[other].tree].touching = true;
    }
  }
}

}  // namespace playspace
