#include "support/files.h"
#include "support/items.h"

namespace playspace::test {
namespace {

using Kind = Probe::Kind;

// A wall at z = -5, and before it a crate whose near face is at z = -2.
World Gallery() {
  return World(MakeScene(Floor("tag: 'stone'") + WallAt(-5, "name: 'wall' layers: 2") +
                             Thing("crate", "box: [1, 1, 1]", {0, 1, -2.5}) +
                             Thing("ball", "sphere: 0.5", {3, 1, -2}),
                         kWeightless));
}

TEST(Casts, ARayFindsTheNearestOfSceneryAndItems) {
  const World world = Gallery();
  Probe ray{.from = {{0, 1, 0}}, .move = {0, 0, -100}};
  const ProbeHit crate = Must(world.Cast(ray)).value();
  EXPECT_EQ(crate.item + "/" + crate.component + crate.actor, "crate/body");
  EXPECT_NEAR(crate.distance, 2, 1e-5);
  EXPECT_THAT(crate.point, Near({0, 1, -2}));
  EXPECT_THAT(crate.normal, Near({0, 0, 1}));

  ray.ignore = "crate";
  EXPECT_EQ(Must(world.Cast(ray)).value().actor, "wall");
  ray = {.from = {{0, 1, 0}}, .move = {0, 0, -100}, .items = false};
  EXPECT_NEAR(Must(world.Cast(ray)).value().distance, 5, 1e-9);
  ray.layers = 1;
  EXPECT_FALSE(Must(world.Cast(ray)));
  EXPECT_FALSE(Must(world.Cast({.from = {{0, 1, 0}}, .move = {0, 0, -1.99}})));
  EXPECT_FALSE(Must(world.Cast({.from = {{0, 1, 0}}})));
  // From behind, the wall hides the crate.
  EXPECT_EQ(Must(world.Cast({.from = {{0, 1, -9}}, .move = {0, 0, 20}})).value().actor, "wall");
}

TEST(Casts, ARayMeetsABallWhereGeometrySays) {
  const World world = Gallery();
  const ProbeHit hit = Must(world.Cast({.from = {{3.3, 1, 0}}, .move = {0, 0, -4}})).value();
  EXPECT_THAT(hit.point, Near({3.3, 1, -1.6}));  // A 3-4-5 triangle.
  EXPECT_THAT(hit.normal, Near({0.6, 0, 0.8}));
  EXPECT_FALSE(Must(world.Cast({.from = {{3.501, 1, 0}}, .move = {0, 0, -4}})));
}

TEST(Casts, ARayMayComeFromFarAway) {
  const ProbeHit hit =
      Must(Gallery().Cast({.from = {{-3e5 + 50, 4e5, 50}}, .move = {6e5, -8e5, 0}})).value();
  EXPECT_EQ(hit.actor + " " + hit.tag, "floor stone");
  EXPECT_NEAR(hit.distance, 5e5, 1e-6);
}

TEST(Casts, EachShapeStopsAtItsOwnExtent) {
  const World world = Gallery();
  const Quaternion on_its_side{std::sqrt(0.5), 0, 0, std::sqrt(0.5)};
  const Quaternion corner_first = ToPublic(Pose{{}, Yaw(Radians(45))}).rotation;
  struct Row {
    Kind kind;
    Quaternion rotation;
    double ahead;
  };
  for (const auto& [kind, rotation, ahead] : {Row{Kind::kSphere, {}, 0.2},
                                              {Kind::kCapsule, {}, 0.2},
                                              {Kind::kCapsule, on_its_side, 0.5},
                                              {Kind::kBox, {}, 0.2},
                                              {Kind::kBox, corner_first, 0.2 * std::sqrt(2)}}) {
    Probe probe{kind, {0.4, 1, 0.4}, {{0, 1, 0}, rotation}, {0, 0, -10}};
    // The edges of a box are rounded by 3 mm.
    EXPECT_NEAR(Must(world.Cast(probe)).value().distance, 2 - ahead, 2e-3);
    probe.items = false;
    const ProbeHit wall = Must(world.Cast(probe)).value();
    EXPECT_NEAR(wall.distance, 5 - ahead, 2e-3);
    EXPECT_THAT(wall.normal, Near({0, 0, 1}));
  }
}

TEST(Casts, AShapeSlidesAlongTheFloorThatItRestsOn) {
  const World world = Gallery();
  for (const Kind kind : {Kind::kSphere, Kind::kCapsule, Kind::kBox}) {
    EXPECT_FALSE(Must(world.Cast({kind, {1, 1, 1}, {{-20, 0.5, 10}}, {40, 0, 0}})));
    EXPECT_NEAR(Must(world.Cast({kind, {1, 1, 1}, {{-20, 0.5, 10}}, {0, -1, 0}})).value().distance,
                0, 1e-5);
  }
}

TEST(Casts, SeeWhatWasAddedAndRemoved) {
  World world = Gallery();
  const Probe ray{.from = {{0, 1, 0}}, .move = {0, 0, -100}};
  ASSERT_TRUE(world.Submit(RemoveItem{"crate"}));
  ASSERT_TRUE(world.Submit(PutItem{"new", "ball", {{0, 1, -4}}}));
  world.AdvanceTo(0);
  const std::uint64_t hash = world.Hash();
  EXPECT_NEAR(Must(world.Cast(ray)).value().distance, 3.5, 1e-5);
  EXPECT_EQ(world.Hash(), hash);
}

TEST(Casts, AMalformedProbeIsAnError) {
  const World world = Gallery();
  EXPECT_THAT(ErrorOf(world.Cast({.move = {0, NAN, 0}})), Mentions("move"));
  EXPECT_THAT(ErrorOf(world.Cast({.from = {{}, {0, 0, 0, 0}}})), Mentions("rotation"));
  EXPECT_THAT(ErrorOf(world.Cast({Kind::kBox, {1, 1, 0}})), Mentions("size"));
  EXPECT_THAT(ErrorOf(world.Cast({Kind::kCapsule, {2, 1, 0}})), Mentions("capsule"));
  EXPECT_THAT(ErrorOf(world.Cast({static_cast<Kind>(9)})), Mentions("kind"));
}

}  // namespace
}  // namespace playspace::test
