// A case whose files are cut, flipped and shuffled.
#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

class Damage : public testing::Test {
 protected:
  static constexpr std::size_t kFramesInChunk = 10;

  void SetUp() override {
    ASSERT_TRUE(Script(kFramesInChunk)
                    .Stand(1.7)
                    .Step({1, 0, 0}, Seconds(2.9))
                    .Save(scratch_ / "in.psrec"));
    Must(NewCase(case_, scratch_.Write("floor.txtpb", "tick_rate: 10 " + Floor()),
                 scratch_ / "in.psrec"));
    ASSERT_TRUE(Must(VerifyCase(case_)).passed());
    input_ = Contents(case_ / "input.psrec");
    frames_ = FramesOf(case_ / "input.psrec");
    for (std::size_t at = 0; (at = input_.find("\xf5PSCHNK", at + 1)) != std::string::npos;)
      starts_.push_back(at);
    ASSERT_EQ(starts_.size(), 5U) << "the header, three seconds and the end";
    starts_.push_back(input_.size());
  }

  // Not even by a tolerance that hides any move, and it is not blessed either.
  void ExpectRefused(const std::string& name, std::string_view bytes) {
    std::filesystem::remove(case_ / name);  // Or else some file systems wait for the disk.
    scratch_.Write("case/" + name, bytes);
    ASSERT_THAT(ErrorOf(VerifyCase(case_, {.tolerance = 100})), Mentions(name));
    if (name == "input.psrec") {
      ASSERT_THAT(ErrorOf(VerifyCase(case_, {.bless = true})), Mentions(name));
    }
  }

  // The frames of every chunk that lies wholly outside those bytes come back, bit for bit.
  void ExpectAllBut(std::size_t from, std::size_t to) const {
    std::vector<Frame> expected;
    for (std::size_t i = 0; i < frames_.size(); ++i) {
      const std::size_t chunk = 1 + i / kFramesInChunk;
      if (starts_[chunk + 1] <= from || starts_[chunk] >= to) expected.push_back(frames_[i]);
    }
    ASSERT_EQ(Bits(FramesOf(case_ / "input.psrec")), Bits(expected));
    ASSERT_THAT(Must(Inspect(case_ / "input.psrec")).losses,
                testing::ElementsAre(Mentions("input.psrec", "lost")));
  }

  std::string Chunk(std::size_t index) const {
    return input_.substr(starts_[index], starts_[index + 1] - starts_[index]);
  }

  static std::string Flipped(std::string bytes, std::size_t at) {
    bytes[at] = static_cast<char>(bytes[at] ^ (1 << (at % 8)));
    return bytes;
  }

  Scratch scratch_;
  Path case_ = scratch_ / "case";
  std::string input_;
  std::vector<Frame> frames_;
  std::vector<std::size_t> starts_;
};

using LongDamage = Damage;

TEST_F(LongDamage, AnInputCutAtAnyByteGivesItsWholeChunksAndNeverPasses) {
  for (std::size_t size = 0; size < input_.size() && !HasFailure(); ++size) {
    SCOPED_TRACE(size);
    ExpectRefused("input.psrec", input_.substr(0, size));
    if (size >= starts_[0]) ExpectAllBut(size, input_.size());
  }
}

TEST_F(LongDamage, AnInputWithABitOfAnyByteFlippedGivesItsOtherChunksAndNeverPasses) {
  for (std::size_t at = 0; at < input_.size() && !HasFailure(); ++at) {
    SCOPED_TRACE(at);
    ExpectRefused("input.psrec", Flipped(input_, at));
    if (at >= starts_[0]) ExpectAllBut(at, at + 1);
  }
}

TEST_F(Damage, AnInputWithSoundChunksMissingRepeatedOrSwappedNeverPasses) {
  for (const std::string_view order : {"1234", "0134", "011234", "02134", "012344"}) {
    SCOPED_TRACE(order);
    std::string bytes = input_.substr(0, starts_[0]);
    for (const char index : order) bytes += Chunk(index - '0');
    ExpectRefused("input.psrec", bytes);
  }
}

TEST_F(Damage, ABaselineThatIsCutOrFlippedNeverPasses) {
  const std::string baseline = Contents(case_ / "baseline.psbase");
  // From the end, which a comparison that had already matched every tick might not read.
  for (std::size_t back = 1; back <= baseline.size() && !HasFailure(); back += 1 + back / 30) {
    SCOPED_TRACE(back);
    ExpectRefused("baseline.psbase", baseline.substr(0, baseline.size() - back));
    ExpectRefused("baseline.psbase", Flipped(baseline, baseline.size() - back));
  }
}

}  // namespace
}  // namespace playspace::test
