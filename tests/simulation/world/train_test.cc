// The law: on a deck or in a lift at a steady velocity, all is the same as on land.
#include "support/train.h"

#include "harness/cases/case_file.h"
#include "io/scene/load_scene.h"
#include "simulation/world/internals.h"
#include "support/files.h"
#include "support/items.h"
#include "support/random_play.h"
#include "support/watch.h"

namespace playspace::test {
namespace {

Vector3 RandomVelocity(Random& random) {
  const Vec3 way(random.Between(-1, 1), random.Between(-1, 1), random.Between(-1, 1));
  return ToPublic(way.normalized() * random.Between(1, 30));
}

// In these three, loose things tumble over each other, which makes the last bit of a position grow
// until a bounce differs. They are compared for as many seconds as come before that.
double ComparableSeconds(const Path& folder) {
  if (folder.filename() == "warehouse-topple") return 24;
  return folder.filename() == "crates" ? 1.5 : folder.filename() == "throw" ? 2.8 : 1000;
}

TEST(OnATrain, EveryCaseInReplaysPlaysAsOnLand) {
  for (const Path& folder : Must(FindCases(SourcePath("replays")))) {
    const Case played = Must(LoadCase(folder));
    const SceneDescription scene = Must(LoadScene(played.scene, played.options)).description;
    std::vector<Input> inputs = InputsOf(played.input);
    std::erase_if(inputs, [&](const Input& input) {
      const auto* advance = std::get_if<Advance>(&input);
      return advance != nullptr && advance->time_ns > Seconds(ComparableSeconds(folder)).ns;
    });
    for (const Vector3& velocity : {Vector3{24, 0, -18}, Vector3{0, 30, 0}, Vector3{-2, -6, 1}})
      EXPECT_EQ(DifferenceOnATrain(scene, inputs, velocity), "")
          << folder.filename() << " at " << velocity.y;
  }
}

TEST(OnATrain, ARandomPlayerInARandomRoomFaresAsOnLand) {
  for (int seed = 0; seed < Seeds(12); ++seed) {
    Random random(seed);
    const SceneDescription scene = Described(
        RandomRoom(random, seed % 2 == 1), {seed % 3 == 0 ? "gravity=0,0,0" : "pawn.teleport=true",
                                            seed % 4 == 0 ? "tick_rate=45" : "tick_rate=90"});
    std::vector<Input> inputs = RandomPlayer(random, 10);
    EXPECT_EQ(DifferenceOnATrain(scene, inputs, RandomVelocity(random)), "") << "seed " << seed;
  }
}

std::string Deck(const Vector3& velocity) {
  return fmt::format(
      "actors {{ name: 'deck' box: [40, 0.2, 40] path {{ keys {{ position: [0, -0.1, 0] }} "
      "keys {{ time: 100 position: {} }} repeat: ONCE }} }}\n",
      ListText(ToPublic(ToVec3(velocity) * 100 - Vec3(0, 0.1, 0))));
}

TEST(OnATrain, AJumpLastsAndLandsAsOnLand) {
  for (const Vector3& velocity : {Vector3{30, 0, 0}, Vector3{0, 6, 0}, Vector3{0, -30, 0}}) {
    const auto run = Play(Deck(velocity),
                          Standing().Wait(Seconds(0.5)).Press(kRight, kPrimary).Wait(Seconds(1)));
    const Event landed = run.Events(EventType::kLanded).at(0);
    EXPECT_NEAR(landed.time - run.Events(EventType::kJumped).at(0).time, 2 * kJumpSpeed / kGravity,
                kTick);
    EXPECT_NEAR(landed.value, kJumpSpeed, kGravity * kTick);
    EXPECT_THAT(landed.position, Near(ToPublic(ToVec3(velocity) * landed.time)));
  }
}

TEST(OnATrain, APawnThatJumpsOffKeepsItsSpeedUntilAWallOfTheLandStopsIt) {
  const auto run = Play(Floor() +
                            Box({-1, 0, -1}, {1, 0.5, 1},
                                "path { keys {} keys { time: 10 position: [300, 0.25, 0] } }") +
                            Box({20, 0.6, -5}, {20.001, 9, 5}) + "spawns { position: [0, 0.5, 0] }",
                        Standing().Wait(Seconds(0.5)).Press(kRight, kPrimary).Wait(Seconds(2)));
  EXPECT_NEAR(run.At(0.6).feet.x, 18, 1e-6);
  EXPECT_THAT(run.End().feet, Near({20 - kRadius, 0, 0}));
}

TEST(OnATrain, APlayerWhoJoinsLateStartsOnTheDeck) {
  World world(MakeScene(Deck({30, 0, 0})));
  ASSERT_TRUE(
      Replay(Standing().Wait(Seconds(2)).Submit(Join{1, Profile{}}).Wait({}).inputs(), world));
  EXPECT_THAT(world.Player(1).value().feet, Near({30 * world.time(), 0, 0}));
}

TEST(OnATrain, CargoSleepsUntilTheTrainStopsOrSomethingIsInItsWay) {
  const std::string crate = Boxes("crate", {0.4, 0.4, 0.4}, {{0, 0.2, -3}});
  const std::string stops =
      Box({-20, -0.2, -20}, {20, 0, 20},
          "path { keys {} keys { time: 2 position: [6, -0.1, 0] } repeat: ONCE }");
  const ItemRun stopped(stops + crate, Standing().Wait(Seconds(4)));
  EXPECT_TRUE(stopped.At(1.9, "crate0").asleep);
  EXPECT_THAT(stopped.At(1.9, "crate0").pose.position, Near({5.7, 0.2, -3}));
  // It slides v² / (2 mu g), and the default friction is 0.6.
  EXPECT_NEAR(stopped.Position("crate0").x, 6 + 9 / (2 * 0.6 * kGravity), 0.05);

  const ItemRun blocked(stops + crate + Box({3, 0.01, -4}, {3.1, 2, -2}),
                        Standing().Wait(Seconds(1.9)));
  EXPECT_NEAR(blocked.Position("crate0").x, 2.8, 0.01);
}

TEST(Passengers, MoveWithTheirCarrierAndGoWithIt) {
  const Scene scene =
      MakeScene(Floor() +
                "actors { name: 'cart' box: [1, 0.2, 1] position: [5, 1, 0] } "
                "actors { name: 'mast' actor: 'cart' box: [0.1, 1, 0.1] position: [0, 1, -1] }");
  Script host =
      Standing().Submit(MoveActor{"cart", ToPublic(PoseFrom({8, 1, 0}, {0, 90, 0}))}).Wait({});
  World world(scene);
  ASSERT_TRUE(Replay(host.inputs(), world));
  const Level& level = Internals::Of(world).level();
  EXPECT_THAT(ToPublic(level.Find("mast")->pose.position), Near({7, 2, 0}));
  const Snapshot moved = world.TakeSnapshot();
  ASSERT_TRUE(world.Submit(RemoveActor{"cart"}));
  world.AdvanceTo(Seconds(0.1).ns);
  EXPECT_EQ(level.Find("mast"), nullptr);
  ASSERT_TRUE(world.Restore(moved));
  EXPECT_THAT(ToPublic(level.Find("mast")->pose.position), Near({7, 2, 0}));
}

// A cart passes through the standing player's place at 2 s, 3 m up and out of the way.
const std::string kCart =
    Floor() +
    "actors { name: 'cart' box: [0.2, 0.2, 0.2] path { keys { position: [-8, 3, 0] } "
    "keys { time: 4 position: [8, 3, 0] } repeat: ONCE } }\n";

TEST(Passengers, AVolumeAndAGravityZonePassWithTheirActor) {
  const auto storm =
      Play(kCart +
               "actions { preset: DESERT } volumes { name: 'sandstorm' actor: 'cart' "
               "position: [0, -2, 0] size: [2, 4, 2] }",
           Standing().Wait(Seconds(3)))
          .Events(EventType::kActionState);
  ASSERT_EQ(storm.size(), 2U);
  EXPECT_NEAR(storm[0].time, 1.75, 2 * kTick);
  EXPECT_NEAR(storm[1].time, 2.25, 2 * kTick);

  const std::string zone =
      kCart + "gravity_zones { actor: 'cart' position: [0, -2, 0] size: [8, 9, 8] strength: 5 }";
  Script jumper = Standing().Wait(Seconds(1.3));
  const auto apex = [&] {
    return Play(zone, Script(jumper).Press(kRight, kPrimary).Wait(Seconds(1))).Highest();
  };
  EXPECT_NEAR(apex(), kJumpSpeed * kJumpSpeed / (2 * 5), 0.005);
  jumper.Submit(RemoveActor{"cart"});
  EXPECT_NEAR(apex(), kJumpSpeed * kJumpSpeed / (2 * kGravity), 0.005);
}

TEST(Passengers, ARopeCarriesItsClimberUntilItsActorIsRemoved) {
  const auto run =
      Play(kCart + "ropes { name: 'r' actor: 'cart' position: [8, -3, -0.4] length: 2 }",
           Standing()
               .Submit(TakeRope{0, "r"})
               .Wait(Seconds(2))
               .Submit(RemoveActor{"cart"})
               .Wait(Seconds(1)));
  EXPECT_EQ(run.At(1.9).mode, Mode::kRoped);
  EXPECT_NEAR(run.At(1.9).feet.x, 4 * 1.9, 0.05);
  EXPECT_EQ(run.End().mode, Mode::kWalking);
}

TEST(Passengers, ASentryLooksFromWhereItsActorIs) {
  World world(MakeScene(kCart + "sentries { name: 'eye' actor: 'cart' position: [0, 0.1, 1] }"));
  ASSERT_TRUE(Replay(Standing().Wait(Seconds(3)).inputs(), world));
  EXPECT_THAT(world.Sentry("eye").value().base.position, Near({4, 3.1, 1}));
}

TEST(Passengers, CannotStandOnEachOtherOrOnNothing) {
  EXPECT_THAT(
      MistakeIn(
          "actors { name: 'a' actor: 'b' sphere: 1 } actors { name: 'b' actor: 'a' sphere: 1 }"),
      Mentions("actor", "circle"));
  EXPECT_THAT(MistakeIn("volumes { name: 'v' actor: 'flor' radius: 1 }"),
              Mentions("flor", "floor"));
  EXPECT_THAT(MistakeIn("ropes { name: 'r' actor: 'flor' }"), Mentions("flor", "floor"));
}

}  // namespace
}  // namespace playspace::test
