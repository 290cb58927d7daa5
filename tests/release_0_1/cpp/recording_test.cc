// Scripts, recorders and readers.
#include "support.h"

namespace playspace::release_0_1 {
namespace {

// A host's own sink, reader and recorder. A new pure virtual method would break them.
struct ListSink : InputSink {
  void Begin(const Scene& scene) override { tick_rate = scene.tick_rate(); }
  void Write(const Input& input) override { inputs.push_back(input); }
  int tick_rate = 0;
  std::vector<Input> inputs;
};

struct ListReader : RecordingReader {
  Result<const Input*> Next() override { return next < inputs.size() ? &inputs[next++] : nullptr; }
  const RecordingHeader& header() const override { return no_header; }
  const std::vector<std::string>& notes() const override { return no_lines; }
  const std::vector<std::string>& losses() const override { return no_lines; }
  double progress() const override { return 0; }
  std::span<const Input> inputs;
  std::size_t next = 0;
  RecordingHeader no_header;
  std::vector<std::string> no_lines;
};

struct LeastRecorder : Recorder {
  void Write(const Input&) override {}
  Status status() const override { return {}; }
  Status Close() override { return {}; }
};
static_assert(!std::is_abstract_v<LeastRecorder>);

World EmptyHostWorld() { return World(Must(Scene::Load(Frozen("host/scene.txtpb")))); }

TEST(Release01Recordings, AHostsOwnSinkAndReaderRepeatASession) {
  const auto sink = std::make_shared<ListSink>();
  const Host host = Joined(sink);
  EXPECT_EQ(sink->tick_rate, 90);

  World world = EmptyHostWorld();
  std::int64_t ticks = 0;
  Must(Replay(sink->inputs, world, [&] { ++ticks; }));
  EXPECT_EQ(ticks, host.world.tick() + 1);
  EXPECT_EQ(world.Hash(), host.world.Hash());

  ListReader reader;
  reader.inputs = sink->inputs;
  world = EmptyHostWorld();
  Must(Replay(reader, world));
  EXPECT_EQ(world.Hash(), host.world.Hash());
}

TEST(Release01Recordings, ARecordedFileRepeatsASession) {
  const Scratch scratch;
  const std::shared_ptr<Recorder> recorder =
      Must(Recorder::Create(scratch / "a.psrec", {"Quest", "live"}));
  const Host host = Joined(recorder);
  Must(recorder->status());
  Must(recorder->Close());
  EXPECT_FALSE(Recorder::Create(scratch / "a.psrec/b.psrec").ok());

  const std::unique_ptr<RecordingReader> reader = Must(RecordingReader::Open(scratch / "a.psrec"));
  World world = EmptyHostWorld();
  Must(Replay(*reader, world, [] {}));
  EXPECT_EQ(world.Hash(), host.world.Hash());
  EXPECT_EQ(reader->header().device, "Quest");
  EXPECT_EQ(Must(reader->Next()), nullptr);
  EXPECT_TRUE(reader->losses().empty());
  EXPECT_GT(reader->progress(), 0.5);
  EXPECT_FALSE(RecordingReader::Open(scratch / "missing.psrec", ReadOptions{}).ok());
}

TEST(Release01Recordings, AScriptGoesOutToCsvAndBack) {
  const Scratch scratch;
  Must(Script(72).Stand(1.7).Wait(Seconds(1)).Save(scratch / "a.psrec"));
  const RecordingInfo info = Must(Inspect(scratch / "a.psrec"));
  EXPECT_EQ(info.frames, 73);
  EXPECT_NEAR(info.rate_hz, 72, 0.1);
  EXPECT_EQ(Must(Export(scratch / "a.psrec", scratch / "a.csv")).frames, 73);
  EXPECT_EQ(Must(Import(scratch / "a.csv", scratch / "b.psrec")).frames, 73);

  const ReadOptions options{.progress = Progress([](double share) { EXPECT_LE(share, 1); })};
  EXPECT_EQ(Must(Inspect(scratch / "b.psrec", options)).head_height_median, 1.7);
  EXPECT_EQ(Must(Export(scratch / "b.psrec", scratch / "b.csv", options)).frames, 73);
  EXPECT_EQ(Must(Import(scratch / "b.csv", scratch / "c.psrec", options)).frames, 73);
}

Frame LastFrame(const Script& script) {
  Frame last;
  for (const Input& input : script.inputs()) {
    if (const Frame* frame = std::get_if<Frame>(&input)) last = *frame;
  }
  return last;
}

Vector3 PositionOf(const DevicePose& device) {
  return {device.position[0], device.position[1], device.position[2]};
}

TEST(Release01Recordings, AScriptMovesTheDevices) {
  const Duration moment = Seconds(0.1);
  EXPECT_EQ(moment.ns, 100'000'000);
  Script script;
  script.Stand(1.7).MoveHand(kRight, {0, 1, 0}, moment).MoveHands({0, 0.5, 0}, moment);
  script.Step({1, 0, 0}, moment).MoveHead({0.5, 0, 0}, moment).LeanForward(0.25, moment);
  script.Duck(1.2, moment).Look(90, 0, moment).PointHand(kRight, 0, 90);
  script.Grip(kLeft, 0.5).Trigger(kRight, 0.25).HoldStick(kRight, 0, -1);
  script.Edit([](Frame& frame) { frame.hands[kLeft].buttons = kMenu; });
  const Frame frame = LastFrame(script.Sleep(Seconds(1)).Wait(moment));
  EXPECT_NEAR(frame.time_ns * 1e-9, 1.8, 0.02);
  EXPECT_TRUE(Near(PositionOf(frame.head), {1.5, 1.2, -0.25}));
  EXPECT_TRUE(Near(PositionOf(frame.hands[kRight].pose), {1, 1.5, 0}));
  EXPECT_NEAR(frame.head.orientation[1], std::sqrt(0.5), 1e-4);
  EXPECT_NEAR(frame.hands[kRight].pose.orientation[0], std::sqrt(0.5), 1e-4);
  EXPECT_EQ(frame.hands[kLeft].grip, 0.5);
  EXPECT_EQ(frame.hands[kRight].trigger, 0.25);
  EXPECT_EQ(frame.hands[kRight].stick_y, -1);
  EXPECT_EQ(frame.hands[kLeft].buttons, kMenu);
}

TEST(Release01Recordings, AScriptPlaysTheGame) {
  Script script;
  script.Stand(1.7).Stick(0, 1, Seconds(1)).Wait(Seconds(0.5)).SnapTurn(kRight);
  script.Submit(Hurt{0, 30}).Press(kRight, kPrimary).Wait(Seconds(0.1));
  script.With(Script(90, 1).Stand(1.6));
  World world = EmptyHostWorld();
  Must(Replay(script.inputs(), world));
  const PlayerView player = world.Player(0).value();
  EXPECT_LT(player.feet.z, -1);
  EXPECT_LT(player.rig.rotation.y, -0.1);
  EXPECT_GT(player.body_velocity.linear.y, 0);
  EXPECT_EQ(player.health, 70);
  EXPECT_EQ(world.Players().size(), 2U);
}

}  // namespace
}  // namespace playspace::release_0_1
