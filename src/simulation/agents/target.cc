#include "agents/quarry.h"

#include "physics/convex.h"

namespace playspace {
namespace {

using QuarryKind = Quarry::Kind;

// A player who is being calibrated cannot run.
bool IsFairGame(const Agents& agents, const Pawn& pawn) {
  return agents.health.IsAlive(pawn.state) &&
         (pawn.player == nullptr || pawn.state.mode != Mode::kWaiting);
}

Mark MarkOf(const Agents& agents, QuarryKind kind, int index, ActorId id = {}) {
  const auto at = [&](const Vec3& point) { return Mark{kind, index, id, {point, point}}; };
  if (kind == QuarryKind::kDrone) return at(agents.state.drones[index].position);
  if (kind == QuarryKind::kItem) return at(agents.items.CentreOf(index));
  if (kind == QuarryKind::kActor) {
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

  std::optional<Mark> Choose() {
    for (int i = 0; i < std::ssize(agents_.items.pawns); ++i) {
      const Pawn& pawn = agents_.items.pawns[i];
      if (IsFairGame(agents_, pawn) && Overlaps(pawn.capsule()))
        Consider(MarkOf(agents_, QuarryKind::kPawn, i));
    }
    if (best_ || eye_.sentry.target_tags.empty()) return best_;
    for (int i = 0; i < std::ssize(agents_.state.drones); ++i) {
      const DroneSpec& drone = agents_.config.drones[i];
      if (Wanted(drone.tag) &&
          Overlaps(Capsule::Sphere(agents_.state.drones[i].position, drone.radius)))
        Consider(MarkOf(agents_, QuarryKind::kDrone, i));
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
    // What is far from the whole arm is far from any end of it, and costs no ray.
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
        overlaps = Separation(Placed(Sight()), items.PlacedPart(item, part)).gap <= 0;
      }
      if (overlaps) Consider(MarkOf(agents_, QuarryKind::kItem, item));
    }
  }

  void ConsiderActors() {
    std::vector<ActorId>& touched = agents_.found_actors;
    touched.clear();
    for (const Touch& touch : eye_.nearby.Touching(Sight(), 0)) {
      if (touched.empty() || touched.back() != touch.actor) touched.push_back(touch.actor);
    }
    for (const ActorId id : touched) {
      if (id != eye_.sentry.body_actor && Wanted(agents_.items.scenery.Find(id)->tag))
        Consider(MarkOf(agents_, QuarryKind::kActor, 0, id));
    }
  }

  void Consider(const Mark& mark) {
    const double distance = (mark.points[0] - eye_.position).norm();
    if ((best_ && distance >= least_) || !eye_.Sees(mark)) return;
    best_ = mark;
    least_ = distance;
  }

  Agents& agents_;
  const Eye& eye_;
  Vec3 arm_;
  std::optional<Capsule> sight_;
  std::optional<Mark> best_;
  double least_ = 0;
};

}  // namespace

std::optional<Vec3> Eye::Sees(const Mark& mark) const {
  for (const Vec3& point : mark.points) {
    const std::optional<Hit> hit = nearby.Ray(position, point - position, {sentry.body_actor});
    if (!hit || hit->actor == mark.actor) return point;
  }
  return std::nullopt;
}

Vec3 Eye::EndOf(const Vec3& arm) const {
  const std::optional<Hit> hit = nearby.Ray(position, arm, {sentry.body_actor});
  return position + arm * (hit ? hit->share : 1);
}

std::optional<Mark> Spot(Agents& agents, const Eye& eye, const Vec3& arm) {
  return Spotter(agents, eye, arm).Choose();
}

std::optional<Mark> Locate(const Agents& agents, const Quarry& quarry) {
  int index = -1;
  if (quarry.kind == QuarryKind::kDrone) index = IndexNamed(agents.config.drones, quarry.name);
  if (quarry.kind == QuarryKind::kItem) index = agents.items.Find(quarry.name);
  if (quarry.kind == QuarryKind::kActor && agents.items.scenery.Find(quarry.actor) != nullptr)
    index = 0;
  for (int i = 0; quarry.kind == QuarryKind::kPawn && i < std::ssize(agents.items.pawns); ++i) {
    const Pawn& pawn = agents.items.pawns[i];
    if (pawn.state.name == quarry.name && IsFairGame(agents, pawn)) index = i;
  }
  if (index < 0) return std::nullopt;
  return MarkOf(agents, quarry.kind, index, quarry.actor);
}

Quarry QuarryOf(const Agents& agents, const Mark& mark) {
  switch (mark.kind) {
    case QuarryKind::kPawn: return {mark.kind, agents.items.pawns[mark.index].state.name};
    case QuarryKind::kDrone: return {mark.kind, agents.config.drones[mark.index].name};
    case QuarryKind::kItem: return {mark.kind, agents.items[mark.index].name};
    default: return {mark.kind, agents.items.scenery.Find(mark.actor)->name, mark.actor};
  }
}

}  // namespace playspace
