#include <cmath>

#include "support/files.h"
#include "support/watch.h"

namespace playspace::test {
namespace {

using testing::ElementsAre;

Scene RuledBy(std::function<Status(World&)> run, std::vector<RuleSetting> settings = {},
              const std::string& text = "", const Settings& sets = {}) {
  return Must(MakeScene(Floor() + text, sets).WithRules({std::move(run), std::move(settings)}));
}

// Counts the player's jumps, and announces each.
Status CountJumps(World& world) {
  for (const Event& event : world.events()) {
    if (event.type != EventType::kJumped) continue;
    const double jumps = world.Value("jumps").number + 1;
    static_cast<void>(world.Submit(SetValue{"jumps", jumps}));
    return world.Submit(RaiseEvent{.name = "jumped", .by_player = event.player, .value = jumps});
  }
  return {};
}

Script TwoJumps() {
  Script player = Standing().Wait(Seconds(0.2)).Press(kRight, kPrimary).Wait(Seconds(1));
  return player.Press(kRight, kPrimary).Wait(Seconds(1));
}

struct KeptInput : InputSink {
  void Write(const Input& input) override { inputs.push_back(input); }
  std::vector<Input> inputs;
};

std::vector<Input> Recorded(const Scene& scene, const Script& script) {
  const auto kept = std::make_shared<KeptInput>();
  World world(scene, kept);
  EXPECT_TRUE(Replay(script.inputs(), world));
  return kept->inputs;
}

TEST(Rules, ReadATicksEventsAndTheirCommandsApplyOnTheNext) {
  const Playthrough run = Play(RuledBy(CountJumps), TwoJumps().inputs());
  const std::vector<Event> jumps = run.Events(EventType::kJumped);
  const std::vector<Event> raised = run.Events(EventType::kGameEvent);
  ASSERT_EQ(raised.size(), 2);
  for (std::size_t i = 0; i < raised.size(); ++i) {
    EXPECT_EQ(raised[i].tick, jumps.at(i).tick + 1);
    EXPECT_EQ(raised[i].detail, "jumped");
    EXPECT_EQ(raised[i].value, i + 1);
  }
}

TEST(Rules, RunAfterEveryTickHoweverManyAnAdvanceHas) {
  const Scene scene = RuledBy([](World& world) {
    return world.Submit(SetValue{"n", world.Value("n").number + 1});
  });
  const auto kept = std::make_shared<KeptInput>();
  World live(scene, kept);
  for (int frame = 0; frame <= 10; ++frame) live.AdvanceTo(frame * std::int64_t{100'000'000});
  EXPECT_EQ(live.Value("n").number, 90);
  World replay(MakeScene(Floor()));
  ASSERT_TRUE(Replay(kept->inputs, replay));
  EXPECT_EQ(replay.Hash(), live.Hash());
}

TEST(Rules, TheirValuesAreHashedDiffedSavedAndRewound) {
  const Scene scene = RuledBy(CountJumps);
  ExpectRewindsExactly(scene, TwoJumps().inputs(), 7);
  World ruled(scene);
  World plain(MakeScene(Floor()));
  ASSERT_TRUE(Replay(TwoJumps().inputs(), ruled) && Replay(TwoJumps().inputs(), plain));
  EXPECT_NE(ruled.Hash(), plain.Hash());
  EXPECT_THAT(Diff(ruled.TakeSnapshot(), plain.TakeSnapshot()),
              testing::Contains(testing::Field(&FieldDifference::first, Mentions("jumps"))));
  const Scratch scratch;
  ASSERT_TRUE(ruled.Save(scratch / "game.pssave"));
  ASSERT_TRUE(plain.Load(scratch / "game.pssave"));
  EXPECT_EQ(plain.Value("jumps").number, 2);
}

TEST(Rules, AValueThatIsSetBackToZeroLeavesNoTrace) {
  const Script player = Standing().Submit(SetValue{"a", 1, {}, "text"}).Wait(Seconds(0.1));
  const Playthrough set = Play(Floor(), Script(player).Submit(SetValue{"a"}).Wait(Seconds(0.1)));
  EXPECT_EQ(set.hashes.back(), Play(Floor(), Standing().Wait(Seconds(0.2))).hashes.back());
}

// It holds the pawn up with one Impulse a tick, of just what gravity takes.
Status Hover(World& world) {
  return world.Submit(Impulse{0, {0, -world.Movement(0)->gravity.y * world.tick_seconds(), 0}});
}

TEST(Rules, AReplayWithoutThemHasTheirOldCommandsAndOneWithThemMakesThoseAfresh) {
  const std::string aloft = "spawns { position: [0, 50, 0] }";
  const Script player = Standing().Wait(Seconds(2));
  const Scene scene = RuledBy(Hover, {}, aloft);
  const std::vector<Input> recording = Recorded(scene, player);
  const std::vector<std::uint64_t> live = Play(scene, player.inputs()).hashes;
  EXPECT_EQ(Play(MakeScene(Floor() + aloft), recording).hashes, live);
  EXPECT_EQ(Play(scene, recording).hashes, live);

  const Settings lighter = {"gravity=0,-7,0"};
  const Scene changed = RuledBy(Hover, {}, aloft, lighter);
  EXPECT_EQ(Play(changed, recording).hashes, Play(changed, player.inputs()).hashes);
  EXPECT_NEAR(Play(changed, recording).End().feet.y, 50, 0.2);
  // The old impulses outdo the new gravity by 2.81 m/s².
  EXPECT_NEAR(Play(MakeScene(Floor() + aloft, lighter), recording).End().feet.y,
              50 + (kGravity - 7) * 2 * 2 / 2, 0.2);
}

TEST(Rules, AHostsOwnCommandsStayInAReplayWithThem) {
  const Scene scene = RuledBy(CountJumps);
  const Script player = TwoJumps().Submit(Teleport{0, {5, 0, 0}}).Wait(Seconds(0.1));
  EXPECT_THAT(Play(scene, Recorded(scene, player)).End().feet, Near({5, 0, 0}, 0.01));
}

TEST(Rules, AFlightOfThemIsACaseThatPassesWithThemAndWithout) {
  World world(RuledBy(CountJumps));
  world.KeepFlight(1.5);
  ASSERT_TRUE(Replay(TwoJumps().inputs(), world));
  const Scratch scratch;
  EXPECT_EQ(Must(SaveFlight(world.TakeFlight(), scratch / "bug")).hash, world.Hash());
  EXPECT_TRUE(Must(VerifyCase(scratch / "bug")).passed());
  EXPECT_TRUE(Must(VerifyCase(scratch / "bug", {.rules = {CountJumps}})).passed());
}

TEST(Rules, AFailedCaseNamesTheValueAndTheSettingThatDiffer) {
  const Rules refuel{[](World& world) {
                       return world.Submit(SetValue{"fuel", world.RuleSetting("tank")});
                     },
                     {{"tank", 3}}};
  const Scratch scratch;
  const Path session = scratch / "session.psrec";
  const auto recorder = Must(Recorder::Create(session));
  World world(RuledBy(refuel.run, refuel.settings), recorder);
  ASSERT_TRUE(Replay(Standing().Wait(Seconds(0.1)).inputs(), world) && recorder->Close());
  Must(NewCase(scratch / "case", session, session, {.rules = refuel}));
  const Verdict verdict =
      Must(VerifyCase(scratch / "case", {.settings = {"rules.tank=5"}, .rules = refuel}));
  ASSERT_TRUE(verdict.divergence);
  EXPECT_THAT(verdict.divergence->fields,
              ElementsAre(testing::FieldsAre("values[0 fuel].number", "3", "5")));
  EXPECT_THAT(verdict.divergence->scene,
              ElementsAre(testing::FieldsAre("rules[tank]", "(absent)", "5")));
}

TEST(Rules, DoNotTakeTheSettingUpOfACutForNewEvents) {
  const Rules count_joins{[](World& world) {
    const bool joined =
        std::ranges::count(world.events(), EventType::kPlayerJoined, &Event::type) > 0;
    return joined ? world.Submit(SetValue{"joins", world.Value("joins").number + 1}) : Status();
  }};
  const Scratch scratch;
  const Path session = scratch / "session.psrec";
  const auto recorder = Must(Recorder::Create(session));
  World world(RuledBy(count_joins.run), recorder);
  ASSERT_TRUE(Replay(TwoJumps().inputs(), world) && recorder->Close());
  Must(CutRecording(scratch / "cut", session, session, {.from = 1}, {.rules = count_joins}));
  EXPECT_TRUE(Must(VerifyCase(scratch / "cut")).passed());
  EXPECT_TRUE(
      Must(VerifyCase(scratch / "cut", {.rules = count_joins, .check_rules = true})).passed());
}

TEST(Rules, HaveSettingsThatASceneOrTheCommandLineChanges) {
  const auto run = [](World&) { return Status(); };
  const std::vector<RuleSetting> settings = {{"glide.drag", 6, 0, 10}};
  const std::string text = "rules { name: 'glide.drag' value: 2 }";
  EXPECT_EQ(World(RuledBy(run, settings)).RuleSetting("glide.drag"), 6);
  EXPECT_EQ(World(RuledBy(run, settings, text)).RuleSetting("glide.drag"), 2);
  EXPECT_EQ(World(RuledBy(run, settings, text, {"rules.glide.drag=3"})).RuleSetting("glide.drag"),
            3);
  const auto mistake = [&](const std::string& set) {
    return ErrorOf(MakeScene(Floor(), {set}).WithRules({run, settings}));
  };
  EXPECT_THAT(mistake("rules.glide.drag=11"), Mentions("glide.drag", "10"));
  EXPECT_THAT(mistake("rules.glide.darg=1"), Mentions("glide.darg", "glide.drag"));
}

std::vector<std::string> FailuresOf(std::function<Status(World&)> run) {
  World world(RuledBy(std::move(run)));
  world.Tick(0);
  EXPECT_EQ(world.tick(), 0);
  return world.CheckInvariants();
}

TEST(Rules, FailWithTheCauseAndLeaveTheWorldWhole) {
  EXPECT_THAT(FailuresOf([](World&) { return Status(Error{"no fuel"}); }),
              ElementsAre(Mentions("the rules failed: no fuel")));
  EXPECT_THAT(FailuresOf([](World&) -> Status { throw std::runtime_error("thrown"); }),
              ElementsAre(Mentions("thrown")));
  const auto ignoring = [](const std::function<void(World&)>& mistake) {
    return FailuresOf([&](World& world) {
      mistake(world);
      return Status();
    });
  };
  EXPECT_THAT(ignoring([](World& world) {
                static_cast<void>(world.Submit(SetValue{"x", NAN}));
              }),
              ElementsAre(Mentions("SetValue")));
  EXPECT_THAT(ignoring([](World& world) { world.AdvanceTo(100'000'000); }),
              ElementsAre(Mentions("AdvanceTo")));
  EXPECT_THAT(ignoring([](World& world) { static_cast<void>(world.Step({})); }),
              ElementsAre(Mentions("Step")));
  EXPECT_THAT(ignoring([](World& world) { world.RuleSetting("speed"); }),
              ElementsAre(Mentions("speed")));
}

TEST(Rules, SeeAPressThatIsShorterThanATick) {
  std::uint32_t pressed = 0;
  const Scene scene = RuledBy([&](World& world) {
    pressed |= world.Controls(0, kLeft)->pressed;
    return Status();
  });
  Play(scene, Script(1000)
                  .Stand(1.7)
                  .Wait(Seconds(0.103))
                  .Press(kLeft, kSecondary)
                  .Wait(Seconds(0.1))
                  .inputs());
  EXPECT_EQ(pressed, kSecondary);
}

TEST(PortableMath, AgreesWithTheStandardLibraryToRounding) {
  for (int step = -40; step <= 40; ++step) {
    const double x = step / 41.0;
    for (const auto& [ours, theirs] :
         std::vector<std::pair<double, double>>{{Sin(9 * x), std::sin(9 * x)},
                                                {Cos(9 * x), std::cos(9 * x)},
                                                {Tan(x), std::tan(x)},
                                                {Asin(x), std::asin(x)},
                                                {Acos(x), std::acos(x)},
                                                {Atan2(x, -0.3), std::atan2(x, -0.3)},
                                                {Exp(20 * x), std::exp(20 * x)},
                                                {Log(x + 1), std::log(x + 1)},
                                                {Pow(x + 1, 2.5), std::pow(x + 1, 2.5)}}) {
      EXPECT_NEAR(ours, theirs, 1e-13 * std::max(1.0, std::fabs(theirs))) << x;
    }
  }
}

TEST(PortableMath, RandomNumbersAreEvenlySpreadAndDependOnTheSeed) {
  std::array<int, 10> tenths{};
  for (int index = 0; index < 10'000; ++index)
    ++tenths.at(static_cast<std::size_t>(RandomAt(7, index) * 10));
  // Four standard deviations of a binomial count.
  EXPECT_THAT(tenths, testing::Each(testing::AllOf(testing::Gt(880), testing::Lt(1120))));
  EXPECT_NE(RandomAt(7, 1), RandomAt(8, 1));
  EXPECT_NE(RandomAt(7, 1), RandomAt(8, 0));
}

}  // namespace
}  // namespace playspace::test
