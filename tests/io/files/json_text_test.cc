#include "io/files/json_text.h"

#include "support/files.h"

namespace playspace::test {
namespace {

std::string Nested(std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); }

TEST(JsonKind, IsToldByTheFirstBracketsAfterAnyComments) {
  for (const char* text : {"{}", " // [\n/* ] */ {\"cut sho", "{ wrong"})
    EXPECT_EQ(JsonKindOf(text), JsonKind::kObject) << text;
  for (const char* text : {"[{", "/**/ [ // rows\n {}]", "[ ]\n"})
    EXPECT_EQ(JsonKindOf(text), JsonKind::kListOfObjects) << text;
  for (const char* text : {"", "pawn {}", "[draft]", "[1]", "[1, {}]", "[] title", "\"{\"", "12"})
    EXPECT_EQ(JsonKindOf(text), JsonKind::kOther) << text;
}

TEST(JsonDepth, CountsOnlyRealBrackets) {
  EXPECT_TRUE(CheckJsonDepth("a.json", Nested(100)));
  EXPECT_TRUE(CheckJsonDepth("a.json", "/*" + Nested(101) + "*/ \"\\\"" + Nested(101) + "\""));
  EXPECT_EQ(ErrorOf(CheckJsonDepth("a.json", "\xef\xbb\xbf[\"]\",\n" + Nested(100) + "]")),
            "a.json:2: is nested more than 100 deep");
}

TEST(JsonDepth, IsCheckedPastWindows1252AndAnyLineEndsInAFileOfAnySize) {
  const Scratch scratch;
  for (const std::size_t padding : {0U, 17U << 20U}) {
    const std::string text = "[\"caf\xe9\", // one\r2,\r\n3,\n" + Nested(100) + "]";
    const Path file = scratch.Write("a.json", text + std::string(padding, ' '));
    EXPECT_THAT(ErrorOf(ReadJsonText(file, 1U << 30U)), Mentions("a.json:4: is nested more"));
  }
}

}  // namespace
}  // namespace playspace::test
