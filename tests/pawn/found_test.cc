// The cases under found/ were written by `explore`, with no recorded motion. Each showed a fault of
// the pawn. Those without a scene of their own are on a level of the corpus.
#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

std::vector<Path> FoundCases(bool with_scene) {
  std::vector<Path> cases = Must(FindCases(SourcePath("tests/pawn/found")));
  std::erase_if(cases,
                [&](const Path& folder) { return exists(folder / "scene.txtpb") != with_scene; });
  EXPECT_THAT(cases, testing::Not(testing::IsEmpty()));
  return cases;
}

TEST(Found, NothingShakesInClutteredRooms) {
  for (const Path& folder : FoundCases(true)) EXPECT_TRUE(Must(RunCase(folder)).passed()) << folder;
}

using FoundOnRealLevels = CorpusTest;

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
