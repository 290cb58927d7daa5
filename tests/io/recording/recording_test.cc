#include <sys/resource.h>
#include <csignal>

#include "io/recording/psrec.h"
#include "simulation/input/input_fields.h"
#include "simulation/math/random.h"
#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

// Fills every field with something that is not its default.
struct Scrambler {
  Random random{5};

  template <class T>
  void operator()(std::string_view name, T& value) {
    if constexpr (std::same_as<T, bool>) {
      value = true;
    } else if constexpr (std::floating_point<T>) {
      value = static_cast<T>(random.Between(0.3, 1));
    } else if constexpr (Scalar<T>) {
      value = static_cast<T>(std::is_enum_v<T> ? 1 : 2 + random.Below(13));
    } else if constexpr (std::same_as<T, std::string>) {
      value = std::string(name) + " \xff";
    } else if constexpr (kIsA<T, std::optional>) {
      (*this)(name, value.emplace());
    } else if constexpr (kIsA<T, std::vector> || kIsArray<T>) {
      if constexpr (!kIsArray<T>)
        value.resize(std::same_as<T, std::vector<HandJoint>> ? kHandJoints : 3);
      for (auto& element : value) (*this)(name, element);
    } else {
      Fields(value, *this);
    }
  }
};

std::vector<Input> OneOfEverything() {
  Scrambler scramble;
  std::vector<Input> inputs = {Advance{-5, true},
                               Advance{std::numeric_limits<std::int64_t>::max()}};
  for (std::size_t kind = 0; kind < std::variant_size_v<Command>; ++kind) {
    Command command;
    Emplace(command, kind);
    std::visit([&](auto& held) { Fields(held, scramble); }, command);
    inputs.emplace_back(command);
    Fields(std::get<Frame>(inputs.emplace_back(Frame{})), scramble);
  }
  return inputs;
}

void Record(const Path& file, const std::vector<Input>& inputs) {
  const auto recorder =
      Must(Recorder::Create(file, {"headset", "test", Profile{.eye_height = 1.5}}));
  for (const Input& input : inputs) recorder->Write(input);
  ASSERT_TRUE(recorder->Close());
}

TEST(Psrec, KeepsEveryBitOfEveryInput) {
  const Scratch scratch;
  std::vector<Input> inputs = OneOfEverything();
  inputs.emplace_back(Frame{.player = -7, .head = {Tracking::kLost, {NAN, -0.0F, 1e-42F}}});
  Record(scratch / "a.psrec", inputs);
  EXPECT_EQ(Bits(InputsOf(scratch / "a.psrec")), Bits(inputs));
  const RecordingHeader header = Must(Inspect(scratch / "a.psrec")).header;
  EXPECT_EQ(header.device, "headset");
  EXPECT_EQ(header.profile->eye_height, 1.5);
}

TEST(Psrec, ALiveRunWithLateFramesPausesAndCommandsReplaysTickForTick) {
  const Scratch scratch;
  const Scene scene = MakeScene(Floor() + Slope(20));
  std::map<std::int64_t, std::uint64_t> live;
  {
    World world(scene, Must(Recorder::Create(scratch / "live.psrec")));
    Random random(2);
    Frame frame{.head = {Tracking::kTracked, {0, 1.7F, 0}}};
    for (int i = 0; i < 600; ++i) {
      frame.time_ns += Seconds(i == 300 ? 5 : random.Between(-0.002, 0.03)).ns;
      frame.head.position[0] += 0.001F;
      frame.hands[kLeft].stick_y = static_cast<float>(random.Between(0, 1));
      if (random.Chance(0.9)) world.Push(frame);
      if (i % 200 == 150)
        static_cast<void>(world.Submit(AddActor{std::to_string(i), {}, {{0, 0, -1}}}));
      const std::int64_t now = frame.time_ns + Seconds(random.Between(-0.01, 0.02)).ns;
      i % 7 == 0 ? static_cast<int>(world.Tick(now)) : world.AdvanceTo(now);
      live[world.tick()] = world.Hash();
    }
    EXPECT_THAT(ErrorOf(world.Restore(world.TakeSnapshot())), Mentions("being recorded"));
  }
  const Playthrough replayed = Play(scene, InputsOf(scratch / "live.psrec"));
  live.erase(-1);
  ASSERT_EQ(std::ssize(replayed.hashes), live.rbegin()->first + 1);
  for (const auto& [tick, hash] : live) ASSERT_EQ(replayed.hashes[tick], hash) << tick;
  EXPECT_EQ(replayed.Count(EventType::kInputGap), 1);
  EXPECT_GT(replayed.Count(EventType::kInputDropped), 0);
}

// Records 5.95 s in another process, which is killed with the recorder still open.
RecordingInfo RecordAndKill(const Path& file,
                            const std::function<std::shared_ptr<Recorder>()>& open) {
  const auto record_and_die = [&] {
    const std::shared_ptr<Recorder> recorder = open();
    const Script player = Standing().Wait(Seconds(5.95));
    for (const Input& input : player.inputs()) recorder->Write(input);
    std::raise(SIGKILL);
  };
  EXPECT_EXIT(record_and_die(), testing::KilledBySignal(SIGKILL), "");
  return Must(Inspect(file));
}

// This recorder has no thread, so there is nothing to wait for. The thread has a test of its own.
TEST(Psrec, KillingTheRecorderLosesAtMostTheLastSecond) {
  const Scratch scratch;
  const Path file = scratch / "killed.psrec";
  const RecordingInfo info =
      RecordAndKill(file, [&] { return MakeRecorder(Must(OutputFile::CreateInPlace(file)), {}); });
  EXPECT_GE(info.seconds, 4.95);
  EXPECT_THAT(info.losses, testing::ElementsAre(Mentions("killed.psrec", "cut short")));
}

TEST(Psrec, KillingALiveRecorderLeavesAReadableFileWhereverItsThreadHadGot) {
  const Scratch scratch;
  const Path file = scratch / "killed.psrec";
  const RecordingInfo info =
      RecordAndKill(file, [&] { return Must(Recorder::Create(file, {"headset"})); });
  EXPECT_EQ(info.header.device, "headset");
  EXPECT_THAT(info.losses, testing::ElementsAre(Mentions("killed.psrec", "cut short")));
}

// Four chunks of ten frames.
std::string FourSeconds(const Scratch& scratch) {
  EXPECT_TRUE(Script(10).Stand(1.7).Step({1, 0, 0}, Seconds(3.9)).Save(scratch / "whole.psrec"));
  return Contents(scratch / "whole.psrec");
}

TEST(Psrec, CutAtAnyByteGivesEveryWholeChunkAndSaysSo) {
  const Scratch scratch;
  const std::string bytes = FourSeconds(scratch);
  std::vector<std::size_t> starts;
  for (std::size_t at = 0; (at = bytes.find("PSCHNK", at + 2)) != std::string::npos;)
    starts.push_back(--at);
  ASSERT_EQ(starts.size(), 6U);
  for (std::size_t size = starts[0]; size < bytes.size(); ++size) {
    const RecordingInfo info = Must(Inspect(scratch.Write("cut.psrec", bytes.substr(0, size))));
    ASSERT_EQ(info.frames, 10 * std::count_if(starts.begin() + 2, starts.end(),
                                              [&](std::size_t end) { return end <= size; }))
        << size;
    ASSERT_EQ(info.losses.size(), 1U);
  }
}

TEST(Psrec, AFlippedBitCostsAtMostItsChunkAndIsAlwaysNoticed) {
  const Scratch scratch;
  const std::string bytes = FourSeconds(scratch);
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    std::string damaged = bytes;
    damaged[at] = static_cast<char>(damaged[at] ^ 4);
    const Result<RecordingInfo> info = Inspect(scratch.Write("flipped.psrec", damaged));
    ASSERT_EQ(info.ok(), at >= 12) << at;
    if (!info) continue;
    ASSERT_GE(info->frames, 30) << at;
    ASSERT_EQ(info->losses.size(), 1U) << at;
  }
}

TEST(Psrec, AFullDiskIsReportedAndLeavesTheOldFileAlone) {
  const Scratch scratch;
  FourSeconds(scratch);
  const Path old = scratch.Write("out.csv", "old");
  const auto export_to_full_disk = [&] {
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit limit{100, 100};
    setrlimit(RLIMIT_FSIZE, &limit);
    std::_Exit(ErrorOf(Export(scratch / "whole.psrec", old)).find("out.csv: cannot write") !=
                       std::string::npos
                   ? 0
                   : 1);
  };
  EXPECT_EXIT(export_to_full_disk(), testing::ExitedWithCode(0), "");
  EXPECT_EQ(Contents(old), "old");
  EXPECT_THAT(scratch.Names(), testing::ElementsAre("out.csv", "whole.psrec"));
  EXPECT_THAT(ErrorOf(Recorder::Create("/dev/full")), Mentions("No space left"));
}

TEST(Export, AndImportGiveTheSameFramesAndItNamesWhatItLeavesOut) {
  const Scratch scratch;
  Record(scratch / "a.psrec", OneOfEverything());
  std::vector<Input> frames;
  for (Frame frame : FramesOf(scratch / "a.psrec")) {
    frame.time_ns = std::ssize(frames) * 11'111'111 - 1;
    frame.head.orientation = {0.5F, -0.0F, 1e-42F, 0.8660254F};
    frame.hands[kLeft].buttons = 0x3ff;
    if (frames.size() % 2 == 1) frame.joints[kLeft].clear();
    if (frames.size() % 3 == 1) frame.joints[kRight].clear();
    frames.emplace_back(frame);
  }
  frames.emplace_back(Command(RemoveActor{"door"}));
  Record(scratch / "b.psrec", frames);
  EXPECT_THAT(Must(Export(scratch / "b.psrec", scratch / "b.csv")).notes,
              testing::Contains("the CSV leaves out 1 commands"));
  EXPECT_EQ(Bits(FramesOf(scratch / "b.csv")), Bits(FramesOf(scratch / "b.psrec")));
  EXPECT_THAT(ErrorOf(Import(scratch / "b.csv", scratch / "b.csv")), Mentions("is also the input"));
}

}  // namespace
}  // namespace playspace::test
