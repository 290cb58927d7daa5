// A case that names what is not there, or checks what could not fail, is an error and not a pass.
#include <regex>

#include "harness/cases/case_names.h"
#include "harness/cases/event_fields.h"
#include "harness/cases/play.h"
#include "harness/compare/event_text.h"
#include "playspace/suite.h"
#include "simulation/system/event_log.h"
#include "simulation/world/internals.h"
#include "support/files.h"
#include "support/items.h"
#include "support/play.h"

namespace playspace::test {
namespace {

class FalsePass : public testing::Test {
 protected:
  // The player walks 2 m in a second. Then the host adds a wall and a second ball.
  void SetUp() override {
    scratch_.Write("scene.txtpb", Floor("tag: 'gravel'") + "spawns {}" +
                                      Thing("ball", "sphere: 0.1", {5, 0.1, 0}) +
                                      "seats { name: 'stool' position: [9, 0, 0] }"
                                      "drones { name: 'buddy' position: [0, 2, 1] }");
    ASSERT_TRUE(Standing()
                    .Stick(0, 1, Seconds(1))
                    .Submit(AddActor{"gate", {}, {{9, 0, 9}}, "iron"})
                    .Submit(PutItem{"spare", "ball", {{7, 0.1, 0}}})
                    .Wait(Seconds(1))
                    .Save(scratch_ / "in.psrec"));
    Must(NewCase(case_, scratch_ / "scene.txtpb", scratch_ / "in.psrec"));
    text_ = Contents(case_ / "case.txtpb");
  }

  // The error, or else "passed" or "failed" and the notes.
  std::string Outcome(const std::string& lines) const {
    scratch_.Write("case/case.txtpb", lines + "\n" + text_);
    const Result<Verdict> verdict = VerifyCase(case_);
    if (!verdict) return verdict.error().message;
    std::string text = verdict->passed() ? "passed" : "failed";
    for (const std::string& note : verdict->run.notes) text += "; " + note;
    return text;
  }
  std::string Never(const std::string& filters) const {
    return Outcome("expect { count: 0 " + filters + " }");
  }

  Scratch scratch_;
  Path case_ = scratch_ / "case";
  std::string text_;
};

TEST_F(FalsePass, AFilterThatNoEventCouldMatchIsRefusedWithTheNearestThatOneCould) {
  for (const auto& [filters, cause] : std::vector<std::pair<std::string, std::string>>{
           {"event: 'pawn.landed' actor: 'flor'", "did you mean \"floor\""},
           {"event: 'pawn.footstep' tag: 'Gravel'", "did you mean \"gravel\""},
           {"event: 'pawn.contact' actor: 'gait'", "did you mean \"gate\""},
           {"event: 'item.pickup' actor: 'floor'", "did you mean \"ball\""},
           {"event: 'item.impact' other: 'flour'", "did you mean \"floor\""},
           {"event: 'pawn.mode_changed' detail: 'FALLING'", "did you mean \"falling\""},
           {"event: 'pawn.sat' detail: 'stoll'", "did you mean \"stool\""},
           {"event: 'item.refused' detail: 'is emtpy'", "did you mean \"empty\""},
           {"event: 'pawn.jumped' player: 1", "player 1 never joins; did you mean player 0"},
           {"event: 'pawn.landed' actor: 'floor' tag: 'iron'", "has the tag \"gravel\""},
           {"event: 'item.impact' actor: 'ball' other: 'ball'", "cannot hit itself"},
           {"event: 'item.impact' other: 'floor' detail: 'item'", "it is \"actor\""},
           {"event: 'pawn.turned' actor: 'floor'", "pawn.turned never has one"},
           {"event: 'pawn.landed' detail: 'hard'", "never has \"hard\""},
           {"event: 'pawn.landed' other: 'floor'", "pawn.landed never has one"},
           {"event: 'actor.removed' player: 0", "actor.removed never has one"}}) {
    EXPECT_THAT(Never(filters), Mentions("case.txtpb:1: expect[0].", cause)) << filters;
  }
}

TEST_F(FalsePass, ANameIsValidIfTheSceneOrACommandHasItThoughNoEventDoes) {
  for (const char* filters :
       {"event: 'pawn.contact' actor: 'gate' tag: 'iron' player: 0",
        "event: 'item.pickup' actor: 'spare'", "event: 'pawn.landed' actor: 'ball'",
        "event: 'pawn.mode_changed' detail: 'fall'", "event: 'item.impact' other: 'player0'",
        "event: 'item.refused' detail: 'no rule for held'"}) {
    EXPECT_EQ(Never(filters), "passed") << filters;
  }
}

TEST_F(FalsePass, SoIsEveryOtherNameAndPlayerInACase) {
  for (const auto& [lines, cause] : std::vector<std::pair<std::string, std::string>>{
           {"start { holds { item: 'bal' } }", "did you mean \"ball\""},
           {"start { holds { item: 'ball' component: 'lid' } }", "no component \"lid\""},
           {"start { holds { hand: RIGHT } }", "needs an item"},
           {"start { seat: 'stoll' }", "did you mean \"stool\""},
           {"start { feet: [0, 0, 0] rope: 'vine' }", "no rope \"vine\""},
           {"start { player: 3 feet: [0, 0, 0] }", "player 3 never joins"},
           {"expect { item: 'spar' place { min: [0, 0, 0] } }", "did you mean \"spare\""},
           {"expect { drone: 'budy' place { min: [0, 0, 0] } }", "did you mean \"buddy\""},
           {"expect { player: 2 comfort { peak_rotation: 1 } }", "player 2 never joins"},
           {"expect { player: 2 invariants: true }", "player 2 never joins"},
           {"expect { feet { min: [0, 1, 0] max: [1, 0, 1] } }", "min is above its max"},
           {"expect { can_leave { min: [9, 0, 0] max: [1, 1, 1] } }", "min is above its max"},
           {"expect { head { min: [-inf, -inf, -inf] } }", "holds everything"},
           {"expect { item: 'ball' stack { interlock { min: 0 max: 1 } } }", "cannot fail"},
           {"expect { event: 'pawn.jumped' at_least: 2 at_most: 1 }", "at_least is above"}}) {
    EXPECT_THAT(Outcome(lines), Mentions("case.txtpb:1: ", cause)) << lines;
  }
}

TEST_F(FalsePass, WhatWasCheckedOnlyInPartPassesWithANote) {
  EXPECT_THAT(Never("event: 'pawn.jumped' from: 1 to: 60"), Mentions("passed; ", "past the end"));
  EXPECT_THAT(Never("event: 'sentry.hit'"), Mentions("passed; ", "nothing that could raise"));
  EXPECT_THAT(Never("event: 'command.refused' detail: 'no actor'"),
              Mentions("passed; ", "spelling"));
  EXPECT_THAT(Outcome("expect { can_leave { min: [20, -1, 0] max: [21, 1, 1] } }"),
              Mentions("passed; ", "never entered"));
  EXPECT_EQ(Outcome("expect { can_leave { min: [-1, -1, -1.5] max: [1, 1, -1] } }"), "passed");
  EXPECT_THAT(Outcome("start { holds { item: 'ball' } holds { item: 'ball' } }"),
              Mentions("holds[1]", "already holds"));
  EXPECT_THAT(Outcome("settings: ['pawn.walk_speed=3', 'pawn.walk_speed=2']"),
              Mentions("passed; ", "a second time"));
}

TEST_F(FalsePass, NamesAreCheckedInAnAnchoredRunToo) {
  scratch_.Write("case/case.txtpb", text_ + "expect { event: 'pawn.landed' actor: 'flor' }");
  EXPECT_THAT(ErrorOf(VerifyCase(case_, {.anchor = 1})), Mentions("did you mean \"floor\""));
}

TEST_F(FalsePass, ACaseThatHasLostItsFileIsAnErrorAndTheOthersGoOn) {
  std::filesystem::copy(case_, scratch_ / "other");
  std::filesystem::rename(case_ / "case.txtpb", case_ / "Case.txtpb.txt");
  scratch_.Write("kept/baseline.psbase", Contents(case_ / "baseline.psbase"));
  const auto outcomes = [&] { return Must(VerifyCases({scratch_.path()})); };
  ASSERT_EQ(outcomes().size(), 2);
  EXPECT_THAT(outcomes()[0].account, Mentions("no case.txtpb", "Case.txtpb.txt"));
  EXPECT_EQ(outcomes()[1].outcome, CaseResult::Outcome::kPassed);
  std::filesystem::remove(case_ / "Case.txtpb.txt");
  EXPECT_EQ(outcomes()[0].outcome, CaseResult::Outcome::kError);
}

TEST_F(FalsePass, AToleranceHoldsForDrones) {
  const auto within = [&](double metres) {
    return Must(VerifyCase(case_, {{"drones[0].position=0,2,1.5"}, metres}));
  };
  EXPECT_TRUE(within(0.6).passed());
  ASSERT_FALSE(within(0.4).passed());
  EXPECT_EQ(within(0.4).divergence->fields.at(0).field, "drones[0].position");
}

TEST_F(FalsePass, EveryReasonForRefusingAnItemIsKnown) {
  const std::regex reason(R"re((return|refusal =) [^;]*?"([a-z]* [a-z ]*|blocked)")re");
  int reasons = 0;
  for (const char* file : {"permission.cc", "attachment.cc", "coordinator.cc"}) {
    const std::string code = Contents(SourcePath("src/simulation/items") / file);
    for (std::sregex_iterator found(code.begin(), code.end(), reason), end; found != end; ++found) {
      EXPECT_EQ(Never("event: 'item.refused' detail: '" + found->str(2) + "'"), "passed");
      ++reasons;
    }
  }
  EXPECT_GT(reasons, 10);
}

// A valid filter must never be refused, whether or not its event comes.
TEST(EventFields, AreListedForEveryType) {
  for (const std::string_view name : EventNames())
    EXPECT_TRUE(FieldsOf(EventTypeNamed(std::string(name)).value())) << name;
}

TEST(EventFields, AllowWhateverTheReplaysRaise) {
  for (const Path& folder : Must(FindCases(SourcePath("replays")))) {
    Case played = Must(LoadCase(folder));
    const std::vector<Input> inputs = InputsOf(played.input);
    World world(Must(Scene::Load(played.scene, played.options)));
    played.message.Clear();
    std::set<std::string> seen;
    std::vector<Event> spawns;
    const auto after_tick = [&] {
      for (const Event& event : world.events()) {
        if (event.type == EventType::kSpawned) spawns.push_back(event);
        schema::Expectation filter;
        filter.set_event(std::string(Name(event.type)));
        filter.set_actor(event.actor);
        filter.set_tag(event.tag);
        filter.set_detail(event.detail);
        filter.set_other(event.other);
        EXPECT_TRUE(event.player < 0 || FieldsOf(event.type)->has_player) << Name(event.type);
        if (seen.insert(filter.SerializeAsString()).second) *played.message.add_expect() = filter;
      }
    };
    for (const Input& input : inputs) ASSERT_TRUE(Feed(world, input, after_tick));
    CaseNameCheck check(played, Internals::Of(world));
    for (const Input& input : inputs) check.Add(input);
    check.AfterTick(spawns);
    EXPECT_EQ(ErrorOf(check.Finish()), "no error") << folder;
  }
}

}  // namespace
}  // namespace playspace::test
