#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <future>

#include "io/files/spooled_file.h"
#include "simulation/math/random.h"
#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

// Ends a death test that is waiting for a thread in vain, so that it fails and does not hang.
void FailIfStuck() { alarm(60); }

// A pipe that nobody reads yet. It takes 64 KiB, and then a write never returns.
class StalledDisk {
 public:
  explicit StalledDisk(Path path) : path_(std::move(path)) {
    mkfifo(path_.c_str(), S_IRUSR | S_IWUSR);
    reader_ = open(path_.c_str(), O_RDONLY | O_NONBLOCK);
    fcntl(reader_, F_SETFL, 0);
  }
  StalledDisk(const StalledDisk&) = delete;
  StalledDisk& operator=(const StalledDisk&) = delete;
  ~StalledDisk() { close(reader_); }

  const Path& path() const { return path_; }
  // All that is written, once the writer has closed it.
  std::future<std::string> Recover() const {
    return std::async(std::launch::async, [this] {
      std::string bytes;
      std::array<char, 4096> block{};
      for (ssize_t got = 0; (got = read(reader_, block.data(), block.size())) > 0;)
        bytes.append(block.data(), got);
      return bytes;
    });
  }

 private:
  Path path_;
  int reader_ = -1;
};

// Noise, which does not compress.
std::vector<Input> ShakyFrames(int seconds) {
  Random random(1);
  std::vector<Input> inputs;
  for (int i = 0; i < seconds * 90; ++i) {
    Frame frame{.time_ns = Seconds(i / 90.0).ns};
    for (DevicePose* device : {&frame.head, &frame.hands[kLeft].pose, &frame.hands[kRight].pose}) {
      device->tracking = Tracking::kTracked;
      for (float& part : device->position) part = static_cast<float>(random.Between(1, 2));
    }
    inputs.emplace_back(frame);
  }
  return inputs;
}

TEST(SlowDisk, HoldsUpNoFrameAndLosesNone) {
  const Scratch scratch;
  const StalledDisk disk(scratch / "pipe");
  const auto recorder = Must(Recorder::Create(disk.path()));
  const std::vector<Input> inputs = ShakyFrames(120);
  for (const Input& input : inputs) recorder->Write(input);
  EXPECT_TRUE(recorder->status());

  std::future<std::string> written = disk.Recover();
  EXPECT_TRUE(recorder->Close());
  const std::string bytes = written.get();
  EXPECT_GT(bytes.size(), 4U << 16U);
  EXPECT_EQ(Bits(InputsOf(scratch.Write("a.psrec", bytes))), Bits(inputs));
}

TEST(SlowDisk, ThatFallsTooFarBehindEndsTheFileWithNoHoleInIt) {
  const Scratch scratch;
  const StalledDisk disk(scratch / "pipe");
  SpooledFile file(Must(OutputFile::CreateInPlace(disk.path())), 5'000'000);
  file.StartThread();
  std::string taken;
  for (const char letter : std::string("abcde")) {
    file.Write(std::string(2'000'000, letter));
    if (file.status()) taken.append(2'000'000, letter);
  }
  EXPECT_EQ(taken.size(), 6'000'000U);

  std::future<std::string> written = disk.Recover();
  file.Drain();
  file.Write("too late");
  EXPECT_THAT(ErrorOf(file.Close()), Mentions("pipe: cannot write", "fallen 6000000 bytes behind"));
  EXPECT_TRUE(written.get() == taken);
}

TEST(SpooledFile, WhatItsThreadHasWrittenOutlivesAKill) {
  const Scratch scratch;
  const auto write_and_die = [&] {
    SpooledFile file(Must(OutputFile::CreateInPlace(scratch / "killed")));
    file.StartThread();
    FailIfStuck();
    for (const char* chunk : {"one ", "two"}) {
      file.Write(chunk);
      file.Drain();
    }
    std::raise(SIGKILL);
  };
  EXPECT_EXIT(write_and_die(), testing::KilledBySignal(SIGKILL), "");
  EXPECT_EQ(Contents(scratch / "killed"), "one two");
}

TEST(FullDisk, IsReportedDuringPlayAndLeavesAReadableRecording) {
  const Scratch scratch;
  std::vector<Input> inputs = ShakyFrames(20);
  const auto record_to_full_disk = [&] {
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit limit{20'000, 20'000};
    setrlimit(RLIMIT_FSIZE, &limit);
    const auto recorder = Must(Recorder::Create(scratch / "a.psrec"));
    for (const Input& input : inputs) recorder->Write(input);
    FailIfStuck();
    while (recorder->status()) std::this_thread::yield();
    std::fputs(ErrorOf(recorder->Close()).c_str(), stderr);
    std::_Exit(0);
  };
  EXPECT_EXIT(record_to_full_disk(), testing::ExitedWithCode(0), "a.psrec: cannot write");
  const RecordingInfo info = Must(Inspect(scratch / "a.psrec"));
  EXPECT_GE(info.frames, 3 * 90);
  EXPECT_THAT(info.losses, testing::ElementsAre(Mentions("cut short")));
  inputs.resize(info.frames);
  EXPECT_EQ(Bits(InputsOf(scratch / "a.psrec")), Bits(inputs));
}

}  // namespace
}  // namespace playspace::test
