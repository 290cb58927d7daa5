// The law: nothing is reached through a solid, however thin. Each thing is tried with and without
// a wall, so that it is the wall that makes the difference.
#include <fmt/format.h>

#include "support/items.h"
#include "support/random_play.h"

namespace playspace::test {
namespace {

// A wall with its near face at z = -0.3, and a thing `gap` behind it, at `z`.
struct Hidden {
  explicit Hidden(Random& random)
      : thickness(random.Chance(0.3) ? 0 : random.Between(0.0001, 0.008)),
        z(-0.3 - thickness - random.Between(0.001, 0.008)),
        x(random.Between(-0.2, 0.2)),
        seconds(random.Between(0.05, 0.6)) {}

  // With no thickness, it is one triangle.
  AddActor Wall() const {
    if (thickness > 0) return {"wall", {.size = {8, 8, thickness}}, {{0, 0, -0.3 - thickness / 2}}};
    return {"wall",
            {.kind = Shape::Kind::kMesh,
             .vertices = {{-9, -1, -0.3}, {9, -1, -0.3}, {0, 9, -0.3}},
             .indices = {0, 1, 2}}};
  }
  Script& Reach(Script& player, double depth) const {
    return player.MoveHand(kRight, {x, 1.2, -0.1}, Seconds(0.2))
        .MoveHand(kRight, {x, 1.2, depth}, Seconds(seconds));
  }

  double thickness;
  double z;
  double x;
  double seconds;
};

void ExpectOnlyWithoutTheWall(EventType type, std::string (*thing)(const Hidden&),
                              void (*attempt)(const Hidden&, Script&)) {
  for (int seed = 0; seed < Seeds(12); ++seed) {
    Random random(seed);
    const Hidden hidden(random);
    for (const bool walled : {false, true}) {
      Script player = Standing();
      if (walled) player.Submit(hidden.Wall());
      attempt(hidden, player);
      EXPECT_EQ(Play(Floor() + thing(hidden), player.Wait(Seconds(0.2))).Count(type) > 0, !walled)
          << "seed " << seed;
    }
  }
}

void Grab(const Hidden& hidden, Script& player) {
  hidden.Reach(player, -0.3).Grip(kRight, 1).Wait({});
}

TEST(ThroughAWall, NoHoldIsGrabbed) {
  ExpectOnlyWithoutTheWall(
      EventType::kHandGripped,
      [](const Hidden& at) {
        return Box({-1, 0, -1}, {1, 3, at.z}, "climbable: true");
      },
      Grab);
}

TEST(ThroughAWall, NoButtonIsPressed) {
  ExpectOnlyWithoutTheWall(
      EventType::kButtonPressed,
      [](const Hidden& at) {
        return fmt::format(
            "targets {{ name: 'lamp' functions {{ name: 'light' }} }} "
            "buttons {{ name: 'b' position: {} target: 'lamp' function: 'light' }}",
            ListText({at.x, 1.2, at.z}));
      },
      [](const Hidden& hidden, Script& player) { hidden.Reach(player, -0.5); });
}

TEST(ThroughAWall, NoRopeIsTaken) {
  const auto rope = [](const Hidden& at) {
    return fmt::format("ropes {{ name: 'rope' position: {} length: 3 }}",
                       ListText({at.x / 2, 0, at.z}));
  };
  ExpectOnlyWithoutTheWall(EventType::kRopeChanged, rope,
                           [](const Hidden&, Script& player) { player.Stick(0, 1, Seconds(0.5)); });
  ExpectOnlyWithoutTheWall(EventType::kRopeChanged, rope, [](const Hidden&, Script& player) {
    player.Wait({}).Submit(TakeRope{0, "rope"});
  });
}

TEST(ThroughAWall, NoSeatIsTaken) {
  ExpectOnlyWithoutTheWall(
      EventType::kSat,
      [](const Hidden& at) {
        return fmt::format("seats {{ name: 'chair' position: {} reach: 1 }}",
                           ListText({at.x, 0, at.z}));
      },
      [](const Hidden&, Script& player) { player.Wait({}).Press(kRight, kSecondary); });
}

TEST(ThroughAWall, NoInteractableIsTouchedOrLookedAt) {
  const auto well = [](const Hidden& at) {
    return fmt::format(
        "actions {{ preset: DESERT interactables {{ name: 'well' action: 'refill' position: {} "
        "radius: 0.2 }} }}",
        ListText({at.x, 1.2, at.z}));
  };
  ExpectOnlyWithoutTheWall(EventType::kActionStarted, well, Grab);
  ExpectOnlyWithoutTheWall(EventType::kActionStarted, well, [](const Hidden&, Script& player) {
    player.Look(0, -58, Seconds(0.2)).Press(kLeft, kStickClick);
  });
}

TEST(ThroughAWall, AThingsOwnActorDoesNotCount) {
  const std::string cart = Floor() + Box({-1, 0, -1}, {1, 2, -0.3}, "name: 'cart'");
  EXPECT_EQ(Play(cart + "seats { name: 's' actor: 'cart' position: [0, -1, 0] reach: 1 }",
                 Standing().Wait({}).Press(kRight, kSecondary))
                .Count(EventType::kSat),
            1);
  EXPECT_EQ(Play(cart + "actions { preset: DESERT interactables { name: 'well' actor: 'cart' "
                        "action: 'refill' radius: 0.5 } }",
                 Standing().MoveHand(kRight, {0, 1, -0.3}, Seconds(0.3)).Grip(kRight, 1).Wait({}))
                .Count(EventType::kActionStarted),
            1);
}

}  // namespace
}  // namespace playspace::test
