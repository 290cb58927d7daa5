#include "simulation/input/input_fields.h"
#include "simulation/math/random.h"
#include "simulation/reflect/flat.h"
#include "support/files.h"
#include "support/hands.h"
#include "support/items.h"

namespace playspace::test {
namespace {

DevicePose AnyPose(Random& random, const Vec3& near, double spread) {
  const auto any = [&] {
    return Vec3(random.Between(-1, 1), random.Between(-1, 1), random.Between(-1, 1));
  };
  const Vec3 position = near + any() * spread;
  const Quat rotation = RotationOf(any() * 4);
  DevicePose device{Tracking::kTracked};
  for (int i = 0; i < 3; ++i) device.position.at(i) = static_cast<float>(position[i]);
  for (int i = 0; i < 4; ++i) device.orientation.at(i) = static_cast<float>(rotation.coeffs()[i]);
  return device;
}

Frame AnyFrame(Random& random) {
  Frame frame{.player = 9, .head = AnyPose(random, {0, 1.6, 0}, 20)};
  for (Controller& hand : frame.hands) {
    hand = {AnyPose(random, {0, 1, 0}, 1), AnyPose(random, {0, 1, 0}, 1)};
    for (float* control : {&hand.grip, &hand.trigger})
      *control = static_cast<float>(random.Between(0, 1));
    for (float* axis : {&hand.stick_x, &hand.stick_y})
      *axis = static_cast<float>(random.Between(-1, 1));
    hand.buttons = random.Below(512);
  }
  return frame;
}

// The second tick of a player who holds that frame, since the first is a change of tracking.
std::string SteadyPacket(const Frame& frame) {
  TickPacker packer(frame.player);
  packer.Push(frame);
  packer.Pack(0);
  return packer.Pack(1);
}

void ExpectRounded(const auto& got, const auto& sent) {
  for (std::size_t i = 0; i < 3; ++i) EXPECT_NEAR(got.position[i], sent.position[i], 0.053e-3);
  const auto rotation = [](const std::array<float, 4>& q) {
    return Quat(q[3], q[0], q[1], q[2]).normalized();
  };
  EXPECT_LT(
      Degrees(RotationVector(rotation(got.orientation) * rotation(sent.orientation).conjugate())
                  .norm()),
      0.01);
}

TEST(TickPacket, HasTheStatedSizeAndPrecision) {
  Random random(1);
  for (int i = 0; i < 300; ++i) {
    const Frame sent = AnyFrame(random);
    const std::string packet = SteadyPacket(sent);
    ASSERT_EQ(packet.size(), 84);
    const Frame got = Must(UnpackTick(packet));
    EXPECT_EQ(got.player, 9);
    ExpectRounded(got.head, sent.head);
    for (const Side side : {kLeft, kRight}) {
      const Controller& hand = got.hands[side];
      ExpectRounded(hand.pose, sent.hands[side].pose);
      ExpectRounded(hand.aim, sent.hands[side].aim);
      EXPECT_NEAR(hand.grip, sent.hands[side].grip, 0.5 / 254 + 1e-6);
      EXPECT_NEAR(hand.stick_y, sent.hands[side].stick_y, 0.5 / 127 + 1e-6);
      EXPECT_EQ(hand.buttons, sent.hands[side].buttons);
      EXPECT_EQ(hand.pose.tracking, Tracking::kTracked);
    }
  }
}

TEST(TickPacket, KeepsTheEndsOfEachControlExact) {
  Frame frame;
  frame.hands[kLeft] = {.grip = 1, .trigger = 0, .stick_x = -1, .stick_y = 0};
  const Controller hand = Must(UnpackTick(SteadyPacket(frame))).hands[kLeft];
  EXPECT_THAT((std::array{hand.grip, hand.trigger, hand.stick_x, hand.stick_y}),
              testing::ElementsAre(1, 0, -1, 0));
}

TEST(TickPacket, ABareHandHasItsJointsAndItsGrab) {
  Frame frame = std::get<Frame>(Standing().inputs().at(1));
  frame.joints[kRight] = JointsOf(kFist, {{0.2, 1.2, -0.3}});
  const std::string packet = SteadyPacket(frame);
  EXPECT_EQ(packet.size(), 84 + 338);
  const Frame got = Must(UnpackTick(packet));
  EXPECT_GT(got.hands[kRight].grip, 0.9);
  for (int joint = 0; joint < kHandJoints; ++joint)
    ExpectRounded(got.joints[kRight].at(joint), frame.joints[kRight][joint]);
}

// Plays a script as a peer would: by packets, one for each tick.
Playthrough PlayPacked(const Script& script, std::size_t* largest = nullptr) {
  World world(MakeScene(Floor()));
  TickPacker packer(0);
  Playthrough run;
  for (const Input& input : script.inputs()) {
    if (const auto* command = std::get_if<Command>(&input))
      static_cast<void>(world.Submit(*command));
    const auto* frame = std::get_if<Frame>(&input);
    if (frame == nullptr) continue;
    packer.Push(*frame);
    for (std::int64_t time = 0;
         (time = (world.tick() + 1) * 1'000'000'000 / 90) <= frame->time_ns;) {
      const std::string packet = packer.Pack(time);
      if (largest != nullptr) *largest = std::max(*largest, packet.size());
      EXPECT_TRUE(world.Step(std::array{Must(UnpackTick(packet))}));
      run.ticks.push_back(*world.Player(0));
      run.events.insert(run.events.end(), world.events().begin(), world.events().end());
    }
  }
  return run;
}

TEST(TickPacket, PlaysAsTheFramesDoWithAPressShorterThanATick) {
  Script player = Script(500)
                      .Stand(1.7)
                      .Step({1, 0, 0}, Seconds(0.5))
                      .Wait(Seconds(0.203))
                      .Press(kRight, kPrimary);
  player.Wait(Seconds(1)).Stick(0, 1, Seconds(1)).Wait(Seconds(0.2));
  const Playthrough packed = PlayPacked(player);
  EXPECT_EQ(packed.Count(EventType::kJumped), 1);
  EXPECT_THAT(packed.End().feet, Near(Play(Floor(), player).End().feet, 0.001));
}

TEST(TickPacket, TwoPressesInNeighbouringTicksStayTwo) {
  TickPacker packer(0);
  std::vector<std::uint32_t> sent;
  for (const std::int64_t tick : {0, 10, 20, 30}) {
    Frame frame{.time_ns = tick - 5};
    frame.hands[kLeft].buttons = tick < 20 ? std::uint32_t{kMenu} : 0;
    packer.Push(frame);
    packer.Push({.time_ns = tick});
    sent.push_back(Must(UnpackTick(packer.Pack(tick))).hands[kLeft].buttons);
  }
  EXPECT_THAT(sent, testing::ElementsAre(kMenu, 0, kMenu, 0));
}

TEST(TickPacket, ARecenterMovesNobodyAndStaysUnder100Bytes) {
  Script player = Standing().Wait(Seconds(0.5)).Edit([](Frame& frame) {
    frame.space_change = {true, 505'000'000, true, {2, 0, 0}};
    frame.head.position[0] -= 2;
  });
  std::size_t largest = 0;
  EXPECT_THAT(PlayPacked(player.Wait(Seconds(0.5)), &largest).End().head.position,
              Near({0, 1.7, 0}, 0.01));
  EXPECT_EQ(largest, 99);
}

TEST(Encoding, FramesAndCommandsComeBackBitForBit) {
  Random random(2);
  Frame frame = AnyFrame(random);
  frame.time_ns = -123'456'789'012;
  frame.head.linear_velocity[0] = NAN;
  frame.joints[kLeft] = JointsOf(kPinching, {});
  EXPECT_EQ(HashFields(Must(DecodeFrame(EncodeFrame(frame)))), HashFields(frame));
  for (const Command& command :
       {Command(Join{3, Profile{}}), Command(SetValue{"a", 0.1, {1, 2, 3}, "\xff"}),
        Command(AddActor{"ramp", {.kind = Shape::Kind::kRamp}}), Command(StopSequence{})}) {
    EXPECT_EQ(HashFields(Must(DecodeCommand(EncodeCommand(command)))), HashFields(command));
  }
}

// Written out from the layouts in tick_packet.h and commands.proto.
TEST(Encoding, TheBytesAreThoseOfTheFormatOnEveryPlatform) {
  EXPECT_EQ(EncodeCommand(SetValue{"a"}).substr(0, 2), "\xe2\x02");  // Field 44, with a length.
  const Frame frame{.player = 2, .head = {Tracking::kTracked, {0, 1, -0.0001F}}};
  EXPECT_EQ(SteadyPacket(frame).substr(0, 18), std::string("\x21\x02\x00"
                                                           "\x00\x00\x80\x10\x27\x80\xff\xff\x7f"
                                                           "\x03\x00\x02\x00\x01\x80",
                                                           18));
}

TEST(Encoding, BytesThatAreCutOrOfAnotherKindAreRefused) {
  Random random(3);
  const Frame frame = AnyFrame(random);
  const std::string packet = SteadyPacket(frame);
  const std::string whole = EncodeFrame(frame);
  for (std::size_t size = 0; size < packet.size(); ++size)
    EXPECT_FALSE(UnpackTick(packet.substr(0, size)));
  for (std::size_t size = 0; size < whole.size(); ++size)
    EXPECT_FALSE(DecodeFrame(whole.substr(0, size)));
  EXPECT_THAT(ErrorOf(UnpackTick(packet + "x")), Mentions("not a packet"));
  EXPECT_THAT(ErrorOf(DecodeCommand("")), Mentions("not a command"));
  EXPECT_THAT(ErrorOf(DecodeCommand(EncodeCommand(FromRules{}))), Mentions("not a command"));
  EXPECT_THAT(ErrorOf(DecodeSnapshot(whole, MakeScene(Floor()))), Mentions("not a snapshot"));
}

TEST(Encoding, ASnapshotIsOnlyForTheVerySameScene) {
  const std::string bytes = Must(EncodeSnapshot(World(MakeScene(Floor())).TakeSnapshot()));
  EXPECT_TRUE(DecodeSnapshot(bytes, MakeScene(Floor())));
  EXPECT_THAT(ErrorOf(DecodeSnapshot(bytes, MakeScene(Floor(), {"pawn.walk_speed=3"}))),
              Mentions("is of scene"));
}

}  // namespace
}  // namespace playspace::test
