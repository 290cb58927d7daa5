// Hand joints in IWER's recordings, in the pose CSV and in a .psrec.
#include <fmt/format.h>

#include "simulation/input/hand_joints.h"
#include "simulation/input/sample.h"
#include "support/files.h"
#include "support/hands.h"
#include "support/items.h"

namespace playspace::test {
namespace {

Path FrozenIwer() { return SourcePath("tests/frozen/v2/iwer.json"); }

TEST(Iwer, ReadsAControllerAndAHandInItsRaysFrame) {
  const std::vector<Frame> frames = FramesOf(FrozenIwer());
  ASSERT_EQ(frames.size(), 2U);
  EXPECT_EQ(Must(Inspect(FrozenIwer())).frames_with_joints, 1);
  EXPECT_EQ(frames[1].time_ns, 11'100'000);
  const Controller& left = frames[0].hands[kLeft];
  EXPECT_THAT(left.pose.position, testing::ElementsAre(-0.2F, 1, -0.25));
  EXPECT_THAT(left.aim.position, testing::ElementsAre(-0.2F, 1, -0.3F));
  EXPECT_THAT((std::array{left.trigger, left.grip, left.stick_x, left.stick_y}),
              testing::ElementsAre(0.75, 0.25, 0.5, 1));
  EXPECT_EQ(left.buttons, kTriggerTouch | kPrimary | kPrimaryTouch);
  EXPECT_EQ(frames[0].hands[kRight].pose.tracking, Tracking::kLost);
  // The ray is at 0.2, 1, -0.3, and is turned a quarter to the left.
  EXPECT_THAT(ToPublic(PositionOf(frames[1].joints[kRight].at(kIndexTipJoint))),
              Near({0.2 - 0.12, 1, -0.3 + 0.02}));
  EXPECT_THAT(ToPublic(PalmPose(frames[1].joints[kRight]).position), Near({0.2, 1, -0.3}));
}

TEST(Iwer, NamesAMistake) {
  const Scratch scratch;
  const auto error = [&](const char* from, const char* to) {
    return ErrorOf(Inspect(scratch.Write("a.json", Replaced(Contents(FrozenIwer()), from, to))));
  };
  EXPECT_THAT(error("1011.1", "null"), Mentions("a.json: frames[1][0] is not a time"));
  EXPECT_THAT(error("[1, 0.2,", "[7, 0.2,"),
              Mentions("frames[1][8] is of an input source that the schema lacks"));
  EXPECT_THAT(error("[-0.2, 1, -0.25,", "[-0.2, \"up\", -0.25,"),
              Mentions("frames[0][8][8][1] is not a number"));
  EXPECT_THAT(error("\"thumb-tip\"", "\"wrist\""),
              Mentions("schema[1] has an unknown or repeated joint"));
  EXPECT_THAT(error("\"wrist\",", ""), Mentions("schema[1] needs WebXR's 25 joints"));
  EXPECT_THAT(error("\"frames\"", "\"rows\""), Mentions("Nor is it one of IWER"));
}

TEST(JointColumns, NeedOnlyPositionsAndThePalmsOrientationInAnyUnitAndAxes) {
  const Scratch scratch;
  const std::vector<HandJoint> joints = JointsOf(kPinching, {{0.25, 1, -0.5}});
  std::string header =
      "time,head_px,head_py,head_pz,head_qx,head_qy,head_qz,head_qw,Right Palm "
      "QX,right_palm_qy,right_palm_qz,right_palm_qw";
  std::string row = "0,0,170,0,0,0,0,1,0,0,0,1";
  for (std::size_t i = 0; i < joints.size(); ++i) {
    const auto [x, y, z] = joints[i].position;
    header += fmt::format(",right_{0}_px,right_{0}_py,right_{0}_pz", kJointNames[i]);
    row += fmt::format(",{},{},{}", x * 100, y * 100, -z * 100);
  }
  const Path mapping = scratch.Write("unity.txtpb", "axes: UNITY length_unit: CENTIMETRES");
  const auto read = [&](const std::string& text) {
    return FramesOf(scratch.Write("a.csv", text), mapping).at(0);
  };
  const Frame frame = read(header + "\n" + row + "\n");
  ASSERT_EQ(frame.joints[kRight].size(), joints.size());
  EXPECT_THAT(
      Must(Inspect(scratch.Write("b.csv", header + "\n" + Replaced(row, "170", "1.7")))).notes,
      testing::Contains(Mentions("not the size of a hand")));
  for (std::size_t i = 0; i < joints.size(); ++i)
    EXPECT_THAT(ToPublic(PositionOf(frame.joints[kRight][i])),
                Near(ToPublic(PositionOf(joints[i]))));
  EXPECT_TRUE(
      read(header + "\n" + row.substr(0, row.rfind(',') + 1) + "\n").joints[kRight].empty());
  EXPECT_THAT(
      ErrorOf(Inspect(
          scratch.Write("a.csv", Replaced(header, "right_ring_tip_py", "ring_y") + "\n" + row),
          {mapping})),
      Mentions("a.csv:1", "has no column", "right_ring_tip_py"));
}

TEST(FrozenFormats, ARecordingOfVersion2KeepsItsJoints) {
  const Frame frame = FramesOf(SourcePath("tests/frozen/v2/hands.psrec")).at(1);
  EXPECT_THAT(ToPublic(PositionOf(frame.joints[kRight].at(kIndexTipJoint))),
              Near({0.08, 1, -0.28}));
  EXPECT_EQ(frame.joints[kRight][kIndexTipJoint].radius, 0.008F);
}

class QuestHands : public CorpusTest {};

TEST_F(QuestHands, HaveTheirKnownFigures) {
  const RecordingInfo info = Must(Inspect(HandRecording()));
  EXPECT_EQ(info.frames, 1796);
  EXPECT_NEAR(info.seconds, 20.07, 0.005);
  EXPECT_NEAR(info.head_height_median, 1.22, 0.005);
  const std::vector<Frame> frames = FramesOf(HandRecording());
  for (const Frame& frame : frames) {
    const double seconds = static_cast<double>(frame.time_ns) / 1e9;
    const bool lost = seconds > 14.40 && seconds < 15.41;
    EXPECT_EQ(!frame.joints[kLeft].empty(), seconds > 10.65 && seconds < 19.14 && !lost) << seconds;
    // The grip pose that we make from the joints is the one that the headset gave.
    for (const Side side : {kLeft, kRight}) {
      if (frame.joints[side].empty()) continue;
      const Pose error =
          GripPose(frame.joints[side], side).Inverse() * *UsablePose(frame.hands[side].pose);
      EXPECT_LT(error.position.norm(), 0.004);
      EXPECT_LT(RotationVector(error.rotation).norm(), Radians(1));
    }
  }
  const Pose aim =
      UsablePose(frames[0].hands[kLeft].pose)->Inverse() * *UsablePose(frames[0].hands[kLeft].aim);
  EXPECT_THAT(ToPublic(aim.Forward()), Near({0.122, -0.702, -0.702}, 0.005));
}

TEST_F(QuestHands, ReplayWithNoPinchAndNoBrokenInvariant) {
  // An item that is always in reach, and answers every squeeze and pull.
  const Scene scene = MakeScene(
      Floor() +
      "item_kinds { name: 'all' fixed: true components { name: 'it' logics { name: 'near' "
      "reach { radius: 5 } " +
      Rule("RESTING PUBLIC TRIGGER ACTION", "action: 'pull'") +
      Rule("RESTING PUBLIC GRIP_CLOSE ACTION", "action: 'squeeze'") +
      "} } } items { name: 'all' kind: 'all' position: [0, 1, 0] }");
  const std::vector<Input> inputs = InputsOf(HandRecording());
  const Playthrough run = Play(scene, inputs);
  const auto did = [](Side hand, const char* action, double seconds) {
    return testing::AllOf(testing::Field(&Event::hand, hand),
                          testing::Field(&Event::detail, action),
                          testing::Field(&Event::time, testing::DoubleNear(seconds, 0.1)));
  };
  // Nothing comes of the bare hands. The last pull is of a controller again.
  EXPECT_THAT(run.Events(EventType::kItemAction),
              testing::ElementsAre(did(kRight, "squeeze", 4.3), did(kRight, "squeeze", 4.7),
                                   did(kLeft, "pull", 5.3), did(kLeft, "pull", 5.7),
                                   did(kLeft, "squeeze", 6.3), did(kLeft, "squeeze", 6.6),
                                   did(kRight, "pull", 19.9)));
  EXPECT_EQ(run.At(11).hands[kRight].pose, HandPose::kOpen);
  EXPECT_EQ(run.At(13).hands[kRight].pose, HandPose::kPoint);
  EXPECT_FALSE(run.At(15).hands[kLeft].tracked);
  ExpectRewindsExactly(scene, inputs, 97);
}

TEST_F(QuestHands, SurviveAPsrecAndACsvBitForBit) {
  const Scratch scratch;
  Must(Import(HandRecording(), scratch / "a.psrec"));
  Must(Export(scratch / "a.psrec", scratch / "a.csv"));
  EXPECT_EQ(Bits(InputsOf(scratch / "a.csv")), Bits(InputsOf(HandRecording())));
}

}  // namespace
}  // namespace playspace::test
