// The process dies, or the disk fills, part of the way through a file. A limit on the size of files
// stands in for both, since it picks the byte: past it a write kills the process, or else fails.
#include <fmt/format.h>
#include <sys/resource.h>

#include <csignal>

#include "robustness/typing.h"
#include "support/play.h"

namespace playspace::test {
namespace {

class Interruption : public Typing {
 protected:
  void SetUp() override {
    scratch_.Write("floor.txtpb", Floor());
    ASSERT_TRUE(Script().Stand(1.7).Look(170, 40, Seconds(2)).Save(scratch_ / "in.psrec"));
  }

  // At the first, the middle and the last block of what the command writes.
  void ExpectOldOrWhole(const std::string& command, const std::string& output) {
    ASSERT_THAT(Type(command), Gives(0));
    const std::string whole = Contents(scratch_ / output);
    const std::size_t last = (whole.size() - 1) / 512;
    scratch_.Write(output, "old");
    for (const std::size_t blocks : {std::size_t{0}, last / 2, last}) {
      SCOPED_TRACE(fmt::format("{} with room for {} blocks", command, blocks));
      const std::string limit = fmt::format("ulimit -c 0 && ulimit -f {}", blocks);
      const std::size_t files = FileCount();
      EXPECT_THAT(Type(command, "trap '' XFSZ && " + limit), Gives(2, output + ": cannot write"));
      EXPECT_EQ(FileCount(), files);
      EXPECT_THAT(Type(command, limit).status, testing::AnyOf(-1, 128 + SIGXFSZ));
      EXPECT_EQ(Contents(scratch_ / output), "old");
    }
    EXPECT_THAT(Type(command), Gives(0));
    EXPECT_TRUE(Contents(scratch_ / output) == whole);
  }

  std::size_t FileCount() const {
    return std::distance(std::filesystem::recursive_directory_iterator(scratch_.path()), {});
  }

  [[noreturn]] void RecordInto(std::size_t bytes, void (*at_the_limit)(int)) const {
    const std::vector<Input> inputs = InputsOf(scratch_ / "in.psrec");
    const rlimit limit{bytes, bytes};
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, at_the_limit);
    const Result<std::shared_ptr<Recorder>> recorder = Recorder::Create(live_);
    if (!recorder) std::_Exit(3);
    for (const Input& input : inputs) (*recorder)->Write(input);
    std::_Exit((*recorder)->Close() ? 0 : 2);
  }

  Path live_ = scratch_ / "live.psrec";
};

TEST_F(Interruption, OfBlessingLeavesTheOldBaseline) {
  ASSERT_THAT(Type("new case floor.txtpb in.psrec"), Gives(0));
  ExpectOldOrWhole("verify case --bless", "case/baseline.psbase");
}

TEST_F(Interruption, OfAnImportLeavesTheOldRecording) {
  Must(Export(scratch_ / "in.psrec", scratch_ / "in.csv"));
  ExpectOldOrWhole("import in.csv -o out.psrec", "out.psrec");
}

TEST_F(Interruption, OfARecordingKeepsTheOldOneBesideWhatThereIsOfTheNew) {
  const std::size_t most = Contents(scratch_ / "in.psrec").size() - 100;
  const auto expect_both = [&] {
    EXPECT_EQ(Contents(scratch_ / "live.psrec.replaced"), "old");
    const RecordingInfo info = Must(Inspect(live_));
    EXPECT_GE(info.frames, 90);
    EXPECT_THAT(info.losses, testing::ElementsAre(Mentions("cut short")));
    std::filesystem::remove(scratch_ / "live.psrec.replaced");
  };
  scratch_.Write("live.psrec", "old");
  EXPECT_EXIT(RecordInto(most, [](int) { std::raise(SIGKILL); }), testing::KilledBySignal(SIGKILL),
              "");
  expect_both();
  scratch_.Write("live.psrec", "old");
  EXPECT_EXIT(RecordInto(most, SIG_IGN), testing::ExitedWithCode(2), "");
  expect_both();
}

TEST_F(Interruption, ARecordingThatCannotStartPutsTheOldOneBackAndAWholeOneDropsIt) {
  scratch_.Write("live.psrec", "old");
  const std::vector<std::string> names = scratch_.Names();
  EXPECT_EXIT(RecordInto(20, SIG_IGN), testing::ExitedWithCode(3), "");
  EXPECT_EQ(Contents(live_), "old");
  EXPECT_EQ(scratch_.Names(), names);
  EXPECT_EXIT(RecordInto(1U << 20U, SIG_IGN), testing::ExitedWithCode(0), "");
  EXPECT_EQ(Bits(InputsOf(live_)), Bits(InputsOf(scratch_ / "in.psrec")));
  EXPECT_EQ(scratch_.Names(), names);
}

TEST_F(Interruption, OfTheStandardOutputIsAFailure) {
  EXPECT_THAT(Type("info in.psrec --json >/dev/full"), Gives(2, "cannot write"));
}

}  // namespace
}  // namespace playspace::test
