#include <future>
#include <numbers>

#include "support/files.h"
#include "support/items.h"

namespace playspace::test {
namespace {

// How far the triangles of a round shape may lie from it.
constexpr double kFacetError = 0.005;

// A square pyramid, 2 m wide and 1 m high, and a point inside it.
const Shape kPyramid{
    .kind = Shape::Kind::kHull,
    .vertices = {{-1, 0, -1}, {1, 0, -1}, {1, 0, 1}, {-1, 0, 1}, {0, 1, 0}, {0, 0.2, 0}}};

World WorldWith(const Shape& shape, const Transform& pose = {}) {
  World world(MakeScene(Box({40, -1, 40}, {50, 0, 50}) + "spawns { position: [45, 0, 45] }"));
  EXPECT_TRUE(Replay(
      Standing().Submit(AddActor{"thing", shape, pose}).Wait(Seconds(kTick)).inputs(), world));
  return world;
}

// The height of the surface there, or -10 where there is none.
double TopAt(const World& world, double x, double z) {
  const auto hit = Must(world.Cast({.from = {.position = {x, 10, z}}, .move = {0, -20, 0}}));
  return hit ? hit->point.y : -10;
}

TEST(ActorShapes, ASphereIsRoundFromEverySide) {
  for (const double radius : {0.05, 1.0, 8.0}) {
    const World world = WorldWith({Shape::Kind::kSphere, {2 * radius, 2 * radius, 2 * radius}});
    for (int i = 0; i < 200; ++i) {
      const Vec3 from =
          20 * Vec3(std::sin(i * 0.7), std::cos(i * 1.3), std::sin(i * 2.9)).normalized();
      const auto hit =
          Must(world.Cast({.from = {.position = ToPublic(from)}, .move = ToPublic(Vec3(-from))}));
      ASSERT_TRUE(hit);
      ASSERT_NEAR(Distance(hit->point, {}), radius, kFacetError);
    }
  }
}

TEST(ActorShapes, ACapsuleOnItsSideIsALog) {
  const double half_turn = std::numbers::sqrt2 / 2;
  const World world =
      WorldWith({Shape::Kind::kCapsule, {1, 4, 1}}, {.rotation = {0, 0, half_turn, half_turn}});
  EXPECT_NEAR(TopAt(world, -1.4, 0), 0.5, kFacetError);
  EXPECT_NEAR(TopAt(world, 0, 0.3), 0.4, 2 * kFacetError);
  EXPECT_NEAR(TopAt(world, 1.8, 0), 0.4, 2 * kFacetError);
  EXPECT_EQ(TopAt(world, 2.01, 0), -10);
}

TEST(ActorShapes, AHullWrapsItsPoints) {
  const World world = WorldWith(kPyramid);
  EXPECT_NEAR(TopAt(world, 0.25, 0.1), 0.75, 1e-3);
  EXPECT_NEAR(TopAt(world, -0.2, -0.9), 0.1, 1e-3);
  EXPECT_EQ(TopAt(world, 1.01, 0), -10);
}

TEST(ActorShapes, StopAPawnAtTheirRadius) {
  for (const std::string shape : {"sphere: 1", "capsule: 1 height: 5"}) {
    const std::string pillar = "actors { position: [0, 1, -3] " + shape + " }";
    const Vector3 feet = Play(Floor() + pillar, Standing().Stick(0, 1, Seconds(0.95))).End().feet;
    EXPECT_NEAR(std::hypot(feet.x, feet.z + 3), 1 + kRadius, 0.02) << shape;
  }
}

TEST(ActorShapes, AreSolidSoThatAnItemInsideComesOut) {
  for (const std::string shape : {"sphere: 1", "capsule: 1 height: 3",
                                  "hull { at: [-2, -1, -2] } hull { at: [2, -1, -2] } hull { at: "
                                  "[0, -1, 2] } hull { at: [0, 2, 0] }"}) {
    const ItemRun run(Floor() + "actors { position: [0, 5, -5] " + shape + " }" +
                          Thing("ball", "sphere: 0.05", {0.1, 4.6, -5}),
                      Standing().Wait(Seconds(4)));
    EXPECT_LT(run.Position("ball").y, 1) << shape;
  }
}

TEST(ActorShapes, AConvexMeshHasNoHollow) {
  const NamedMesh trough{"trough",
                         {{{-1, 1, -1}, {-1, 1, 1}, {0, 0, -1}, {0, 0, 1}, {1, 1, -1}, {1, 1, 1}},
                          {0, 1, 2, 1, 3, 2, 2, 3, 4, 3, 5, 4}}};
  const auto top = [&](const std::string& more) {
    return TopAt(
        World(Must(Scene::Build("spawns {} actors { mesh: 'trough' " + more + " }", {trough}))),
        0.25, 0);
  };
  EXPECT_NEAR(top(""), 0.25, 1e-3);
  EXPECT_NEAR(top("convex: true"), 1, 1e-3);
}

TEST(ActorShapes, SayWhatIsWrong) {
  const auto error = [](const std::string& actor) {
    return ErrorOf(Scene::Parse("actors { " + actor + " }"));
  };
  EXPECT_THAT(error("capsule: 1 height: 1"), Mentions("actors[0]", "height"));
  EXPECT_THAT(error("capsule: 1"), Mentions("actors[0]", "height"));
  EXPECT_THAT(error("sphere: 1 box: [1, 1, 1]"), Mentions("actors[0]", "one"));
  EXPECT_THAT(error("hull { at: [0, 0, 0] } hull { at: [1, 0, 0] } hull { at: [0, 0, 1] } hull { "
                    "at: [1, 0, 1] }"),
              Mentions("actors[0]", "plane"));
  EXPECT_THAT(ErrorOf(PreparedShape::Prepare({.kind = Shape::Kind::kSphere, .size = {NAN, 1, 1}})),
              Mentions("size"));
  EXPECT_THAT(ErrorOf(PreparedShape::Prepare(
                  {.kind = Shape::Kind::kMesh, .vertices = {{}}, .indices = {0, 0, 7}})),
              Mentions("7"));
}

// A field of 50,000 triangles that rises by a tenth toward -Z.
Shape Hillside() {
  constexpr std::uint32_t kSide = 160;
  Shape field{.kind = Shape::Kind::kMesh};
  for (std::uint32_t here = 0; here < kSide * kSide; ++here) {
    const std::uint32_t row = here / kSide;
    const double z = row * 0.25 - 20;
    field.vertices.push_back({here % kSide * 0.25 - 20, -z / 10, z});
    if (here % kSide > 0 && row > 0)
      field.indices.insert(field.indices.end(), {here, here - 1, here - kSide, here - 1,
                                                 here - kSide - 1, here - kSide});
  }
  return field;
}

TEST(PreparedShapes, FromAnotherThreadPlayAndRecordAsSubmittedOnesDo) {
  const Scratch scratch;
  const Scene scene = MakeScene(Box({-1, -21, -1}, {1, -20, 1}));
  const Script walk = Standing().Stick(0, 1, Seconds(2));
  const auto play = [&](const std::string& file, const auto& add) {
    const auto recorder = Must(Recorder::Create(scratch / file));
    World world(scene, recorder);
    EXPECT_TRUE(add(world));
    EXPECT_TRUE(Replay(walk.inputs(), world));
    EXPECT_TRUE(recorder->Close());
    EXPECT_NEAR(world.Player(0)->feet.y, -world.Player(0)->feet.z / 10, 0.002);
    EXPECT_GT(world.Player(0)->feet.y, 0.3);
    return world.Hash();
  };
  const std::uint64_t plain = play("plain.psrec", [](World& world) {
    return world.Submit(AddActor{"hill", Hillside()});
  });
  const PreparedShape hill =
      Must(std::async(std::launch::async, PreparedShape::Prepare, Hillside()).get());
  EXPECT_EQ(
      play("prepared.psrec", [&](World& world) { return world.SubmitPrepared({"hill"}, hill); }),
      plain);
  EXPECT_EQ(Bits(InputsOf(scratch / "prepared.psrec")), Bits(InputsOf(scratch / "plain.psrec")));
}

TEST(PreparedShapes, AreSharedByActorsAndKeptInSaves) {
  const Scratch scratch;
  const Scene scene =
      MakeScene(Box({40, -1, 40}, {50, 0, 50}) + "spawns { position: [45, 0, 45] }");
  World world(scene);
  {
    const PreparedShape pyramid = Must(PreparedShape::Prepare(kPyramid));
    ASSERT_TRUE(world.SubmitPrepared({.name = "near"}, pyramid));
    ASSERT_TRUE(world.SubmitPrepared({.name = "far", .pose = {.position = {5, 2, 0}}}, pyramid));
  }
  ASSERT_TRUE(Replay(Standing().inputs(), world));
  ASSERT_TRUE(world.Save(scratch / "a.pssave"));
  World loaded(scene);
  ASSERT_TRUE(loaded.Load(scratch / "a.pssave"));
  EXPECT_EQ(loaded.Hash(), world.Hash());
  EXPECT_NEAR(TopAt(loaded, 0.5, 0), 0.5, 1e-3);
  EXPECT_NEAR(TopAt(loaded, 5.5, 0), 2.5, 1e-3);
}

}  // namespace
}  // namespace playspace::test
