// A level that is too dense for the frame gets a note that says where.
#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

// The notes about a level with a square of `cells` by `cells` quads, 4 cm wide, at (3, 1, -2).
std::vector<std::string> NotesWithScan(std::uint32_t cells) {
  Triangles scan;
  for (std::uint32_t row = 0; row <= cells; ++row) {
    for (std::uint32_t column = 0; column <= cells; ++column) {
      scan.vertices.push_back({0.04 * column / cells, 0, 0.04 * row / cells});
      const std::uint32_t at = row * (cells + 1) + column;
      if (row == cells || column == cells) continue;
      scan.indices.insert(scan.indices.end(),
                          {at, at + cells + 1, at + 1, at + 1, at + cells + 1, at + cells + 2});
    }
  }
  return Must(Scene::Build(Floor() + "actors { name: 'bust' mesh: 'scan' position: [3, 1, -2] }",
                           {{"scan", scan}}))
      .notes();
}

TEST(Density, OverFiveThousandTrianglesInOnePlaceGetANote) {
  EXPECT_THAT(NotesWithScan(50), testing::IsEmpty());
  EXPECT_THAT(NotesWithScan(56),
              testing::ElementsAre(Mentions("bust", "too dense near (3, 1, -2)", "over 6000")));
}

}  // namespace
}  // namespace playspace::test
