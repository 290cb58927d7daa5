// The generator, on a copy of the repository to which a contributor adds something.
#include <fmt/format.h>

#include "playspace/command.h"
#include "simulation/system/event_log.h"
#include "support/files.h"

namespace playspace::test {
namespace {

constexpr int kCommands = std::variant_size_v<Command>;

class Codegen : public testing::Test {
 protected:
  void SetUp() override {
    for (const char* folder : {"src", "include", "docs"})
      std::filesystem::copy(SourcePath(folder), copy_ / folder,
                            std::filesystem::copy_options::recursive);
  }

  void Append(const std::string& file, const std::string& text) {
    copy_.Write(file, Contents(copy_ / file) + text);
  }

  void AddRevive(int number) {
    Append("src/simulation/health/commands.proto", fmt::format(R"(
// Brings a pawn back.
message Revive {{
  option (command) = {};
  int32 player = 1;
  optional double health = 2;
  Side hand = 3 [(initial) = "SIDE_RIGHT"];
}})",
                                                               number));
  }

  Exit Generate(const std::string& options = "") {
    const Exit compiled = Shell(
        fmt::format("cd {} && {} -Iplayspace=src -I{} --include_source_info --include_imports -o "
                    "schema.pb src/simulation/*/*.proto",
                    Word(copy_.path()), Word(PLAYSPACE_PROTOC), Word(PLAYSPACE_PROTOBUF_INCLUDE)));
    if (compiled.status != 0) return compiled;
    return RunProgram("playspace_codegen", "schema.pb . " + options, copy_.path());
  }

  Scratch copy_;
};

TEST_F(Codegen, TheCommittedCopiesAreUpToDate) {
  const Exit exit = Generate("--check");
  EXPECT_EQ(exit.status, 0) << exit.output;
}

TEST_F(Codegen, ANewCommandReachesCppCAndRecordings) {
  AddRevive(kCommands + 1);
  EXPECT_THAT(Generate("--check").output, Mentions("command.h is out of date"));
  ASSERT_EQ(Generate().status, 0);
  EXPECT_THAT(Contents(copy_ / "include/playspace/command.h"),
              Mentions("// Brings a pawn back.\nstruct Revive {", "std::optional<double> health{};",
                       "Side hand = Side::kRight;", ", Revive>;"));
  EXPECT_THAT(Contents(copy_ / "include/playspace/c_commands.h"),
              Mentions(fmt::format("PS_COMMAND_REVIVE = {},", kCommands + 1),
                       "ps_optional_double health;"));
  EXPECT_THAT(Contents(copy_ / "src/io/schema/commands.proto"),
              Mentions(fmt::format("Revive revive = {};", kCommands + 1),
                       "optional uint32 hand = 3 [default = 1];"));
  EXPECT_EQ(Generate("--check").status, 0);
}

TEST_F(Codegen, ACommandNumberThatIsTakenOrLeavesAGapIsRefusedWithTheRightOne) {
  const std::string file = "src/simulation/health/commands.proto";
  const std::string before = Contents(copy_ / file);
  for (const int number : {7, kCommands + 5}) {
    copy_.Write(file, before);
    AddRevive(number);
    const Exit exit = Generate();
    EXPECT_EQ(exit.status, 2);
    EXPECT_THAT(exit.output, Mentions("health/commands.proto", "Revive",
                                      fmt::format("the next free one is {}", kCommands + 1)));
  }
}

TEST_F(Codegen, ANewEventReachesCppCAndTheDocs) {
  const std::size_t number = EventNames().size();
  Append("src/simulation/health/events.proto",
         fmt::format("enum More {{\n  // It rose.\n  REVIVED = {} [(event) = {{ name: "
                     "'pawn.revived' value: 'health' }}];\n}}",
                     number));
  ASSERT_EQ(Generate().status, 0);
  EXPECT_THAT(Contents(copy_ / "include/playspace/event.h"),
              Mentions(fmt::format("kRevived = {},", number)));
  EXPECT_THAT(Contents(copy_ / "include/playspace/c_views.h"),
              Mentions(fmt::format("PS_EVENT_REVIVED = {},", number)));
  EXPECT_THAT(Contents(copy_ / "docs/events.md"),
              Mentions("| `pawn.revived` | It rose. | health |"));
}

}  // namespace
}  // namespace playspace::test
