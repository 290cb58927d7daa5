#include <fmt/format.h>

#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

// A cut goes on as the whole run did, to within the rounding of a device's pose.
void ExpectEndsAlike(const Path& whole, double from, double within = 1e-5) {
  SCOPED_TRACE(PathText(whole) + " from " + std::to_string(from));
  const Scratch scratch;
  const RunSummary expected = Must(RunCase(whole));
  const RunSummary cut = Must(CutCase(scratch / "cut", whole, {from}));
  EXPECT_NEAR(cut.seconds, expected.seconds - from, kTick);
  ASSERT_EQ(cut.players.size(), expected.players.size());
  for (std::size_t i = 0; i < cut.players.size(); ++i) {
    EXPECT_EQ(cut.players[i].mode, expected.players[i].mode);
    EXPECT_THAT(cut.players[i].feet, Near(expected.players[i].feet, within));
    EXPECT_THAT(cut.players[i].head.position, Near(expected.players[i].head.position, within));
  }
  EXPECT_TRUE(Must(VerifyCase(scratch / "cut")).passed());
}

class Cutting : public testing::Test {
 protected:
  Path Whole(const std::string& level, const Script& player) {
    scratch_.Write("level.txtpb", level + "spawns {}");
    EXPECT_TRUE(player.Save(scratch_ / "in.psrec"));
    return scratch_.Write("case.txtpb", "scene: 'level.txtpb' input: 'in.psrec'");
  }
  Scratch scratch_;
};

TEST_F(Cutting, KeepsAWalkATurnAndAJumpAtAnyFrameRate) {
  Script player(72);
  player.Stand(1.6)
      .Step({0.5, 0, 0.3}, Seconds(1))
      .HoldStick(kRight, 1, 0)
      .Stick(0.3, 1, Seconds(1));
  player.HoldStick(kLeft, 0, 1).Press(kRight, kPrimary).Wait(Seconds(2));
  for (const double from : {0.0, 0.5, 1.5, 2.3})
    ExpectEndsAlike(Whole(Floor(), player), from, 1e-3);
}

TEST_F(Cutting, ReadsACasesInputByTheMappingThatItIsGiven) {
  const Path whole = Whole(Floor(), Standing().Wait(Seconds(1)));
  const Path mapping = SourcePath("tests/frozen/v1/mapping.txtpb");
  EXPECT_THAT(ErrorOf(CutCase(scratch_ / "cut", whole, {0.5}, {.mapping = mapping})),
              Mentions("in.psrec", "a mapping does not apply"));
}

TEST_F(Cutting, KeepsALeanOverATable) {
  const Script player =
      Standing().LeanForward(0.5, Seconds(1)).Wait(Seconds(1)).LeanForward(-1, Seconds(1));
  ExpectEndsAlike(Whole(Floor() + Box({-1, 0, -2}, {1, 0.9, -0.25}), player), 1.5);
}

TEST_F(Cutting, KeepsWhereTheMoversAre) {
  const std::string lift =
      "actors { box: [4, 1, 4] path { keys { position: [0, -0.5, 0] } "
      "keys { time: 10 position: [5, 9.5, 0] } } }";
  ExpectEndsAlike(Whole(lift, Standing().Wait(Seconds(6))), 4);
}

TEST_F(Cutting, KeepsWhatEarlierCommandsDid) {
  Script player = Standing();
  player.Submit(AddActor{"wall", {.size = {9, 4, 1}}, {{0, 2, -6}}})
      .Submit(RemoveActor{"door"})
      .Submit(SetSetting{"pawn.walk_speed", 1})
      .Submit(SetSpeedScale{0, 1.5})
      .Submit(AllowLocomotion{0, Locomotion::kJump, false})
      .Wait(Seconds(2))
      .Stick(0, 1, Seconds(5))
      .Stick(1, 0, Seconds(1))
      .Press(kRight, kPrimary)
      .Wait(Seconds(0.2))
      .With(Script(90, 3).Stand(1.5).Stick(1, 0, Seconds(8)));
  ExpectEndsAlike(Whole(Floor() + WallAt(-2, "name: 'door'"), player), 1);
}

TEST_F(Cutting, KeepsAClimbASeatAndATiltedUp) {
  const Script climber = Standing()
                             .MoveHand(kLeft, {0, 1.8, -0.45}, Seconds(1))
                             .Grip(kLeft, 1)
                             .MoveHand(kLeft, {0, 1.4, -0.45}, Seconds(1))
                             .Wait(Seconds(1))
                             .MoveHand(kLeft, {0, 1, -0.45}, Seconds(1));
  ExpectEndsAlike(Whole(Floor() + WallAt(-0.5, "climbable: true"), climber), 2.5);
  const Script sitter = Standing().Submit(Sit{0, "chair"}).Wait(Seconds(2));
  ExpectEndsAlike(Whole(Floor() + "seats { name: 'chair' position: [3, 0, 0] }", sitter), 1);
  const Script drifter = Standing()
                             .Submit(SetGravity{{5, 5, 0}})
                             .Wait(Seconds(1))
                             .Submit(SetGravity{})
                             .Wait(Seconds(1));
  ExpectEndsAlike(Whole(Floor(), drifter), 1.5);
}

TEST_F(Cutting, KeepsWhatIsHeldAttachedPulledAndOpened) {
  for (const auto& [name, from] : {std::pair{"rifle", 4.6},
                                   {"rifle", 7.6},
                                   {"sticky", 2.5},
                                   {"lever", 2.7},
                                   {"airlock", 5.0},
                                   {"pallet-crush", 8.2},
                                   {"rope", 3.8},
                                   {"drone", 12.0},
                                   {"showcase", 27.0}}) {
    const Path whole = SourcePath(std::string("replays/") + name);
    const Path cut = scratch_ / fmt::format("{}{}", name, from);
    Must(CutCase(cut, whole, {from}));
    // The story still ends as its last expectation says.
    std::string text = Contents(cut / "case.txtpb");
    const std::string original = Contents(whole / "case.txtpb");
    scratch_.Write(fmt::format("{}{}/case.txtpb", name, from),
                   text + original.substr(original.rfind("expect")));
    const RunSummary run = Must(RunCase(cut));
    EXPECT_TRUE(run.passed()) << name;
    for (const auto& [type, count] : run.events)
      EXPECT_NE(type, EventType::kCommandRefused) << name;
  }
}

TEST_F(Cutting, EndsWhereItIsToldAndRefusesARangeThatIsNotThere) {
  const Path whole = Whole(Floor(), Standing().Stick(0, 1, Seconds(5)));
  const RunSummary cut = Must(CutCase(scratch_ / "a", whole, {1, 3}));
  EXPECT_EQ(cut.ticks, 181);
  EXPECT_THAT(cut.players.at(0).feet, Near({0, 0, -6}));
  EXPECT_THAT(ErrorOf(CutCase(scratch_ / "b", whole, {9})),
              Mentions("in.psrec", "ends at 5.000 s"));
  EXPECT_THAT(ErrorOf(CutCase(scratch_ / "b", whole, {3, 2})), Mentions("end after it starts"));
  EXPECT_THAT(scratch_.Names(),
              testing::UnorderedElementsAre("a", "case.txtpb", "in.psrec", "level.txtpb"));
}

}  // namespace
}  // namespace playspace::test
