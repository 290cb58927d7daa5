// What a game ships: playspace::runtime and the C library, judged by their symbols.
#include "support/files.h"

namespace playspace::test {
namespace {

std::string SymbolsOf(const Path& library) {
  return Shell("nm --demangle " + Word(library)).output;
}

// A name from each thing that a game should not carry. An undefined symbol counts too.
const std::vector<std::string> kReportAndJunit = {
    "EmbeddedPage", "EmbeddedThreeJs", "playspace::Page::", "Junit", "pugi::", " compress"};
const std::vector<std::string> kRestOfHarness = {
    "playspace::Explore(",       "playspace::Bot::",
    "playspace::VerifyCase(",    "playspace::BenchCase(",
    "playspace::Script::",       "playspace::OpenBsor(",
    "playspace::ReadAFrame(",    "playspace::OpenPoseCsv(",
    "playspace::schema::Case::", "playspace::schema::BaselineChunk::"};

// Those of the names that the symbols have. Unlike a matcher, a failure does not print them all.
std::vector<std::string> Found(const std::string& symbols, std::vector<std::string> names) {
  std::erase_if(names,
                [&](const std::string& name) { return symbols.find(name) == std::string::npos; });
  return names;
}

TEST(Runtime, HasScenesWorldsRecordingAndSavesAndNothingOfTheHarness) {
  const std::string runtime = SymbolsOf(PLAYSPACE_RUNTIME_ARCHIVE);
  const std::vector<std::string> needed = {
      "T playspace::Scene::Load(", "T playspace::World::Save(", "T playspace::Recorder::Create(",
      "T playspace::Replay(",      "T playspace::LoadProfile(", "T playspace::ToEngine("};
  EXPECT_EQ(Found(runtime, needed), needed);
  EXPECT_THAT(Found(runtime, kReportAndJunit), testing::IsEmpty());
  EXPECT_THAT(Found(runtime, kRestOfHarness), testing::IsEmpty());

  // Were one of those renamed, its absence would prove nothing.
  const std::string everything = SymbolsOf(PLAYSPACE_ARCHIVE);
  EXPECT_EQ(Found(everything, kReportAndJunit), kReportAndJunit);
  EXPECT_EQ(Found(everything, kRestOfHarness), kRestOfHarness);
}

TEST(Runtime, IsAllThatASmallGameNeeds) {
  const Scratch scratch;
  const Exit exit = RunProgram(
      "playspace_small_game", "replays/stairs/scene.txtpb " + Word(scratch.path()), SourcePath(""));
  EXPECT_EQ(exit.status, 0);
  EXPECT_THAT(exit.output, Mentions("height of 1.2 m"));  // The top of the stairs.
}

#ifdef PLAYSPACE_C_LIBRARY
TEST(Runtime, TheCLibraryHasNoReportAndNoXml) {
  const std::string symbols = SymbolsOf(PLAYSPACE_C_LIBRARY);
  EXPECT_THAT(Found(symbols, {"T ps_flight_save", "playspace::OpenBsor("}), testing::SizeIs(2));
  EXPECT_THAT(Found(symbols, kReportAndJunit), testing::IsEmpty());
  const std::string needs = Shell("readelf --dynamic " + Word(PLAYSPACE_C_LIBRARY)).output;
  EXPECT_THAT(needs, Mentions("libzstd"));
  EXPECT_THAT(needs, testing::Not(Mentions("pugixml")));
}
#endif

}  // namespace
}  // namespace playspace::test
