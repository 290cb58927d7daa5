// The cases under found/ were written by `explore`, with no recorded motion. Each showed a fault of
// the pawn. Those without a scene of their own are on a level of the corpus.
#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

std::vector<Path> FoundCases(bool with_scene) {
  std::vector<Path> cases = Must(FindCases(SourcePath("tests/simulation/pawn/found")));
  std::erase_if(cases,
                [&](const Path& folder) { return exists(folder / "scene.txtpb") != with_scene; });
  EXPECT_THAT(cases, testing::Not(testing::IsEmpty()));
  return cases;
}

TEST(Found, NothingShakesInClutteredRooms) {
  for (const Path& folder : FoundCases(true)) EXPECT_TRUE(Must(RunCase(folder)).passed()) << folder;
}

using FoundOnRealLevels = CorpusTest;

// A still player with a lean and a held stick, where `explore` found a fault with recorded motion.
Playthrough PushOn(const Path& level, const Vector3& feet, const Vector3& lean, double eyes,
                   const Vec2& stick) {
  Script player;
  player.Submit(Join{0, Profile{.eye_height = eyes}}).Submit(Teleport{0, feet, 0.0, {}, lean});
  player.Edit([&](Frame& frame) { frame.head.position[1] = static_cast<float>(eyes); });
  return Play(Must(Scene::Load(level)), player.Stick(stick.x(), stick.y(), Seconds(0.5)).inputs());
}

TEST_F(FoundOnRealLevels, ALedgeAtTheBodysSideDoesNotMakeItFallAndLandByTurns) {
  const Playthrough run = PushOn(Level("dungeon.obj"), {15.995551014, 15.516373111, -43.459478806},
                                 {-0.016729191, 0, -0.04965459}, 1.7, {0.47, 0.24});
  EXPECT_LE(run.Count(EventType::kLanded), 1);
}

TEST_F(FoundOnRealLevels, ASteepFaceDoesNotTakeTheViewSidewaysInOneTick) {
  const Playthrough run = PushOn(Level("dungeon.obj"), {2.403194412, 13.908416759, -29.052012901},
                                 {0.015871349, 0, 0.051465507}, 1.571, {0.962, -0.274});
  const auto plan = [](const PlayerView& tick) {
    return Vector3{tick.head.position.x, 0, tick.head.position.z};
  };
  EXPECT_LE(run.LargestMove(plan), 2 * (2 * kTick) + kRadius / 4);
}

TEST_F(FoundOnRealLevels, NothingShakes) {
  for (const Path& folder : FoundCases(false)) {
    const Scratch scratch;
    const std::string name = PathText(folder.filename());
    const std::string level = name.substr(0, name.rfind('-')) + ".obj";
    std::filesystem::copy(folder, scratch.path());
    std::filesystem::copy(Level(level), scratch / level);
    EXPECT_TRUE(Must(RunCase(scratch.path())).passed()) << folder;
  }
}

}  // namespace
}  // namespace playspace::test
