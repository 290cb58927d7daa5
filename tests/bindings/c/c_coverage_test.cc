// The compiler catches a field or a command that the C interface lacks. These catch the rest.
#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

#include <filesystem>
#include <set>

#include "support/files.h"

namespace playspace::test {
namespace {

using Words = std::vector<std::string>;

std::string CodeOf(const Words& headers) {
  std::string code;
  for (const std::string& header : headers) {
    const std::string text = Contents(SourcePath("include/playspace/" + header + ".h"));
    for (const auto line : absl::StrSplit(text, '\n'))
      code.append(line.data(), std::min(line.size(), line.find("//"))).push_back('\n');
  }
  return code;
}

std::string SnakeCase(const std::string& name) {
  std::string snake;
  for (const char letter : name) {
    if (absl::ascii_isupper(letter) && !snake.empty()) snake += '_';
    snake += absl::ascii_tolower(letter);
  }
  return snake;
}

// The names in each list that follows `opening`, between those brackets.
std::vector<Words> ListsAfter(const std::string& code, const std::string& opening,
                              std::string_view brackets) {
  std::vector<Words> lists;
  for (std::size_t at = 0; (at = code.find(opening, at + 1)) != std::string::npos;) {
    const std::size_t start = code.find(brackets[0], at) + 1;
    const std::string list = code.substr(start, code.find(brackets[1], start) - start);
    Words& names = lists.emplace_back();
    for (const auto entry : absl::StrSplit(list, ',', absl::SkipWhitespace()))
      names.emplace_back(*absl::StrSplit(entry, absl::ByAnyChar(" \n"), absl::SkipEmpty()).begin());
  }
  return lists;
}

// Every C++ header but those whose enums C has no use for.
Words MirroredHeaders() {
  const std::set<std::string> left_out = {"explore", "openxr", "suite"};
  Words headers;
  for (const auto& file : std::filesystem::directory_iterator(SourcePath("include/playspace"))) {
    const std::string name = file.path().stem();
    if (name != "c" && !name.starts_with("c_") && !left_out.contains(name)) headers.push_back(name);
  }
  return headers;
}

TEST(CCoverage, EveryEnumHasOneInCWithTheSameNamesInTheSameOrder) {
  const std::vector<Words> in_c =
      ListsAfter(CodeOf({"c_values", "c_commands", "c_views"}), "enum ", "{}");
  const std::string code = CodeOf(MirroredHeaders());
  std::vector<Words> in_cpp = ListsAfter(code, "enum ", "{}");
  for (Words& names : in_cpp) {
    for (std::string& name : names) name.erase(0, 1);
  }
  in_cpp.push_back(ListsAfter(code, "using Command =", "<>").at(0));
  EXPECT_EQ(in_cpp.size(), in_c.size());
  for (const Words& names : in_cpp) {
    std::vector<testing::Matcher<std::string>> endings;
    for (const std::string& name : names)
      endings.push_back(testing::EndsWith("_" + absl::AsciiStrToUpper(SnakeCase(name))));
    EXPECT_TRUE(testing::Value(in_c, testing::Contains(testing::ElementsAreArray(endings))))
        << testing::PrintToString(names);
  }
}

TEST(CCoverage, EveryMethodOfAWorldHasAFunction) {
  const std::string header = CodeOf({"world"});
  const std::string world = header.substr(header.find("~World();") + 9);
  const std::string in_c = CodeOf({"c"});
  int methods = 0;
  for (const auto declaration : absl::StrSplit(world, ';')) {
    const std::size_t bracket = declaration.find('(');
    if (bracket == std::string::npos) continue;
    const std::size_t start = declaration.find_last_of(" \n", bracket) + 1;
    const std::string name(declaration.substr(start, bracket - start));
    EXPECT_NE(in_c.find(" ps_world_" + SnakeCase(name) + "("), std::string::npos) << name;
    ++methods;
  }
  EXPECT_GT(methods, 25);
}

}  // namespace
}  // namespace playspace::test
