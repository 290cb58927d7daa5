#include <fmt/format.h>

#include "support/files.h"
#include "support/items.h"
#include "support/random_play.h"

namespace playspace::test {
namespace {

// The hand takes the knob where it starts, 0.2 m above the hinge, by 0.6 s.
std::string Control(const std::string& travel) {
  return Floor() +
         "item_kinds { name: 'control' fixed: true components { name: 'base' } components { name: "
         "'knob' travel { " +
         travel + " } logics { name: 'knob' reach { radius: 0.05 position: [0, 0.2, 0] } " +
         Rule("RESTING PUBLIC GRIP_CLOSE MANIPULATE") + Rule("MANIPULATED USER GRIP_OPEN RELEASE") +
         "} } } items { name: 'it' kind: 'control' position: [0, 1, -0.5] }";
}
Script OnKnob() {
  return Standing()
      .MoveHand(kRight, {0, 1.2, -0.5}, Seconds(0.5))
      .Grip(kRight, 1)
      .Wait(Seconds(0.1));
}
ComponentView Knob(const std::string& travel, const Script& player) {
  return ItemRun(Control(travel), player).End("it").components[1];
}

TEST(Travel, ASlideAHingeAndABoxFollowTheHandWithinTheirLimits) {
  const Script pulled = OnKnob().MoveHand(kRight, {0.1, 1.2, -0.3}, Seconds(0.5));
  EXPECT_NEAR(Knob("slide: [0, 0, 0.5]", pulled).value, 0.4, 1e-6);
  EXPECT_EQ(Knob("slide: [0, 0, 0.1]", pulled).value, 1);
  EXPECT_EQ(Knob("slide: [0, 0, -0.1]", pulled).value, 0);
  EXPECT_NEAR(Knob("hinge: [1, 0, 0] angle: 90", pulled).value, 0.5, 1e-6);
  EXPECT_THAT(Knob("box: [0.4, 0, 0.1]", pulled).values, Near({0.25, 0, 1}, 1e-6));
}

TEST(Travel, AKnobIsTurnedByTheWrist) {
  Script player = OnKnob();
  for (int degrees = 1; degrees <= 60; ++degrees) player.PointHand(kRight, degrees, 0).Wait({});
  EXPECT_NEAR(Knob("hinge: [0, 1, 0] angle: 240", player).value, 0.25, 1e-5);
}

TEST(Travel, AShelfCarriesWhatLiesOnItAtAnySpeed) {
  const auto cube_after = [](const std::string& slide, const Vector3& hand, double seconds) {
    const std::string scene =
        Control("slide: " + slide + " } shapes { box: [0.6, 0.02, 0.6] position: [0, 0, -0.4]") +
        Thing("cube", "box: [0.05, 0.05, 0.05]", {0, 1.035, -0.9});
    return ItemRun(scene, OnKnob().MoveHand(kRight, hand, Seconds(seconds)).Wait(Seconds(1.5)))
        .Position("cube");
  };
  EXPECT_THAT(cube_after("[0, 0, 0.3]", {0, 1.2, -0.3}, 2), Near({0, 1.035, -0.7}, 3e-3));
  EXPECT_THAT(cube_after("[0, 0.4, 0]", {0, 1.6, -0.5}, 0.13), Near({0, 1.435, -0.9}, 3e-3));
}

TEST(Travel, AWheelTurnsMoreThanOnce) {
  Script player = OnKnob();
  for (int step = 1; step <= 54; ++step)
    player.MoveHand(kRight,
                    {-0.2 * Sin(Radians(10 * step)), 1 + 0.2 * Cos(Radians(10 * step)), -0.5}, {});
  EXPECT_NEAR(Knob("hinge: [0, 0, 1] angle: 720", player).value, 0.75, 1e-6);
}

TEST(Travel, LetGoItStaysOrGoesToADetentOrSpringsBack) {
  const Script player =
      OnKnob().MoveHand(kRight, {0, 1.2, -0.22}, Seconds(0.4)).Grip(kRight, 0).Wait(Seconds(1));
  EXPECT_NEAR(Knob("slide: [0, 0, 0.4]", player).value, 0.7, 1e-6);
  EXPECT_EQ(Knob("slide: [0, 0, 0.4] detents: 5", player).value, 0.75);
  const ItemRun sprung(Control("slide: [0, 0, 0.4] spring_to: 0 return_time: 1"), player);
  EXPECT_NEAR(sprung.At(1.5, "it").components[1].value, 0.2, 1e-6);
  EXPECT_EQ(sprung.End("it").components[1].value, 0);
  EXPECT_TRUE(sprung.End("it").asleep);
}

TEST(Travel, EachDetentThatIsPassedClicksOnce) {
  Script player = OnKnob().MoveHand(kRight, {0, 1.2, -0.3}, {});
  for (int i = 0; i < 10; ++i) player.MoveHand(kRight, {0, 1.2, i % 2 == 0 ? -0.298 : -0.302}, {});
  const auto value = [](double at) { return testing::Field(&Event::value, at); };
  EXPECT_THAT(
      ItemRun(Control("slide: [0, 0, 0.4] detents: 5"), player).Events(EventType::kItemDetent),
      testing::ElementsAre(value(0.25), value(0.5)));
}

// Each link has a plug at one end and a socket at the other.
std::string Links() {
  return "item_kinds { name: 'link' components { name: 'body' shapes { box: [0.2, 0.05, 0.05] } "
         "points { name: 'plug' male: 'x' position: [-0.1, 0, 0] } points { name: 'socket' female: "
         "'x' position: [0.1, 0, 0] reach: 1 } " +
         PlainLogic(Rule("RESTING PUBLIC REQUEST ATTACH") +
                    Rule("ATTACHED PUBLIC REQUEST DETACH")) +
         "} }"
         "items { name: 'a' kind: 'link' position: [3, 1, 0] } items { name: 'b' kind: 'link' "
         "attached_to: 'a' } items { name: 'c' kind: 'link' attached_to: 'b' }";
}

TEST(Attachment, AChainMovesAsOneAndACycleIsRefused) {
  const ItemRun run(Floor() + Links(), Standing().Wait(Seconds(2)));
  EXPECT_THAT(run.Position("c"), Near({3.4, 0.025, 0}, 1e-3));
  EXPECT_THAT(run.Refusals(), testing::ElementsAre("it would hang on itself"));
  EXPECT_EQ(run.End("a").parent, "");
}

TEST(Attachment, WhatIsDetachedKeepsItsChildrenAndItsSpeed) {
  Script script = Standing().Submit(PutItem{"a", "", {{3, 1, 0}}, {0, 0, 2}}).Wait({});
  const ItemRun run(Links(), script.Submit(RequestItem{"b"}).Wait(Seconds(0.5)), kWeightless);
  EXPECT_EQ(run.End("b").parent + run.End("c").parent, "b");
  EXPECT_THAT(run.End("c").velocity.linear, Near({0, 0, 2}, 1e-3));
}

using RealHands = CorpusTest;

// A closed booth, with a table at the height of the hands, and everything on it.
std::string Booth(double height) {
  std::string text = Contents(SourcePath("replays/rifle/scene.txtpb"));
  text = text.substr(text.find("item_kinds"), text.find("items { name") - text.find("item_kinds")) +
         Floor();
  text += Box({-1.5, height - 0.02, -1.5}, {1.5, height, -0.25}) + Box({-2, 2.5, -2}, {2, 2.51, 2});
  for (const double side : {-1.51, 1.5})
    text += Box({side, 0, -2}, {side + 0.01, 2.5, 2}) + Box({-2, 0, side}, {2, 2.5, side + 0.01});
  for (int i = 0; i < 4; ++i) {
    const double x = i * 0.3 - 0.45;
    text += fmt::format("items {{ name: 'r{}' kind: 'rifle' position: {} }}", i,
                        ListText({x, height, -0.45}));
    text += fmt::format("items {{ name: 'm{}' kind: 'magazine' position: {} }}", i,
                        ListText({x + 0.15, height + 0.06, -0.35}));
    text +=
        Thing(fmt::format("b{}", i), i % 2 == 0 ? "sphere: 0.04" : "cylinder: 0.03 height: 0.08",
              {x + 0.15, height + 0.04, -0.55});
  }
  return text;
}

TEST_F(RealHands, WithRandomGripsBreakNoRuleAndPutNothingThroughAWall) {
  Random random(3);
  int pickups = 0;
  const Scene scene = MakeScene(Booth(0.8), {"pawn.walk_speed=0.2", "pawn.grip_reach=0.5"});
  for (const std::string& name : Recordings()) {
    SCOPED_TRACE(name);
    std::vector<Input> inputs = InputsOf(Recording(name));
    inputs.resize(std::min<std::size_t>(inputs.size(), 3000));
    AddRandomControls(random, inputs);
    World world(scene);
    ASSERT_TRUE(Replay(inputs, world, [&] {
      ASSERT_THAT(world.CheckInvariants(), testing::IsEmpty()) << world.tick();
      std::array<int, 2> in_hand{};
      for (const std::string& item : world.Items()) {
        const ItemView view = world.Item(item).value();
        const Vector3& at = view.pose.position;
        // The rifle's origin is on its skin.
        ASSERT_TRUE(std::max(std::fabs(at.x), std::fabs(at.z)) < 1.55 && at.y > -0.05 &&
                    at.y < 2.55)
            << item << " at tick " << world.tick();
        for (const ComponentView& component : view.components) {
          ASSERT_TRUE(component.hand < 0 || ++in_hand.at(component.hand) == 1);
        }
        ASSERT_TRUE(view.parent.empty() || view.components[0].hand < 0);
      }
      for (const Event& event : world.events())
        pickups += event.type == EventType::kItemPickedUp ? 1 : 0;
    }));
    inputs.resize(std::min<std::size_t>(inputs.size(), 800));
    ExpectRewindsExactly(scene, inputs, 37);
  }
  EXPECT_GT(pickups, 10);
}

}  // namespace
}  // namespace playspace::test
