#include <fmt/format.h>

#include "support/items.h"

namespace playspace::test {
namespace {

Script Hanging(double seconds) { return Standing().Wait(Seconds(seconds)); }

// A ball of 2 kg and 2 cm radius, 1 m from the point 5, 3, 0, and that far round from straight
// down.
std::string Pendulum(double degrees, const std::string& joint) {
  return Floor() +
         Thing("bob", "sphere: 0.02", {5 + Sin(Radians(degrees)), 3 - Cos(Radians(degrees)), 0}, "",
               "mass: 2") +
         "joints { name: 'pivot' item: 'bob' position: [5, 3, 0] " + joint + " }";
}

// The mean time between crossings of a value, from above to below.
double PeriodOf(const ItemRun& run, const std::string& item, double Vector3::*axis, double middle) {
  std::vector<double> times;
  const std::vector<ItemView>& ticks = run.items.at(item);
  for (std::size_t i = 1; i < ticks.size(); ++i) {
    const double before = ticks[i - 1].pose.position.*axis - middle;
    const double now = ticks[i].pose.position.*axis - middle;
    if (before > 0 && now <= 0)
      times.push_back((static_cast<double>(i) + now / (before - now)) / run.scene.tick_rate());
  }
  return times.size() < 2 ? 0
                          : (times.back() - times.front()) / static_cast<double>(times.size() - 1);
}

TEST(Joints, APendulumHasItsPeriodAndKeepsItsSwing) {
  const double swing = Radians(20);
  const double period =
      2 * kPi * std::sqrt((1 + 0.4 * 0.02 * 0.02) / kGravity) * (1 + swing * swing / 16);
  for (const char* joint : {"type: HINGE axis: [0, 0, 1]", "type: BALL"}) {
    for (const char* rate : {"tick_rate=30", "tick_rate=90", "tick_rate=240"}) {
      const ItemRun run(Pendulum(20, joint), Hanging(10), {rate});
      EXPECT_NEAR(PeriodOf(run, "bob", &Vector3::x, 5), period, 0.002) << joint << rate;
      double widest = 0;
      for (const ItemView& tick : std::span(run.items.at("bob")).last(3 * run.scene.tick_rate())) {
        widest = std::max(widest, tick.pose.position.x - 5);
        ASSERT_NEAR(Distance(tick.pose.position, {5, 3, 0}), 1, 1e-4);
      }
      EXPECT_NEAR(widest, Sin(swing), 0.02 * Sin(swing)) << joint << rate;
    }
  }
}

TEST(Joints, LimitsStopAHingeASliderAndABall) {
  const ItemRun hinge(Pendulum(90, "axis: [0, 0, 1] min: -30 max: 10"), Hanging(2));
  EXPECT_NEAR(hinge.world.Joint("pivot").value().value, -30, 0.1);
  EXPECT_THAT(hinge.Position("bob"), Near({5 + Sin(Radians(60)), 2.5, 0}, 2e-3));
  EXPECT_TRUE(hinge.End("bob").asleep);
  const ItemRun ball(Pendulum(90, "type: BALL axis: [1, 0, 0] max: 30"), Hanging(2));
  EXPECT_THAT(ball.Position("bob"), Near({5 + Sin(Radians(60)), 2.5, 0}, 2e-3));

  const ItemRun slider(Pendulum(0, "type: SLIDER axis: [0.6, -0.8, 0] max: 1.5"), Hanging(2));
  const double time = 0.5 + kTick;
  const double slid = 0.8 * kGravity * time * time / 2;
  EXPECT_THAT(slider.At(0.5, "bob").pose.position, Near({5 + 0.6 * slid, 2 - 0.8 * slid, 0}, 5e-3));
  EXPECT_NEAR(slider.world.Joint("pivot").value().value, 1.5, 1e-3);
}

TEST(Joints, FrictionHoldsUpToItsForce) {
  const double weight = 2 * kGravity;
  for (const char* joint : {"axis: [0, 0, 1]", "type: BALL", "type: SLIDER"}) {
    const auto fall = [&](double friction) {
      return 3 -
             ItemRun(Pendulum(90, fmt::format("{} friction: {}", joint, friction)), Hanging(0.2))
                 .Position("bob")
                 .y;
    };
    EXPECT_NEAR(fall(1.02 * weight), 0, 1e-3) << joint;
    EXPECT_NEAR(fall(weight / 2), kGravity / 2 * (0.2 + kTick) * (0.2 + kTick) / 2, 3e-3) << joint;
  }
}

TEST(Joints, ASpringHasItsPeriodAndADamperBringsItToItsSag) {
  const std::string spring = "type: SLIDER spring: 200 ";
  const double sag = 2 * kGravity / 200;
  EXPECT_NEAR(PeriodOf(ItemRun(Pendulum(0, spring), Hanging(5)), "bob", &Vector3::y, 2 - sag),
              2 * kPi * std::sqrt(2 / 200.0), 0.002);
  EXPECT_NEAR(
      ItemRun(Pendulum(0, spring + "damping: 40 spring_to: 0.3"), Hanging(3)).Position("bob").y,
      2.3 - sag, 1e-3);
}

TEST(Joints, OneBreaksPastItsForceOrTorqueAndTheHostCanMendIt) {
  const double weight = 2 * kGravity;
  const auto held = [&](const std::string& limit, double value) {
    return ItemRun(Pendulum(90, fmt::format("type: FIXED {}: {}", limit, value)), Hanging(1));
  };
  for (const char* limit : {"break_force", "break_torque"}) {
    const ItemRun strong = held(limit, 1.1 * weight);
    EXPECT_THAT(strong.Position("bob"), Near({6, 3, 0}, 1e-3));
    EXPECT_THAT(strong.world.Joint("pivot").value().force, Near({0, weight, 0}, 0.01));
    const ItemRun weak = held(limit, 0.9 * weight);
    EXPECT_THAT(weak.Events(EventType::kJointBroken),
                testing::ElementsAre(testing::Field(&Event::actor, "pivot")));
    EXPECT_NEAR(weak.Position("bob").y, 0.02, 1e-3);
  }
  const ItemRun mended(Pendulum(90, "type: FIXED"), Hanging(1)
                                                        .Submit(SetJoint{"pivot", true})
                                                        .Wait(Seconds(0.3))
                                                        .Submit(SetJoint{"pivot", false})
                                                        .Wait(Seconds(1)));
  EXPECT_LT(mended.At(1.3, "bob").pose.position.y, 2.6);
  EXPECT_THAT(mended.Position("bob"), Near({6, 3, 0}, 1e-3));
}

TEST(Joints, AMendedOneClosesFromAfarBeforeItSleeps) {
  const ItemRun run(Pendulum(90, "type: FIXED"), Hanging(0.1)
                                                     .Submit(SetJoint{"pivot", true})
                                                     .Submit(ItemImpulse{"bob", {10, 0, 0}})
                                                     .Wait(Seconds(4))
                                                     .Submit(SetJoint{"pivot", false})
                                                     .Wait(Seconds(8)));
  EXPECT_GT(run.At(4, "bob").pose.position.x, 10);
  EXPECT_THAT(run.Position("bob"), Near({6, 3, 0}, 1e-3));
  EXPECT_TRUE(run.End("bob").asleep);
}

std::string Chain() {
  std::vector<Vector3> places;
  std::string joints;
  for (int i = 0; i < 20; ++i) {
    places.push_back({3.05 + 0.1 * i, 4, 0});
    joints += fmt::format(
        "joints {{ name: 'j{0}' type: BALL item: 'link{0}' {1} position: [{2}, 4, 0] damping: 0.02 "
        "}}",
        i, i > 0 ? fmt::format("to: 'link{}'", i - 1) : "", 3 + 0.1 * i);
  }
  return Floor() + Boxes("link", {0.1, 0.03, 0.03}, places, "mass: 0.2") + joints +
         Thing("lamp", "sphere: 0.1", {5.1, 4, 0}, "", "mass: 10") +
         "joints { name: 'hook' type: BALL item: 'lamp' to: 'link19' position: [5, 4, 0] }";
}

TEST(Joints, AChainOfTwentySwingsAHeavyLampWithoutStretchingAndRewindsExactly) {
  const ItemRun run(Chain(), Hanging(4));
  for (const ItemView& tick : run.items.at("lamp"))
    ASSERT_LT(Distance(tick.pose.position, {3, 4, 0}), 2.1 * 1.02);
  ExpectRewindsExactly(MakeScene(Chain()), Hanging(1).inputs(), 23);
}

TEST(Joints, OneOnAFixedItemGoesAlongWithItsMoverAndEndsWithEitherItem) {
  const std::string scene =
      Floor() +
      "actors { name: 'crane' box: [0.1, 0.1, 0.1] position: [5, 4, 0] path { keys {} keys { time: "
      "4 "
      "position: [5, 8, 0] } repeat: ONCE } } item_kinds { name: 'eye' fixed: true components { "
      "name: 'eye' } } "
      "items { name: 'eye' kind: 'eye' actor: 'crane' }" +
      Thing("bob", "sphere: 0.1", {5, 3, 0}) +
      "joints { name: 'rod' type: BALL item: 'bob' to: 'eye' position: [5, 4, 0] }";
  const ItemRun run(scene, Hanging(2).Submit(RemoveItem{"eye"}).Wait(Seconds(2)));
  EXPECT_THAT(run.At(2, "bob").pose.position, Near({5, 5, 0}, 1e-3));
  EXPECT_NEAR(run.Position("bob").y, 0.1, 1e-3);
  EXPECT_TRUE(run.world.Joint("rod").value().broken);
}

TEST(Joints, AMistakeNamesItsField) {
  for (const auto& [joint, message] : std::vector<std::pair<std::string, std::string>>{
           {"to: 'bop'", "joints[0].to: there is no item \"bop\""},
           {"to: 'wall' } actors { name: 'wall' box: [1, 1, 1]", "\"wall\" is an actor"},
           {"axis: [0, 0, 0]", "joints[0].axis: is all zeros"},
           {"min: 10", "joints[0].min: is measured from where the item starts"},
           {"max: 200", "joints[0].max: is an angle within 180"},
           {"type: FIXED spring: 1", "a FIXED joint does not move"}}) {
    const Result<Scene> scene = Scene::Parse(Pendulum(0, joint));
    ASSERT_FALSE(scene) << joint;
    EXPECT_THAT(scene.error().message, testing::HasSubstr(message));
  }
}

}  // namespace
}  // namespace playspace::test
