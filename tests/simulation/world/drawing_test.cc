#include "simulation/math/region.h"
#include "support/play.h"

namespace playspace::test {
namespace {

DebugShape Labelled(const std::vector<DebugShape>& shapes, const std::string& label) {
  for (const DebugShape& shape : shapes) {
    if (shape.label == label) return shape;
  }
  return {};
}

TEST(Drawing, ShapesStandWhereTheStateSays) {
  World world(MakeScene(Floor() + WallAt(-0.5, "name: 'wall'")));
  ASSERT_TRUE(Replay(Standing().MoveHand(kRight, {0, 1, -0.7}, Seconds(1)).inputs(), world));
  const std::uint64_t hash = world.Hash();
  const std::vector<DebugShape> shapes = world.DebugShapes();
  EXPECT_EQ(world.Hash(), hash);
  EXPECT_EQ(Labelled(shapes, "wall").mesh->indices.size(), 36U);
  EXPECT_THAT(Labelled(shapes, "player0/body").size, Near({0.4, 1.8, 0.4}));
  EXPECT_THAT(Labelled(shapes, "player0/body").pose.position, Near({0, 0.9, 0}));
  EXPECT_THAT(Labelled(shapes, "player0/right ghost hand").pose.position, Near({0, 1, -0.7}));
  EXPECT_THAT(Labelled(shapes, "player0/right hand").pose.position, Near({0, 1, -0.45}));
  EXPECT_THAT(Labelled(shapes, "player0/right hand contact").pose.position, Near({0, 1, -0.5}));
}

TEST(Drawing, AnActorIsFixedUntilACommandMovesIt) {
  World world(MakeScene(Floor() + WallAt(-3, "name: 'wall'")));
  EXPECT_EQ(world.DebugShapes(Drawn::kFixed).size(), 2U);
  ASSERT_TRUE(Replay(Standing().Submit(MoveActor{"wall", {{0, 0, -7}}}).Wait({}).inputs(), world));
  EXPECT_EQ(world.DebugShapes(Drawn::kFixed).size(), 1U);
  EXPECT_THAT(Labelled(world.DebugShapes(Drawn::kMoving), "wall").pose.position, Near({0, 0, -7}));
}

TEST(Region, MeetsALineThatOnlyPassesThrough) {
  for (const Region& region : {Region{{{0, 1, 0}}, {1, 0.1, 1}}, Region{{{0, 1, 0}}, {}, 0.6}}) {
    EXPECT_TRUE(region.IntersectsSegment({0.5, 0, 0}, {0.5, 2, 0}));
    EXPECT_FALSE(region.IntersectsSegment({1.1, 0, 0}, {1.1, 2, 0}));
    EXPECT_FALSE(region.IntersectsSegment({0, 0, 0}, {0, 0.3, 0}));
  }
}

}  // namespace
}  // namespace playspace::test
