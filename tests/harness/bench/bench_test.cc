#include <nlohmann/json.hpp>

#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::FieldsAre;

class Bench : public testing::Test {
 protected:
  static constexpr int kTicks = 100;

  // Each frame is followed by an advance that runs one tick.
  void SetUp() override {
    scratch_.Write("floor.txtpb", Floor());
    const auto recorder = Must(Recorder::Create(scratch_ / "in.psrec"));
    for (std::int64_t tick = 0; tick < kTicks; ++tick) {
      const std::int64_t time_ns = (tick * 1'000'000'000 + 45) / 90;
      recorder->Write(Frame{time_ns});
      recorder->Write(Advance{time_ns, true});
    }
    ASSERT_TRUE(recorder->Close());
  }

  // Every reading of the clock in that tick takes so many microseconds. Play 0 is the warm-up, the
  // odd ones are timed, and the rest share out the systems.
  Result<Benchmark> Time(const std::function<int(int play, int tick)>& us,
                         BenchOptions options = {.passes = 3}) const {
    int advances = -1;
    std::int64_t now_ns = 0;
    options.progress = [&](double /*share*/) { ++advances; };
    options.clock = [&] {
      return now_ns += std::int64_t{1000} * us(advances / kTicks, advances % kTicks);
    };
    return BenchRecording(scratch_ / "floor.txtpb", scratch_ / "in.psrec", options);
  }
  static auto Steadily(int us) {
    return [us](int /*play*/, int /*tick*/) { return us; };
  }
  Exit Type(const std::string& arguments) const {
    return RunProgram("playspace", "bench " + arguments, scratch_.path());
  }

  Scratch scratch_;
};

TEST_F(Bench, GivesTheFiguresOfTheTicksAndNamesTheSlowest) {
  const Benchmark bench = Must(Time([](int /*play*/, int tick) { return (tick + 50) % 100 + 1; }));
  EXPECT_EQ(bench.ticks, kTicks);
  EXPECT_THAT((std::array{bench.mean_us, bench.median_us, bench.p99_us, bench.worst_us}),
              ElementsAre(50.5, 50, 99, 100));
  EXPECT_DOUBLE_EQ(bench.times_real_time, 1e6 / 90 / 50.5);
  ASSERT_EQ(bench.slowest.size(), 5U);
  // The pawn is charged twice in a tick.
  EXPECT_THAT(bench.slowest[0], FieldsAre(49, 100, "pawn"));
  EXPECT_THAT(bench.slowest[4], FieldsAre(45, 96, "pawn"));
  double all = 0;
  for (const SystemShare& system : bench.systems) all += system.share;
  EXPECT_NEAR(all, 1, 1e-12);
  EXPECT_THAT(bench.systems, testing::Contains(FieldsAre("bodies", 0)));
  EXPECT_EQ(bench.allocations, std::nullopt);
}

TEST_F(Bench, LeavesOutInterruptionsAndTheWarmUp) {
  const Benchmark bench = Must(Time([](int play, int tick) {
    return play == 0 ? 1 : tick == play ? 510 : 10;
  }));
  EXPECT_EQ(bench.mean_us, 10);
  EXPECT_EQ(bench.worst_us, 10);
  EXPECT_EQ(bench.mean_noise_us, 0);
}

TEST_F(Bench, PlaysAShortCaseMoreOften) {
  EXPECT_EQ(Must(Time(Steadily(100'000), {})).passes, 3);
  EXPECT_GT(Must(Time(Steadily(100), {})).passes, 10);
  EXPECT_THAT(ErrorOf(Time(Steadily(0))), Mentions("too coarse"));
}

TEST_F(Bench, IsSlowerOnlyBeyondBothTheThresholdAndTheNoise) {
  const Path old = scratch_.Write("old.json", BenchJson(Must(Time(Steadily(100)))));
  const auto passes = [&](const auto& us, double threshold = 10) {
    return Must(Time(us, {.passes = 3, .against = old, .threshold_percent = threshold})).passed();
  };
  EXPECT_TRUE(passes(Steadily(50)));
  EXPECT_TRUE(passes(Steadily(110)));
  EXPECT_FALSE(passes(Steadily(111)));
  EXPECT_TRUE(passes(Steadily(111), 20));
  EXPECT_TRUE(passes([](int play, int /*tick*/) { return play == 1 ? 130 : 161; }));
  EXPECT_FALSE(passes([](int play, int /*tick*/) { return play == 1 ? 130 : 159; }));
  // The mean hardly shows two bad ticks.
  EXPECT_FALSE(passes([](int /*play*/, int tick) { return tick < 2 ? 200 : 100; }));

  scratch_.Write("old.json", BenchJson(Must(Time([](int play, int) { return 90 + 10 * play; }))));
  EXPECT_TRUE(passes(Steadily(119)));
  EXPECT_FALSE(passes(Steadily(121)));
}

TEST_F(Bench, SaysWhenTheSceneHasChanged) {
  const Path old = scratch_.Write("old.json", BenchJson(Must(Time(Steadily(1)))));
  BenchOptions options{.passes = 3, .against = old};
  EXPECT_THAT(Must(Time(Steadily(1), options)).notes, testing::IsEmpty());
  options.scene.settings = {"pawn.walk_speed=3"};
  EXPECT_THAT(Must(Time(Steadily(1), options)).notes, ElementsAre(Mentions("have changed")));
}

TEST_F(Bench, TracesEachTickWithItsSystemsInside) {
  Must(Time(Steadily(2), {.passes = 3, .trace_events = scratch_ / "trace.json"}));
  const json trace = json::parse(Contents(scratch_ / "trace.json"));
  int ticks = 0;
  double tick_end = 0;
  double system_end = 0;
  for (const json& slice : trace["traceEvents"]) {
    if (slice["ph"] != "X") continue;
    EXPECT_EQ(slice["ts"], system_end);
    const double end = system_end + slice["dur"].get<double>();
    if (slice["name"] == "tick") {
      EXPECT_EQ(std::exchange(tick_end, end), system_end);
      EXPECT_EQ(slice["args"]["tick"], ticks++);
    } else {
      system_end = end;
    }
  }
  EXPECT_EQ(ticks, kTicks);
  EXPECT_GT(tick_end, 2 * kTicks);
}

TEST_F(Bench, TheCommandPrintsComparesAndExits) {
  const std::string walk = Word(SourcePath("replays/walk")) + " --passes 3 ";
  EXPECT_THAT(Type(walk + "--trace-events t.json"),
              FieldsAre(0, Mentions("99th percentile", "times real time", "allocations   0 in",
                                    "pawn", "#tick=", "wrote t.json")));
  json old = json::parse(Type(walk + "--json").output);
  EXPECT_GT(old["mean_us"], 0);
  EXPECT_EQ(old["allocations"], 0);
  old["mean_us"] = old["p99_us"] = 1e9;
  scratch_.Write("old.json", old.dump());
  EXPECT_THAT(Type(walk + "--against old.json"), FieldsAre(0, Mentions(": ok")));
  EXPECT_THAT(Type("floor.txtpb in.psrec --against old.json"),
              FieldsAre(2, Mentions("old.json: is of another case")));
  // Any tick is slower than none, unless the machine is so busy that the noise is larger still.
  scratch_.Write("budget.json", R"({"mean_us": 0, "p99_us": 0})");
  const Exit exit = Type(walk + "--against budget.json --json");
  const json now = json::parse(exit.output);
  const bool slower = now["mean_us"] > now["mean_noise_us"] || now["p99_us"] > now["p99_noise_us"];
  EXPECT_EQ(exit.status, slower ? 1 : 0);
  EXPECT_EQ(now["passed"], !slower);
}

TEST_F(Bench, RefusesBadInputAndLeavesNoFile) {
  const std::vector<std::pair<std::string, std::string>> old_files = {
      {"", "old.json:1: is not valid JSON"},
      {"{\n\"mean_us\": 1,\n\"p99", "old.json:3: is not valid JSON"},
      {std::string(9999, '['), "old.json:1: is nested"},
      {"[1]", "old.json: \"mean_us\" must be a number"},
      {R"({"mean_us": 1e999})", "old.json: has a number that is too large"},
      {R"({"mean_us": 1, "p99_us": "2"})", "\"p99_us\" must be a number"},
      {R"({"mean_us": 1, "p99_us": 2, "p99_noise_us": -1})", "\"p99_noise_us\" must be a number"},
      {R"({"mean_us": 1, "p99_us": 2, "input_hash": "12x"})", "\"input_hash\" must be 16"}};
  const std::string run = "floor.txtpb in.psrec --trace-events t.json ";
  for (const auto& [text, error] : old_files) {
    scratch_.Write("old.json", text);
    EXPECT_THAT(Type(run + "--against old.json"), FieldsAre(2, Mentions(error)));
  }
  scratch_.Write("empty.csv", "time\n");
  const std::vector<std::pair<std::string, std::string>> usages = {
      {run + "--against missing.json", "missing.json"},
      {run + "--against ''", "needs a file"},
      {run + "--passes 0", "from 3 to 1000"},
      {run + "--threshold 5", "--against"},
      {run + "--against old.json --threshold nan", "threshold"},
      {"floor.txtpb empty.csv --trace-events t.json", "empty.csv"},
      {"floor.txtpb in.psrec --trace-events in.psrec", "is also an input"},
      {"floor.txtpb in.psrec --trace-events old.json --against old.json", "is also an input"}};
  for (const auto& [arguments, error] : usages)
    EXPECT_THAT(Type(arguments), FieldsAre(2, Mentions(error))) << arguments;
  EXPECT_THAT(scratch_.Names(),
              testing::UnorderedElementsAre("floor.txtpb", "in.psrec", "old.json", "empty.csv"));
}

}  // namespace
}  // namespace playspace::test
