#include <fmt/format.h>

#include "support/files.h"

namespace playspace::test {
namespace {

TEST(LongPackage, AnInstalledCopyMakesEachOfAUsersCasesATest) {
  const Scratch scratch;
  std::filesystem::create_directories(scratch / "game/cases/more");
  std::filesystem::copy(SourcePath("replays/stairs"), scratch / "game/cases/good one");
  std::filesystem::copy(SourcePath("replays/stairs"), scratch / "game/cases/more/bad");
  scratch.Write("game/cases/more/bad/scene.txtpb",
                Contents(SourcePath("replays/stairs/scene.txtpb")) + "pawn { step_height: 0 }");
  scratch.Write("game/CMakeLists.txt", R"(
    cmake_minimum_required(VERSION 3.21)
    project(game CXX)
    find_package(playspace REQUIRED)
    enable_testing()
    playspace_add_cases(cases REPORTS reports))");
  const std::string cmake = Word(PLAYSPACE_CMAKE);
  const Exit exit =
      Shell(fmt::format("cd {} && {} --install {} --prefix first && mv first moved && {} -S game "
                        "-B build -G '" PLAYSPACE_GENERATOR
                        "' -DCMAKE_PREFIX_PATH=\"$PWD/moved\" && ctest --test-dir build",
                        Word(scratch.path()), cmake, Word(PLAYSPACE_BIN_DIR "/.."), cmake));
  EXPECT_THAT(exit.output, testing::ContainsRegex("cases/good one \\.+ +Passed"));
  EXPECT_THAT(exit.output, testing::ContainsRegex("cases/more/bad \\.+\\*+Failed"));
  EXPECT_TRUE(std::filesystem::exists(scratch / "build/reports/more-bad.html"));
}

}  // namespace
}  // namespace playspace::test
