#include <fmt/format.h>

#include "simulation/input/sample.h"
#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

const std::string kClean =
    "time,head_px,head_py,head_pz,head_qx,head_qy,head_qz,head_qw,left_stick_y,right_primary\n"
    "0,0.25,1.7,-0.5,0,0,0,1,0,0\n"
    "0.0125,0.26,1.7,-0.5,0,0.6,0,0.8,1,1\n"
    "0.025,,,,,,,,0.5,0\n";

std::string Utf16(const std::string& text, bool little) {
  std::string bytes = little ? "\xff\xfe" : "\xfe\xff";
  for (const char c : text) bytes += little ? std::string{c, 0} : std::string{0, c};
  return bytes;
}

class Csv : public testing::Test {
 protected:
  std::vector<Frame> Read(const std::string& text, const std::string& mapping = "") {
    return FramesOf(scratch_.Write("in.csv", text),
                    mapping.empty() ? Path() : scratch_.Write("map.txtpb", mapping));
  }
  Result<RecordingInfo> Look(const std::string& text) {
    return Inspect(scratch_.Write("in.csv", text));
  }

  // Twenty rows, that far apart in time, of a still player.
  static std::string Still(double step, const std::string& head,
                           const std::string& hand = "0.2,1,-0.4") {
    std::string text =
        "time,head_px,head_py,head_pz,head_qx,head_qy,head_qz,head_qw,left_px,left_py,left_pz,left_"
        "qx,left_qy,left_qz,left_qw\n";
    for (int i = 0; i < 20; ++i)
      text += fmt::format("{},{},0,0,0,1,{},0,0,0,1\n", i * step, head, hand);
    return text;
  }

  Scratch scratch_;
};

TEST_F(Csv, ReadsItsColumnsWithEmptyPosesUntracked) {
  const std::vector<Frame> frames = Read(kClean);
  ASSERT_EQ(frames.size(), 3U);
  EXPECT_EQ(frames[1].time_ns, 12'500'000);
  EXPECT_THAT(frames[1].head.position, testing::ElementsAre(0.26F, 1.7F, -0.5F));
  EXPECT_THAT(frames[1].head.orientation, testing::ElementsAre(0, 0.6F, 0, 0.8F));
  EXPECT_EQ(frames[1].hands[kLeft].stick_y, 1);
  EXPECT_EQ(frames[1].hands[kRight].buttons, kPrimary);
  EXPECT_EQ(frames[2].head.tracking, Tracking::kLost);
}

TEST_F(Csv, TimesAreExactDecimals) {
  EXPECT_EQ(Read(Replaced(kClean, "\n0.025,", "\n1700000000.123456789,"))[2].time_ns,
            1'700'000'000'123'456'789);
  EXPECT_EQ(Read(Replaced(kClean, "\n0.025,", "\n2.50000005E-2,"))[2].time_ns, 25'000'001);
}

TEST_F(Csv, AsPeopleSaveItReadsLikeACleanOne) {
  const std::string european = Replaced(Replaced(kClean, ",", ";"), ".", ",");
  for (const std::string& text :
       {european, "sep=;\n" + european, Replaced(kClean, ",", "\t"), Replaced(kClean, ",", ", "),
        Replaced(kClean, "\n", "\r\n"), Replaced(kClean, "\n", "\r"), "\xef\xbb\xbf" + kClean,
        Utf16(kClean, true), Utf16(kClean, false), "Session 4, caf\xe9\n\n" + kClean,
        Replaced(kClean, "\n", ",\n,,,\n# note\n"), Replaced(kClean, "head_p", "Head P"),
        Replaced(kClean, "time,", "\"TIME (s)\","), Replaced(kClean, "1,1\n", "1.0,TRUE\n"),
        Replaced(kClean, "-0.5", "\u22120.5"),
        Replaced(kClean, ",,,,,,,,", ",NA,NA,NA,nan,nan,nan,nan,"),
        Replaced(kClean, "primary\n", "primary\ns,m,m,m,,,,,,\n"), "# " + kClean}) {
    EXPECT_EQ(Bits(Read(text)), Bits(Read(kClean))) << text;
  }
}

TEST_F(Csv, AMistakeNamesTheLineTheColumnAndTheCause) {
  EXPECT_THAT(ErrorOf(Look(Replaced(kClean, "0.26", "oops"))),
              Mentions("in.csv:3", "head_px", "\"oops\" is not a number"));
  EXPECT_THAT(ErrorOf(Look(Replaced(kClean, "head_qw", "hed_qw"))),
              Mentions("in.csv:1", "no column \"head_qw\"", "\"hed_qw\""));
  EXPECT_THAT(ErrorOf(Look(Replaced(kClean, "right_primary", "time"))), Mentions("twice"));
  EXPECT_THAT(ErrorOf(Look(kClean + "0.03,1,1")), Mentions("in.csv:5", "cut short"));
  EXPECT_THAT(ErrorOf(Look(Replaced(kClean, "0.26", "0,26"))),
              Mentions("in.csv:3", "decimal marks"));
  EXPECT_THAT(ErrorOf(Look(Replaced(kClean, "0.26", "\"1,234\""))),
              Mentions("in.csv:3", "thousands separator"));
  EXPECT_THAT(ErrorOf(Look(Replaced(kClean, "0.26", "\"0.26"))),
              Mentions("in.csv:3", "never closes"));
  EXPECT_THAT(ErrorOf(Look(kClean.substr(0, kClean.find('\n')))), Mentions("has no frames"));
  EXPECT_THAT(ErrorOf(Look(Replaced(kClean, "0.0125", "#DIV/0!"))),
              Mentions("in.csv:3", "#DIV/0!"));
  EXPECT_THAT(ErrorOf(Look("")), Mentions("is empty"));
  EXPECT_THAT(ErrorOf(Look("a,b\n1,2\n")), Mentions("not a recording", "--map"));
  EXPECT_THAT(Must(Look(Replaced(kClean, "stick_y", "stik_y"))).notes,
              testing::ElementsAre(Mentions("left_stik_y", "left_stick_y")));
}

TEST_F(Csv, AnImportThatLooksWrongNamesTheLikelyCause) {
  EXPECT_THAT(ErrorOf(Look(Still(0.01, "0,170,0"))), Mentions("170 m high", "centimetres"));
  EXPECT_THAT(ErrorOf(Look(Still(0.01, "0,1700,0"))), Mentions("millimetres"));
  EXPECT_THAT(ErrorOf(Look(Still(0.01, "0,1,0", "20,-50,-30"))), Mentions("hands", "centimetres"));
  EXPECT_THAT(ErrorOf(Look(Still(11, "0,1.7,0"))), Mentions("11 s apart", "milliseconds"));
  EXPECT_THAT(ErrorOf(Look(Still(-0.01, "0,1.7,0"))), Mentions("backward"));
  EXPECT_THAT(Must(Look(Still(0.01, "0,1.7,0", "0.2,1,0.4"))).notes,
              testing::ElementsAre(Mentions("UNITY")));
  EXPECT_THAT(Must(Look(Still(0.01, "0,0.1,1.7", "0,0.3,1.2"))).notes,
              testing::ElementsAre(Mentions("Z up")));
}

TEST_F(Csv, TheProfileIsEstimatedFromTheWholeFile) {
  const Profile floor = *Must(Look(Still(0.1, "0,1.82,0"))).header.profile;
  EXPECT_THAT(std::tuple(floor.space, floor.eye_height, floor.assumed),
              testing::FieldsAre(TrackingSpace::kFloorLevel, 1.82, false));
  for (const double y : {0.0, 0.05}) {
    const Profile eye =
        *Must(Look(Still(0.1, fmt::format("0,{},0", y), "0.2,-0.6,-0.4"))).header.profile;
    EXPECT_THAT(std::tuple(eye.space, eye.floor_height, eye.assumed),
                testing::FieldsAre(TrackingSpace::kEyeLevel, testing::DoubleEq(y - 1.65), true));
  }
}

TEST_F(Csv, NeitherTiptoeNorALongCrouchIsTakenForStanding) {
  for (const Script& player :
       {Standing().Wait(Seconds(7)).Duck(1.77, Seconds(0.5)).Wait(Seconds(2)),
        Script().Stand(1.1).Wait(Seconds(60)).Duck(1.7, Seconds(0.5)).Wait(Seconds(3)),
        Script().Stand(1).Wait(Seconds(2)).Duck(1.7, Seconds(0.4))}) {
    ASSERT_TRUE(player.Save(scratch_ / "a.psrec"));
    Must(Export(scratch_ / "a.psrec", scratch_ / "a.csv"));
    EXPECT_NEAR(Must(Inspect(scratch_ / "a.csv")).header.profile->eye_height, 1.7, 1e-3);
  }
}

// In each engine: 1 m forward, 0.5 m right, 1.7 m up, turned 90 degrees right, looking 30 down.
TEST_F(Csv, AMappingConvertsUnitsAxesAndRotations) {
  const std::string columns = "time: 't' head { position: ['a', 'b', 'c'] ";
  const std::string euler = columns + "euler: ['d', 'e', 'f'] }";
  const std::vector<std::pair<std::string, std::string>> files = {
      {"t,a,b,c,d,e,f\n20,0.5,1.7,1,30,90,0\n", "axes: UNITY time_unit: MILLISECONDS " + euler},
      {"t,a,b,c,d,e,f\n20000,100,50,170,0,-30,90\n",
       "axes: UNREAL length_unit: CENTIMETRES time_unit: MICROSECONDS " + euler},
      {"t,a,b,c,d,e,f\n0.02,0.5,1.7,-1,0,-1.5707963,-0.5235988\n",
       "angle_unit: RADIANS euler_order: 'ZYX' " + euler},
      {"0.02;0.5;1.7;1;0.683013;0.183013;0.683013;-0.183013\n",
       "axes: UNITY header: ['t', 'a', 'b', 'c', 'w', 'x', 'y', 'z'] " + columns +
           "quaternion: ['x', 'y', 'z', 'w'] }"},
  };
  for (const auto& [text, mapping] : files) {
    const Frame frame = Read(text, mapping).at(0);
    const Pose head = UsablePose(frame.head).value();
    EXPECT_EQ(frame.time_ns, 20'000'000);
    EXPECT_THAT(ToPublic(head.position), Near({0.5, 1.7, -1})) << mapping;
    EXPECT_THAT(ToPublic(head.Forward()), Near({std::sqrt(0.75), -0.5, 0})) << mapping;
    EXPECT_THAT(ToPublic(head.Right()), Near({0, 0, 1})) << mapping;
  }
  EXPECT_EQ(
      Read(Replaced(kClean, "left_stick_y", "go"), "columns { from: 'go' to: 'right_grip' }")[1]
          .hands[kRight]
          .grip,
      1);
  EXPECT_THAT(ErrorOf(Inspect(scratch_ / "in.csv", {scratch_.Write("m.txtpb", "time: 'tim'")})),
              Mentions("no column \"tim\"", "did you mean \"time\"?"));
}

}  // namespace
}  // namespace playspace::test
