#include "simulation/agents/target.h"

#include "simulation/collision/convex.h"

namespace playspace {
namespace {

using TargetKind = SentryTarget::Kind;

// A waiting player, such as one who is calibrating, cannot run away and so is not attacked.
bool IsTargetable(const Agents& agents, const Pawn& pawn) {
  return agents.health.IsAlive(pawn.state) &&
         (pawn.player == nullptr || pawn.state.mode != Mode::kWaiting);
}

LocatedTarget LocateAt(const Agents& agents, TargetKind kind, int index, ActorId id = {}) {
  const auto at = [&](const Vec3& point) { return LocatedTarget{kind, index, id, {point, point}}; };
  if (kind == TargetKind::kDrone) return at(agents.state.drones[index].position);
  if (kind == TargetKind::kItem) return at(agents.items.CentreOf(index));
  if (kind == TargetKind::kActor) {
    const Actor& actor = *agents.items.scenery.Find(id);
    return at(actor.pose * Vec3((actor.mesh->bounds().min + actor.mesh->bounds().max) / 2));
  }
  const PawnState& pawn = agents.items.pawns[index].state;
  return {kind, index, id, {pawn.clear_head, pawn.body.feet + pawn.up * (pawn.body.height / 2)}};
}

class Spotter {
 public:
  Spotter(Agents& agents, const Eye& eye, const Vec3& arm)
      : agents_(agents), eye_(eye), arm_(arm) {}

  std::optional<LocatedTarget> Choose() {
    for (int i = 0; i < std::ssize(agents_.items.pawns); ++i) {
      const Pawn& pawn = agents_.items.pawns[i];
      if (IsTargetable(agents_, pawn) && Overlaps(pawn.capsule()))
        Consider(LocateAt(agents_, TargetKind::kPawn, i));
    }
    if (best_ || eye_.sentry.target_tags.empty()) return best_;
    for (int i = 0; i < std::ssize(agents_.state.drones); ++i) {
      const DroneSpec& drone = agents_.config.drones[i];
      if (Wanted(drone.tag) &&
          Overlaps(Capsule::Sphere(agents_.state.drones[i].position, drone.radius)))
        Consider(LocateAt(agents_, TargetKind::kDrone, i));
    }
    ConsiderItems();
    ConsiderActors();
    return best_;
  }

 private:
  bool Wanted(const std::string& tag) const {
    const std::vector<std::string>& tags = eye_.sentry.target_tags;
    return !tag.empty() && std::find(tags.begin(), tags.end(), tag) != tags.end();
  }

  const Capsule& Sight() {
    if (!sight_) sight_ = Capsule::Sphere(eye_.EndOf(arm_), eye_.sentry.sight_radius);
    return *sight_;
  }

  bool Overlaps(const Capsule& body) {
    // Early out: a body that is far from the whole arm cannot touch the sight sphere, wherever a
    // wall stops the arm. This saves a ray cast.
    const Vec3 middle = (body.low + body.high) / 2;
    const double reach = eye_.sentry.sight_radius + body.radius;
    const Vec3 on_arm = NearestOnSegment(middle, eye_.position, eye_.position + arm_);
    if ((on_arm - middle).norm() > reach + (body.high - middle).norm()) return false;
    const Vec3& gaze = Sight().low;
    return (NearestOnSegment(gaze, body.low, body.high) - gaze).norm() <= reach;
  }

  void ConsiderItems() {
    const Items& items = agents_.items;
    for (const std::uint32_t found : items.Near(Sight().bounds())) {
      const int item = static_cast<int>(found);
      const ItemKind& kind = items.KindOf(item);
      bool overlaps = false;
      for (std::size_t part = 0; Wanted(kind.spec.name) && !overlaps && part < kind.parts.size();
           ++part) {
        overlaps = Separation(PosedShape(Sight()), items.PosedPart(item, part)).gap <= 0;
      }
      if (overlaps) Consider(LocateAt(agents_, TargetKind::kItem, item));
    }
  }

  void ConsiderActors() {
    std::vector<ActorId>& touched = agents_.found_actors;
    touched.clear();
    for (const Touch& touch : eye_.nearby.Touching(Sight(), 0)) {
      if (touch.actor.is_solid()) continue;
      if (touched.empty() || touched.back() != touch.actor) touched.push_back(touch.actor);
    }
    for (const ActorId id : touched) {
      if (id != eye_.sentry.body_actor && Wanted(agents_.items.scenery.Find(id)->tag))
        Consider(LocateAt(agents_, TargetKind::kActor, 0, id));
    }
  }

  void Consider(const LocatedTarget& located) {
    const double distance = (located.points[0] - eye_.position).norm();
    if ((best_ && distance >= least_) || !eye_.Sees(located)) return;
    best_ = located;
    least_ = distance;
  }

  Agents& agents_;
  const Eye& eye_;
  Vec3 arm_;
  std::optional<Capsule> sight_;
  std::optional<LocatedTarget> best_;
  double least_ = 0;
};

}  // namespace

std::optional<Vec3> Eye::Sees(const LocatedTarget& located) const {
  for (const Vec3& point : located.points) {
    nearby.viewer.target = located.kind == TargetKind::kItem ? located.index : -1;
    const std::optional<Hit> hit = nearby.Ray(position, point - position, {sentry.body_actor});
    nearby.viewer.target = -1;
    if (!hit || hit->actor == located.actor) return point;
  }
  return std::nullopt;
}

Vec3 Eye::EndOf(const Vec3& arm) const {
  const std::optional<Hit> hit = nearby.Ray(position, arm, {sentry.body_actor});
  return position + arm * (hit ? hit->fraction : 1);
}

std::optional<LocatedTarget> Spot(Agents& agents, const Eye& eye, const Vec3& arm) {
  return Spotter(agents, eye, arm).Choose();
}

std::optional<LocatedTarget> Locate(const Agents& agents, const SentryTarget& target) {
  int index = -1;
  if (target.kind == TargetKind::kDrone) index = IndexNamed(agents.config.drones, target.name);
  if (target.kind == TargetKind::kItem) index = agents.items.Find(target.name);
  if (target.kind == TargetKind::kActor && agents.items.scenery.Find(target.actor) != nullptr)
    index = 0;
  for (int i = 0; target.kind == TargetKind::kPawn && i < std::ssize(agents.items.pawns); ++i) {
    const Pawn& pawn = agents.items.pawns[i];
    if (pawn.state.name == target.name && IsTargetable(agents, pawn)) index = i;
  }
  if (index < 0) return std::nullopt;
  return LocateAt(agents, target.kind, index, target.actor);
}

SentryTarget TargetOf(const Agents& agents, const LocatedTarget& located) {
  switch (located.kind) {
    case TargetKind::kPawn: return {located.kind, agents.items.pawns[located.index].state.name};
    case TargetKind::kDrone: return {located.kind, agents.config.drones[located.index].name};
    case TargetKind::kItem: return {located.kind, agents.items[located.index].name};
    default: return {located.kind, agents.items.scenery.Find(located.actor)->name, located.actor};
  }
}

}  // namespace playspace
