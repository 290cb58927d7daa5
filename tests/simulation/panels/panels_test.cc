#include "support/hands.h"
#include "support/items.h"
#include "support/watch.h"

namespace playspace::test {
namespace {

using testing::ElementsAre;
using Pointing = Watch<std::optional<PointerView>>;

const Duration kInstant = Seconds(0.1);

std::string PanelAt(double z, const std::string& name = "menu") {
  return fmt::format("panels {{ name: '{}' position: [0, 1.4, {}] width: 1 height: 0.5 }}", name,
                     z);
}

// The right hand is at a quarter of the panel's width from its right, and 0.3 of its height down.
Script AimingAhead() {
  Script player = Standing().PointHand(kLeft, 90, 0).PointHand(kRight, -90, 0);
  return player.MoveHand(kRight, {0.25, 1.5, -0.2}, Seconds(0.3))
      .PointHand(kRight, 0, 0)
      .Wait(kInstant);
}

Pointing Use(const std::string& scene, const Script& player) {
  return {MakeScene(Floor() + scene), player.inputs(),
          [](const World& world) { return world.Pointer(0, kRight); }};
}

std::vector<std::string> PanelEvents(const Pointing& run) {
  std::vector<std::string> names;
  for (const Event& event : run.events) {
    const std::string_view name = Name(event.type);
    if (name.starts_with("panel."))
      names.push_back(std::string(name.substr(6)) + " " + event.detail);
  }
  return names;
}

TEST(Panels, APointerEntersClicksAndLeavesWithItsPlace) {
  Script player = AimingAhead().Trigger(kRight, 1).Wait(kInstant).Trigger(kRight, 0).Wait(kInstant);
  const Pointing run = Use(PanelAt(-3), player.PointHand(kRight, -90, 0).Wait(kInstant));
  EXPECT_THAT(PanelEvents(run),
              ElementsAre("enter pointer", "press pointer", "release pointer", "leave pointer"));
  const Event click = run.Events(EventType::kPanelRelease).at(0);
  EXPECT_EQ(click.value, 1);
  EXPECT_NEAR(click.panel_x, 0.75, 1e-4);
  EXPECT_NEAR(click.panel_y, 0.3, 1e-4);
  EXPECT_THAT(run.At(0.45)->point, Near({0.25, 1.5, -3}));
  EXPECT_TRUE(run.At(0.45)->pressed);
  EXPECT_FALSE(run.ticks.back());
}

TEST(Panels, APressThatIsDraggedOffIsNoClick) {
  Script player = AimingAhead().Trigger(kRight, 1).Wait(kInstant);
  player.MoveHand(kRight, {0.7, 1.5, -0.2}, Seconds(0.3)).Trigger(kRight, 0).Wait(kInstant);
  const Event release = Use(PanelAt(-3), player).Events(EventType::kPanelRelease).at(0);
  EXPECT_EQ(release.value, 0);
  EXPECT_NEAR(release.panel_x, 1.2, 1e-4);
}

TEST(Panels, ATriggerThatWasAlreadyDownPressesNothing) {
  Script player = Standing().PointHand(kLeft, 90, 0).PointHand(kRight, -90, 0).Trigger(kRight, 1);
  player.MoveHand(kRight, {0.25, 1.5, -0.2}, Seconds(0.3)).PointHand(kRight, 0, 0).Wait(kInstant);
  EXPECT_THAT(PanelEvents(Use(PanelAt(-3), player)), ElementsAre("enter pointer"));
}

TEST(Panels, TheNearestIsPointedAtAndNoneThroughAWallOrOutOfReach) {
  EXPECT_EQ(Use(PanelAt(-3, "far") + PanelAt(-2, "near"), AimingAhead()).ticks.back()->panel,
            "near");
  EXPECT_FALSE(Use(PanelAt(-3) + WallAt(-1), AimingAhead()).ticks.back());
  EXPECT_FALSE(Use(PanelAt(-11), AimingAhead()).ticks.back());
  EXPECT_TRUE(Use(PanelAt(-3) + WallAt(-3), AimingAhead()).ticks.back());
}

TEST(Panels, AFingertipPressesOnceHoweverFastOrShakyItIs) {
  for (const double seconds : {0.03, 1.0}) {
    Script player = AimingAhead().MoveHand(kRight, {0.25, 1.5, -0.55}, Seconds(seconds));
    for (int shake = 0; shake < 6; ++shake)
      player.MoveHands({0, 0, shake % 2 == 0 ? 0.002 : -0.002}, Seconds(0.03));
    player.MoveHand(kRight, {0.25, 1.5, -0.2}, Seconds(seconds)).Wait(kInstant);
    const Pointing run = Use(PanelAt(-0.6), player);
    ASSERT_THAT(run.Details(EventType::kPanelPress), ElementsAre("fingertip")) << seconds;
    EXPECT_NEAR(run.Events(EventType::kPanelPress)[0].panel_x, 0.75, 1e-4);
    EXPECT_EQ(run.Events(EventType::kPanelRelease).at(0).value, 1);
  }
}

TEST(Panels, AHandThatIsLostOrWhosePlayerDiesReleasesWithNoClick) {
  Script lost = AimingAhead().Trigger(kRight, 1).Wait(kInstant);
  Script dead = lost;
  for (Script player : {LoseHand(lost), dead.Submit(Hurt{0, 1000})}) {
    const Pointing run = Use(PanelAt(-3), player.Wait(kInstant));
    EXPECT_EQ(run.Events(EventType::kPanelRelease).at(0).value, 0);
    EXPECT_EQ(PanelEvents(run).back(), "leave pointer");
  }
}

TEST(Panels, AMistakeInOneIsNamed) {
  EXPECT_THAT(MistakeIn(PanelAt(-1) + PanelAt(-2)), testing::HasSubstr("menu"));
  EXPECT_THAT(MistakeIn("panels { name: 'a' actor: 'flor' }"), testing::HasSubstr("floor"));
}

}  // namespace
}  // namespace playspace::test
