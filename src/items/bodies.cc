#include "items/bodies.h"

#include "core/number_check.h"
#include "items/coordinator.h"
#include "items/travel.h"
#include "pawn/gravity.h"

namespace playspace {
namespace {

constexpr double kFastestItem = 100;
constexpr double kFastestSpin = 60;
constexpr double kSleepSeconds = 0.5;
// In m/s, at the item's rim. In the air only what is all but still sleeps.
constexpr double kSleepSpeed = 0.02;
constexpr double kAdriftSpeed = 1e-4;
// The share of its spin that a rolling thing loses in a second.
constexpr double kRollingLoss = 1.5;
constexpr double kHeartRadius = 2e-4;
constexpr double kLeastKnock = 0.01;

}  // namespace

std::span<const int> Bodies::MembersOf(const Entry& entry) const {
  return std::span(members_).subspan(entry.first_member, entry.end_member - entry.first_member);
}

double Bodies::SwingOf(const Entry& entry) const {
  return std::min(entry.body.angular.norm() * items_.tuning.dt, 1.0) * entry.extent;
}

Bounds Bodies::SweptBounds(int member, const Entry& entry) const {
  Bounds box = items_.bounds[member];
  box.Add(Bounds{box.min + entry.move, box.max + entry.move});
  return box.Grown(SwingOf(entry) + 0.01);
}

// Wakes a root, and gives it to the solver with this tick's gravity.
std::size_t Bodies::Enter(int item) {
  if (entry_of_[item] >= 0) return entry_of_[item];
  const std::size_t index = entries_.size();
  entry_of_[item] = static_cast<int>(index);
  items_.Wake(item);
  const Item& state = items_[item];
  Entry entry{.item = item,
              .first_member = members_.size(),
              .island = index,
              .heart_before = state.pose * items_.KindOf(item).heart};
  items_.AppendTree(item, members_);
  entry.end_member = members_.size();

  RigidBody& body = entry.body;
  Vec3 moment;
  for (const int member : MembersOf(entry)) {
    body.mass += items_.KindOf(member).spec.mass;
    moment += (items_.CentreOf(member) - state.pose.position) * items_.KindOf(member).spec.mass;
  }
  body.centre = {state.pose.position + moment / body.mass, state.pose.rotation};
  for (const int member : MembersOf(entry)) {
    const ItemKind& kind = items_.KindOf(member);
    const Vec3 arm = body.centre.ToLocal(items_.CentreOf(member));
    body.inertia +=
        (kind.inertia + Vec3::Constant(arm.squaredNorm()) - arm.cwiseAbs2()) * kind.spec.mass;
    entry.extent = std::max(entry.extent, arm.norm() + kind.extent);
  }

  // The state's velocity is that of the root's own centre.
  const double dt = items_.tuning.dt;
  const Vec3 arm = body.centre.position - items_.CentreOf(item);
  body.angular = ClampLength(state.motion.angular, kFastestSpin);
  body.linear = state.motion.linear + (RotationOf(body.angular * dt) * arm - arm) / dt;
  if (!state.carriage)
    body.linear += GravityAt(items_.surroundings, items_.world_gravity, body.centre.position) * dt;
  body.linear = ClampLength(body.linear, kFastestItem);
  entry.move = body.linear * dt;
  entry.number = solver_.Add(body);
  entries_.push_back(entry);
  return index;
}

std::optional<Hit> Bodies::FirstSurface(const Vec3& from, const Vec3& move, std::uint32_t layers,
                                        double radius) {
  items_.scenery.Gather(Capsule{from, from + move, radius + kSlop}.bounds(), layers, triangles_);
  std::optional<Hit> first;
  for (const Triangle& triangle : triangles_) {
    if (items_.scenery.Changed(triangle.actor)) continue;
    const std::optional<Hit> hit = radius > 0
                                       ? Sweep(Capsule::Sphere(from, radius), move, triangle, 1)
                                       : CastRay(from, move, triangle);
    if (hit && (radius > 0 || hit->share * move.norm() > kSlop) &&
        (!first || hit->share < first->share))
      first = hit;
  }
  return first;
}

// Triangles alone would keep it in there for good.
void Bodies::LeaveSolids(int item) {
  const ItemKind& kind = items_.KindOf(item);
  const Vec3 heart = items_[item].pose * kind.heart;
  const Actor* solid =
      items_.scenery.Find(items_.scenery.Enclosing(heart, kind.spec.layers).value_or(ActorId{}));
  if (solid == nullptr) return;
  const Vec3 inside = solid->pose.ToLocal(heart);
  Vec3 way = Vec3::Constant(kMaxCoordinate);
  for (std::size_t face = 0; face < solid->mesh->size(); ++face) {
    const Triangle triangle(solid->mesh->corners(face));
    const Vec3 out =
        triangle.normal * (triangle.normal.dot(triangle.corners[0] - inside) + 2 * kHeartRadius);
    // Not out of one solid into the next, as through the bottom of a door into the floor.
    if (out.norm() < way.norm() &&
        !items_.scenery.Enclosing(solid->pose * (inside + out), kind.spec.layers))
      way = out;
  }
  if (way.norm() < kMaxCoordinate)
    items_.SetPose(item, {items_[item].pose.position + solid->pose.rotation * way,
                          items_[item].pose.rotation});
}

void Bodies::Move(Entry& entry) {
  Item& state = items_[entry.item];
  const ItemKind& kind = items_.KindOf(entry.item);
  const double dt = items_.tuning.dt;
  Vec3 linear = ClampLength(solver_.linear(entry.number), kFastestItem);
  Vec3 angular = ClampLength(solver_.angular(entry.number), kFastestSpin);
  const Vec3& centre = entry.body.centre.position;
  const Quat turn = RotationOf(angular * dt);
  Pose pose{centre + linear * dt + turn * (state.pose.position - centre),
            (turn * state.pose.rotation).normalized()};

  // Whatever squeezes it, and whatever the solver makes of that, it stays on its side of a wall.
  const Vec3 way = pose * kind.heart - entry.heart_before;
  if (const auto hit = FirstSurface(entry.heart_before, way, kind.spec.layers, kHeartRadius)) {
    pose.position -= way * (1 - hit->share);
    linear -= hit->normal * std::min(0.0, linear.dot(hit->normal));
  }
  if (entry.touching) angular *= 1 / (1 + kRollingLoss * dt);
  items_.SetPose(entry.item, pose);
  entry.heart_after = pose * kind.heart;
  const Vec3 arm = items_.CentreOf(entry.item) - (centre + linear * dt);
  state.motion = {entry.end_member - entry.first_member > 1
                      ? Vec3(linear + (RotationOf(angular * dt) * arm - arm) / dt)
                      : linear,
                  angular};

  if (!entry.in_passer) state.passes_through = -1;
  const double speed = linear.norm() + angular.norm() * entry.extent;
  const bool still = speed < (entry.touching ? kSleepSpeed : kAdriftSpeed) && !entry.in_passer &&
                     !IsBusy(items_, entry.item);
  state.still_time = still ? state.still_time + dt : 0;
}

std::size_t Bodies::IslandOf(std::size_t entry) {
  while (entries_[entry].island != entry)
    entry = entries_[entry].island = entries_[entries_[entry].island].island;
  return entry;
}

// Things that touch sleep together, or one would be left hanging when another slid away.
void Bodies::Sleep() {
  restless_.assign(entries_.size(), false);
  for (std::size_t entry = 0; entry < entries_.size(); ++entry) {
    if (items_[entries_[entry].item].still_time < kSleepSeconds) restless_[IslandOf(entry)] = true;
  }
  std::erase_if(items_.state.awake_items, [&](int item) {
    if (entry_of_[item] < 0) return !IsBusy(items_, item);
    if (restless_[IslandOf(entry_of_[item])]) return false;
    items_[item].motion = {};
    items_[item].still_time = 0;
    items_.moved.push_back(item);
    return true;
  });
}

void Bodies::Step() {
  for (const Entry& entry : entries_) entry_of_[entry.item] = -1;
  entry_of_.resize(std::max(entry_of_.size(), items_.state.items.size()), -1);
  entries_.clear();
  members_.clear();
  solver_.Begin(items_.tuning.dt);
  for (const Bounds& region : items_.scenery.changed_regions())
    items_.WakeWithin(region.Grown(0.01));
  for (const int item : items_.state.awake_items) {
    if (items_[item].mount || items_.KindOf(item).spec.fixed) continue;
    LeaveSolids(item);
    Enter(item);
  }
  for (const auto& [id, before] : items_.poses_before) {
    const double moved =
        (items_.PoseOf(id).position - before.position).norm() +
        2 * (items_.PoseOf(id).rotation.conjugate() * before.rotation).vec().norm() *
            items_.KindOf(id.item).extent;
    items_.Widen(id.item, items_.bounds[id.item].Grown(moved));
  }
  // So that each finds the others along their ways. Moving them puts the bounds right again.
  for (const Entry& entry : entries_) {
    for (const int member : MembersOf(entry)) items_.Widen(member, SweptBounds(member, entry));
  }

  widened_ = entries_.size();

  ListPushers();
  for (Pusher& pusher : pushers_) Push(pusher);
  for (std::size_t entry = 0; entry < entries_.size(); ++entry) {
    for (std::size_t i = entries_[entry].first_member; i < entries_[entry].end_member; ++i) {
      MeetScenery(entry, members_[i]);
      MeetItems(entry, members_[i]);
    }
  }
  solver_.Solve();

  for (Entry& entry : entries_) Move(entry);
  for (const auto& [id, before] : items_.poses_before) items_.Refit(id.item);
  items_.poses_before.clear();
  for (const Pusher& pusher : pushers_) {
    if (!pusher.is_body || pusher.number < 0 || pusher.pawn->state.mode != Mode::kFloating)
      continue;
    const Vec3 knock = solver_.linear(pusher.number) - pusher.move / items_.tuning.dt;
    pusher.pawn->state.velocity += knock;
    if (knock.norm() > kLeastKnock) pusher.pawn->Raise(EventType::kKnocked).value = knock.norm();
  }
  Sleep();
}

void Bodies::Check(std::vector<std::string>& broken) {
  for (const Entry& entry : entries_) {
    if (entry.item >= std::ssize(items_.state.items)) continue;
    const Item& item = items_[entry.item];
    const ItemKind& kind = items_.KindOf(entry.item);
    if (const std::optional<std::string> unsound = UnsoundNumber("item", item)) {
      broken.push_back(Concat("invariant 1, ", item.name, ": ", *unsound));
    } else if (FirstSurface(entry.heart_before, entry.heart_after - entry.heart_before,
                            kind.spec.layers, 0)) {
      broken.push_back(Concat("invariant 2, ", item.name, ": the item crossed a surface"));
    }
  }
}

}  // namespace playspace
