#include <gmock/gmock.h>

#include "simulation/base/limits.h"
#include "simulation/input/timeline.h"

namespace playspace::test {
namespace {

constexpr std::int64_t kMs = 1'000'000;

Frame At(std::int64_t ms, float x, std::uint32_t buttons = 0) {
  Frame frame{.time_ns = ms * kMs, .head = {Tracking::kTracked, {x, 1.7F, 0}}};
  frame.hands[kRight].buttons = buttons;
  return frame;
}

Resampler With(std::initializer_list<Frame> frames) {
  Resampler resampler;
  for (const Frame& frame : frames) resampler.Push(frame);
  return resampler;
}

TEST(Resampler, InterpolatesPosesAndHoldsButtons) {
  Resampler resampler = With({At(0, 0, kPrimary), At(100, 0.5F)});
  resampler.SampleAt(0);
  const Sample sample = resampler.SampleAt(25 * kMs);
  EXPECT_EQ(sample.head.pose.position.x(), 0.125);
  EXPECT_EQ(sample.hands[kRight].held, kPrimary);
  EXPECT_EQ(sample.hands[kRight].pressed, 0U);
}

TEST(Resampler, NeverGuessesPastTheNewestFrame) {
  Resampler resampler = With({At(0, 0), At(100, 0.5F)});
  EXPECT_EQ(resampler.SampleAt(200 * kMs).head.pose.position.x(), 0.5);
  EXPECT_FALSE(resampler.SampleAt(351 * kMs).head.valid());
}

TEST(Resampler, KeepsAPressAndAFlickThatAreShorterThanATick) {
  Frame flick = At(2, 0, kPrimary);
  flick.hands[kRight].stick_x = -1;
  flick.hands[kRight].trigger = 1;
  Resampler resampler = With({At(0, 0), flick, At(4, 0)});
  const HandSample hand = resampler.SampleAt(11 * kMs).hands[kRight];
  EXPECT_EQ(hand.pressed, kPrimary);
  EXPECT_EQ(hand.stick.x(), -1);
  EXPECT_EQ(hand.trigger, 1);
  EXPECT_EQ(resampler.SampleAt(22 * kMs).hands[kRight].held, 0U);
}

TEST(Resampler, OfRepeatedTimesTheLastPoseWinsAndNoPressIsLost) {
  const Sample sample = With({At(0, 0.01F, kPrimary), At(0, 0.02F), At(0, 0.03125F)}).SampleAt(0);
  EXPECT_EQ(sample.head.pose.position.x(), 0.03125);
  EXPECT_EQ(sample.hands[kRight].pressed, kPrimary);
}

TEST(Timeline, ReportsEveryFrameThatItDrops) {
  Timeline timeline;
  for (std::size_t i = 0; i < kMaxQueuedFrames + 2; ++i) timeline.Push(At(10, 0));
  timeline.Push(At(9, 0));
  timeline.Push({.player = 16});
  timeline.Push({.time_ns = std::numeric_limits<std::int64_t>::min()});
  EventLog log;
  timeline.ReportDrops(log);
  std::map<std::string, double> dropped;
  for (const Event& event : log.events()) dropped[event.detail] = event.value;
  EXPECT_EQ(dropped,
            (std::map<std::string, double>{
                {"from the past", 1}, {"queue full", 2}, {"player or time out of range", 2}}));
}

// The ticks up to a time, with the gap before each.
std::vector<std::pair<std::int64_t, std::int64_t>> TicksOf(std::initializer_list<Frame> frames,
                                                           std::int64_t until_ms) {
  Timeline timeline;
  for (const Frame& frame : frames) timeline.Push(frame);
  std::vector<std::pair<std::int64_t, std::int64_t>> ticks;
  while (const std::optional<DueTick> due = timeline.Due(std::ssize(ticks), 10, until_ms * kMs)) {
    ticks.emplace_back(due->time_ns / kMs, due->skipped_ns / kMs);
    timeline.players[0].SampleAt(due->time_ns);
  }
  return ticks;
}

TEST(Timeline, SkipsOnlyAGapOverAQuarterOfASecond) {
  using Ticks = std::vector<std::pair<std::int64_t, std::int64_t>>;
  EXPECT_EQ(TicksOf({At(50, 0), At(300, 0)}, 350), (Ticks{{50, 0}, {150, 0}, {250, 0}, {350, 0}}));
  EXPECT_EQ(TicksOf({At(50, 0), At(301, 0)}, 401), (Ticks{{50, 0}, {301, 251}, {401, 0}}));
  constexpr std::int64_t kYear = 31'536'000'000;
  EXPECT_EQ(TicksOf({At(0, 0), At(kYear, 0)}, kYear), (Ticks{{0, 0}, {kYear, kYear}}));
}

TEST(EventLog, SaysHowManyItHadNoRoomFor) {
  EventLog log;
  for (std::size_t i = 0; i < kMaxEvents + 3; ++i) log.Add(EventType::kFootstep);
  EXPECT_EQ(log.events().back().type, EventType::kEventsDropped);
  EXPECT_EQ(log.events().back().value, 3);
}

}  // namespace
}  // namespace playspace::test
