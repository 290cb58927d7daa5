// What release 0.2 stores for a game with rules, and sends to a peer. The samples are never written
// again. In the game, a torch is holstered, carried 2 m and hung on a hook, and the rules add 5 to
// the score each time that it is stowed.
#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

Path GameSample(const std::string& name) { return SourcePath("tests/frozen/v2/game/" + name); }

std::string WireSample(const std::string& name) {
  return Contents(SourcePath("tests/frozen/v2/wire/" + name));
}

TEST(FrozenGame, ARecordingKeepsItsRulesCommandsAndTheirMarks) {
  const Scene scene = Must(Scene::Load(GameSample("scene.txtpb")));
  const std::vector<Input> inputs = InputsOf(GameSample("input.psrec"));
  World plain(scene);
  ASSERT_TRUE(Replay(inputs, plain));
  EXPECT_EQ(plain.Value("score").number, 10);
  EXPECT_EQ(plain.Value("score").text, "hook");

  World ruled(Must(scene.WithRules({[](World&) { return Status(); }, {{"stow.points"}}})));
  ASSERT_TRUE(Replay(inputs, ruled));
  EXPECT_EQ(ruled.Value("score").number, 0);
  EXPECT_EQ(ruled.SnapZone("hook")->item, "torch");
}

TEST(FrozenGame, ASaveKeepsItsValuesHolstersAndVolumesEvenAfterTuning) {
  for (const Settings& tuning : {Settings{}, Settings{"pawn.walk_speed=3", "gravity=0,-7,0"}}) {
    World world(Must(Scene::Load(GameSample("scene.txtpb"), {.settings = tuning})));
    ASSERT_EQ(ErrorOf(world.Load(GameSample("holstered.pssave"))), "no error");
    EXPECT_EQ(world.Value("score").number, 5);
    EXPECT_THAT(world.Value("score").vector, Near({1, 2, 3}, 0));
    EXPECT_EQ(world.Holster(0, "right hip")->item, "torch");
    EXPECT_THAT(world.Volume("start")->players, testing::ElementsAre(0));
  }
}

TEST(FrozenWire, AFrameAndItsPacketKeepTheirPosesControlsAndJoints) {
  const Frame exact = Must(DecodeFrame(WireSample("frame.bin")));
  EXPECT_EQ(exact.time_ns, 1'500'000'000);
  const auto near = [](const std::vector<float>& parts) {
    return testing::Pointwise(testing::FloatNear(1e-4F), parts);
  };
  for (const Frame& frame : {exact, Must(UnpackTick(WireSample("packet.bin")))}) {
    EXPECT_EQ(frame.player, 3);
    EXPECT_THAT(frame.head.position, near({0.25F, 1.7F, -0.5F}));
    EXPECT_THAT(frame.head.orientation, near({0, 0.6F, 0, 0.8F}));
    EXPECT_THAT(frame.hands[kRight].pose.position, near({0.3F, 1.2F, -0.75F}));
    EXPECT_EQ(frame.hands[kRight].trigger, 1);
    EXPECT_EQ(frame.hands[kRight].stick_y, -1);
    EXPECT_EQ(frame.hands[kRight].buttons, kPrimary);
    EXPECT_THAT(frame.joints[kLeft].at(20).position, near({-0.3F, 1.2F, -0.35F}));
  }
}

TEST(FrozenWire, ACommandKeepsItsFields) {
  EXPECT_THAT(std::get<StowItem>(Must(DecodeCommand(WireSample("command.bin")))),
              testing::FieldsAre("torch", "right hip", 3));
}

}  // namespace
}  // namespace playspace::test
