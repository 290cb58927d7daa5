#include "harness/explore/affordance.h"

#include "harness/explore/input_sequence.h"
#include "simulation/items/coordinator.h"
#include "simulation/pawn/seated.h"
#include "simulation/router/buttons.h"
#include "simulation/story/rope.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

// No jump gets over a wall that is still there at this height.
constexpr double kHighWall = 1.3;
constexpr double kArmsLength = 1;

Feature WallFeature(const Simulation& simulation, const PawnState& pawn, const Contact& wall) {
  Nearby nearby(simulation.level().scenery(), Pawns::ViewerOf(simulation.pawns().IndexOf(0)));
  nearby.BeginTick({}, simulation.pawns().tuning().layers);
  const std::span<const Touch> touches = nearby.Touching(Capsule::Sphere(wall.point, 0.01), 0);
  if (std::any_of(touches.begin(), touches.end(),
                  [](const Touch& touch) { return touch.triangle->climbable; })) {
    return Feature::kClimbable;
  }
  const Items& items = simulation.system<Items>();
  if (wall.actor.is_solid() && nearby.scenery().Find(wall.actor) != nullptr &&
      items.dynamics.IsFree(items.LinkOf(ComponentOf(wall.actor))))
    return Feature::kPushable;
  const Vec3 inward = UnitOr(Flatten(-wall.normal, pawn.up), Vec3::Zero());
  const bool high = nearby
                        .Ray(pawn.body.feet + pawn.up * kHighWall,
                             inward * (2 * simulation.pawns().tuning().radius))
                        .has_value();
  return high ? Feature::kNone : Feature::kLowWall;
}

std::vector<ReachTarget> TargetsInReach(const Simulation& simulation, const PawnState& pawn) {
  const Vec3 chest = pawn.body.feet + pawn.up;
  const Items& items = simulation.system<Items>();
  const Pose rig = pawn.rig.root * pawn.rig.origin;
  std::vector<ReachTarget> targets;
  const auto add = [&](const Vec3& place, const Vec3& outward) {
    targets.push_back({rig.ToLocal(place), rig.ToLocal(place + outward * 0.2)});
  };
  for (const std::uint32_t found : items.Near(Bounds{chest, chest}.Grown(kArmsLength))) {
    const int item = static_cast<int>(found);
    for (int component = 0; component < std::ssize(items[item].components); ++component) {
      const LogicSpec* logic = items.LogicOf({item, component});
      if (logic != nullptr)
        add(items.PoseOf({item, component}) * ToVec3(logic->reach.value_or(ReachSpec{}).position),
            pawn.up);
    }
  }
  for (int button = 0; button < std::ssize(simulation.system<Router>().config().buttons);
       ++button) {
    const Pose face =
        ToPose(ViewOf(simulation.system<Router>(), simulation.level().scenery(), button).pose);
    if ((face.position - chest).norm() < kArmsLength) add(face.position, -face.Forward());
  }
  const StoryConfig& story = simulation.system<Story>().config;
  for (std::size_t i = 0; i < story.interactable_sites.size(); ++i) {
    const std::optional<Pose> pose =
        story.interactable_sites[i].PoseIn(simulation.level().scenery());
    if (!pose) continue;
    const Vec3 direction = pose->position - chest;
    if (direction.norm() < kArmsLength + story.actions.interactables[i].radius)
      add(chest + ClampLength(direction, kArmsLength), pawn.up);
  }
  return targets;
}

Affordance FeatureAt(World& world) {
  const Simulation& simulation = Internals::Of(world);
  const PawnState& pawn = BotPawn(world);
  const Journal& journal = simulation.pawns().journal(simulation.pawns().IndexOf(0));
  const auto toward = [&](Feature feature, const Vec3& direction) {
    return Affordance{feature,
                      (pawn.rig.root.rotation * pawn.rig.origin.rotation).conjugate() * direction};
  };
  if (pawn.mode != Mode::kWalking) return {};
  if (HeldBy(simulation.system<Items>(), {0, kRight})[0]) return {Feature::kHolding};
  std::vector<ReachTarget> targets = TargetsInReach(simulation, pawn);
  if (journal.wall && WallFeature(simulation, pawn, *journal.wall) == Feature::kPushable) {
    Affordance pushable = toward(Feature::kPushable, -journal.wall->normal);
    pushable.targets = std::move(targets);
    return pushable;
  }
  if (!targets.empty()) return {Feature::kInteractable, {}, std::move(targets)};
  Nearby nearby(simulation.level().scenery());
  nearby.Reset(simulation.pawns().tuning().layers);
  for (std::size_t rope = 0; rope < simulation.system<Story>().config.ropes.size(); ++rope) {
    if (const auto direction = WayToRope(simulation.system<Story>(), rope, pawn, nearby))
      return toward(Feature::kRope, *direction);
  }
  if (journal.guarded) return toward(Feature::kEdge, pawn.body.ground.overhang);
  if (journal.wall)
    return toward(WallFeature(simulation, pawn, *journal.wall), -journal.wall->normal);
  for (const Seat& seat : simulation.config().level.surroundings.seats) {
    const std::optional<Pose> pose = SeatPose(seat, simulation.level().scenery());
    if (pose && (pose->position - pawn.body.feet).norm() < seat.reach) {
      return toward(Feature::kSeat, pose->position - pawn.body.feet);
    }
  }
  return {};
}

}  // namespace

Affordance AffordanceOf(World& world) {
  Affordance affordance = FeatureAt(world);
  affordance.has_actions = !Internals::Of(world).system<Story>().config.actions.actions.empty();
  return affordance;
}

}  // namespace playspace
