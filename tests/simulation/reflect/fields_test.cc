#include "simulation/reflect/fields.h"

#include <fmt/format.h>

#include "simulation/reflect/field_table.h"
#include "support/files.h"

namespace playspace::test {
namespace {

struct Lock {
  bool shut = true;
};
PS_FIELDS(Lock, shut);

struct Door {
  double angle = 30;
  int renamed = 2;
  Lock lock;
  int cache = 7;
};
PS_FIELDS(Door, angle, (renamed, "stored"), (lock, kInline), (cache, kUnlisted));

TEST(FieldLists, GiveEachMemberItsStoredName) {
  FieldTable table;
  table.Fill(Door{});
  EXPECT_THAT(table.names(), testing::ElementsAre("angle", "stored", "shut"));
  std::vector<double> values;
  for (const Cell& cell : table.cells()) values.push_back(cell.number);
  EXPECT_THAT(values, testing::ElementsAre(30, 2, 1));
}

TEST(FieldLists, OneThatLacksAMemberOrHasOneTwiceFailsTheBuild) {
  const Scratch scratch;
  const auto compiles = [&](const std::string& list) {
    const Path file = scratch.Write("a.cc", fmt::format(R"(#include "simulation/reflect/fields.h"
      namespace playspace {{ struct Door {{ int a; int b; int c; }}; PS_FIELDS(Door, {}); }})",
                                                        list));
    return Shell(fmt::format("{} -std=c++20 -fsyntax-only -I{} -I{} {}", Word(PLAYSPACE_COMPILER),
                             Word(SourcePath("src")), Word(SourcePath("include")), Word(file)))
               .status == 0;
  };
  EXPECT_TRUE(compiles("a, b, c"));
  EXPECT_FALSE(compiles("a, c"));
  EXPECT_FALSE(compiles("a, a, c"));
}

}  // namespace
}  // namespace playspace::test
