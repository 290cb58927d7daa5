#include "explore/prospect.h"

#include "explore/trail.h"
#include "items/coordinator.h"
#include "pawn/seated.h"
#include "router/buttons.h"
#include "story/rope.h"
#include "world/internals.h"

namespace playspace {
namespace {

// No jump gets over a wall that is still there at this height.
constexpr double kHighWall = 1.3;
constexpr double kArmsLength = 1;

Feature WallFeature(const Simulation& simulation, const PawnState& pawn, const Contact& wall) {
  Nearby nearby(simulation.level().scenery());
  nearby.BeginTick({}, simulation.tuning().layers);
  const std::span<const Touch> touches = nearby.Touching(Capsule::Sphere(wall.point, 0.01), 0);
  if (std::any_of(touches.begin(), touches.end(),
                  [](const Touch& touch) { return touch.triangle->climbable; })) {
    return Feature::kClimbable;
  }
  const Vec3 inward = UnitOr(Flatten(-wall.normal, pawn.up), Vec3::Zero());
  const bool high =
      nearby.Ray(pawn.body.feet + pawn.up * kHighWall, inward * (2 * simulation.tuning().radius))
          .has_value();
  return high ? Feature::kNone : Feature::kLowWall;
}

std::vector<Handle> HandlesInReach(const Simulation& simulation, const PawnState& pawn) {
  const Vec3 chest = pawn.body.feet + pawn.up;
  const Items& items = simulation.items();
  const Pose rig = pawn.rig.root * pawn.rig.origin;
  std::vector<Handle> handles;
  const auto add = [&](const Vec3& place, const Vec3& outward) {
    handles.push_back({rig.ToLocal(place), rig.ToLocal(place + outward * 0.2)});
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
  for (int button = 0; button < std::ssize(simulation.config().router.buttons); ++button) {
    const Pose face =
        ToPose(ViewOf(simulation.router(), simulation.level().scenery(), button).pose);
    if ((face.position - chest).norm() < kArmsLength) add(face.position, -face.Forward());
  }
  for (const InteractableSpec& thing : simulation.config().story.actions.interactables) {
    const Vec3 way = ToVec3(thing.position) - chest;
    if (way.norm() < kArmsLength + thing.radius)
      add(chest + ClampLength(way, kArmsLength), pawn.up);
  }
  return handles;
}

Prospect FeatureAt(World& world) {
  const Simulation& simulation = Internals::Of(world);
  const PawnState& pawn = PawnOf(world);
  const Journal& journal = simulation.journal(simulation.PawnIndexOf(0));
  const auto toward = [&](Feature feature, const Vec3& way) {
    return Prospect{feature, (pawn.rig.root.rotation * pawn.rig.origin.rotation).conjugate() * way};
  };
  if (pawn.mode != Mode::kWalking) return {};
  if (HeldBy(simulation.items(), {0, kRight})[0]) return {Feature::kHolding};
  if (std::vector<Handle> handles = HandlesInReach(simulation, pawn); !handles.empty()) {
    return {Feature::kThing, {}, std::move(handles)};
  }
  for (std::size_t rope = 0; rope < simulation.config().story.ropes.size(); ++rope) {
    if (const auto way = WayToRope(simulation.config().story, rope, pawn))
      return toward(Feature::kRope, *way);
  }
  if (journal.guarded) return toward(Feature::kEdge, pawn.body.ground.overhang);
  if (journal.wall)
    return toward(WallFeature(simulation, pawn, *journal.wall), -journal.wall->normal);
  for (const Seat& seat : simulation.config().surroundings.seats) {
    const std::optional<Pose> pose = SeatPose(seat, simulation.level().scenery());
    if (pose && (pose->position - pawn.body.feet).norm() < seat.reach) {
      return toward(Feature::kSeat, pose->position - pawn.body.feet);
    }
  }
  return {};
}

}  // namespace

Prospect ProspectOf(World& world) {
  Prospect prospect = FeatureAt(world);
  prospect.has_actions = !Internals::Of(world).config().story.actions.actions.empty();
  return prospect;
}

}  // namespace playspace
