#include <fmt/format.h>

#include <set>
#include <sstream>

#include "simulation/pawn/modes.h"
#include "support/files.h"

namespace playspace::test {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> Lines(const std::string& text) {
  std::istringstream stream(text);
  std::vector<std::string> lines;
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

TEST(Rules, TheArchiveCallsNoMathematicsThatDiffersBetweenLibraries) {
  const std::vector<std::string> ours = Lines(Shell("nm -u -j " + Word(PLAYSPACE_ARCHIVE)).output);
  ASSERT_THAT(ours, testing::Contains("fmod"));
  const std::string libm =
      Shell("nm -D -j --defined-only $(c++ -print-file-name=libm.so.6)").output;
  ASSERT_THAT(libm, Mentions("\nsin@"));
  const std::set<std::string> exact = {"ceil",     "copysign", "fabs",   "fegetenv",
                                       "fesetenv", "floor",    "fmod",   "frexp",
                                       "frexpf",   "ldexp",    "ldexpf", "sqrt"};
  for (const std::string& symbol : ours) {
    EXPECT_TRUE(exact.contains(symbol) || libm.find("\n" + symbol + "@") == std::string::npos)
        << symbol;
  }
}

// Its rounding depends on Eigen's version, which only `tools/dev latest` would show.
TEST(Rules, EigensDotProductIsNotUsed) {
  for (const auto& file : fs::recursive_directory_iterator(SourcePath("src"))) {
    if (!file.is_regular_file()) continue;
    const std::string code = Contents(file.path());
    for (const char* call : {".dot(", "->dot("})
      EXPECT_EQ(code.find(call), std::string::npos) << file.path() << ": use Dot";
  }
}

TEST(Rules, PublicHeadersIncludeOnlyTheStandardLibraryAndEachOther) {
  for (const auto& header : fs::directory_iterator(SourcePath("include/playspace"))) {
    for (const std::string& line : Lines(Contents(header.path()))) {
      if (!line.starts_with("#include")) continue;
      EXPECT_THAT(line, testing::MatchesRegex(
                            "#include (<[a-z_]+>|<std(bool|int)\\.h>.*|\"playspace/[a-z_]+\\.h\")"))
          << header.path();
    }
  }
}

TEST(Rules, AWrongDependencyFailsTheBuild) {
  const Scratch scratch;
  const auto check = [&](const std::string& include) {
    scratch.Write("a.cc", "#include " + include + "\n");
    return Shell(fmt::format("{} -DFOLDER={} '-DLAYERS=simulation/base|simulation/math' "
                             "-DHEADERS=Eigen/ -P {}",
                             Word(PLAYSPACE_CMAKE), Word(scratch.path()),
                             Word(SourcePath("tools/cmake/check_includes.cmake"))))
        .status;
  };
  EXPECT_EQ(check("\"simulation/math/pose.h\"") + check("<vector>") + check("<Eigen/Core>"), 0);
  EXPECT_NE(check("\"simulation/pawn/pawn.h\""), 0);
  EXPECT_NE(check("<absl/status/status.h>"), 0);
}

TEST(Rules, EachFolderOfTestsInAPartIsNamedForALayerOfIt) {
  for (const std::string part : {"simulation", "io", "harness", "bindings"}) {
    for (const auto& folder : fs::directory_iterator(SourcePath("tests/" + part)))
      EXPECT_TRUE(fs::is_directory(SourcePath("src/" + part) / folder.path().filename())) << folder;
  }
}

TEST(Docs, TheReadmesExampleIsShortAndWalksUpTheStairs) {
  const std::string readme = Contents(SourcePath("README.md"));
  const std::size_t start = readme.find("```cpp\n") + 7;
  EXPECT_LT(Lines(readme.substr(start, readme.find("```", start) - start)).size(), 20U);
  EXPECT_THAT(RunProgram("playspace_readme_example", "", SourcePath("")).output,
              Mentions("player.calibrated", "height of 1.2 m"));
}

TEST(Docs, TheSettingsPageIsWhatTheSchemaSays) {
  EXPECT_TRUE(
      RunProgram("playspace_settings_page", Word(PLAYSPACE_DESCRIPTORS), SourcePath("")).output ==
      Contents(SourcePath("docs/settings.md")))
      << "run tools/dev refresh";
}

TEST(Docs, TheModeDiagramIsTheTransitionTable) {
  std::vector<std::string> table;
  for (const auto& [from, to, when] : kModeTransitions)
    table.push_back(fmt::format("  {} --> {}: {}", Name(from), Name(to), when));
  std::vector<std::string> diagram = Lines(Contents(SourcePath("docs/pawn.md")));
  std::erase_if(diagram,
                [](const std::string& line) { return line.find(" --> ") == std::string::npos; });
  EXPECT_EQ(diagram, table);
}

}  // namespace
}  // namespace playspace::test
