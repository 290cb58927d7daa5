// Each of 0.1's commands, and the view that shows what it did.
#include "support.h"

namespace playspace::release_0_1 {
namespace {

TEST(Release01Commands, AHostAddsMovesAndRemovesActors) {
  Host host = Joined();
  host.Do(AddActor{"crate", {Shape::Kind::kBox, {1, 2, 1}}, {{3, 1, 0}}, "wood", 2, true});
  const Probe ray{.from = {{0, 1, 0}}, .move = {5, 0, 0}, .layers = 2};
  const ProbeHit hit = Must(host.world.Cast(ray)).value();
  EXPECT_NEAR(hit.distance, 2.5, 0.01);
  EXPECT_TRUE(Near(hit.normal, {-1, 0, 0}));
  EXPECT_EQ(hit.actor + " " + hit.tag, "crate wood");

  host.Do(MoveActor{"crate", {{4, 1, 0}}});
  EXPECT_TRUE(Near(host.world.ActorPose("crate").value().position, {4, 1, 0}));
  EXPECT_TRUE(
      Near(host.world.ActorPoseAt("crate", host.frame.time_ns).value().position, {4, 1, 0}));
  host.Do(RemoveActor{"crate"});
  EXPECT_FALSE(Must(host.world.Cast(ray)));
  host.Do(SeekMovers{5});
  EXPECT_NEAR(host.world.ActorPose("lift").value().position.y, 5.1, 0.03);
}

TEST(Release01Commands, PlayersJoinLeaveAndChangePawns) {
  Host host = Joined();
  host.Do(Join{1, Profile{}, "side"});
  EXPECT_EQ(host.world.Players(), (std::vector<int>{0, 1}));
  EXPECT_TRUE(Near(host.world.Player(1).value().feet, {-4, 0, 2}, 0.03));
  host.Do(Leave{1});
  EXPECT_FALSE(host.world.Player(1));
  host.Do(Possess{0, "spare"});
  EXPECT_EQ(host.Player().pawn, "spare");
  EXPECT_FALSE(host.world.Submit(Join{kMaxPlayers}).ok());
}

TEST(Release01Commands, AHostMovesThePlayer) {
  Host host = Joined();
  host.Do(Sit{0, "bench"}, 1);
  EXPECT_EQ(host.Player().mode, Mode::kSeated);
  host.Do(LeaveSeat{0}, 1);
  EXPECT_EQ(host.Player().mode, Mode::kWalking);
  host.Do(Teleport{0, {-10, 0, 5}, 90});
  EXPECT_TRUE(Near(host.world.PlayerAt(0, host.frame.time_ns).value().feet, {-10, 0, 5}, 0.03));

  host.Do(SetSetting{"pawn.walk_speed", 3});
  host.frame.hands[kLeft].stick_y = 1;
  host.Do(SetSpeedScale{0, 0.5}, 1);
  EXPECT_TRUE(Near(host.Player().body_velocity.linear, {-1.5, 0, 0}));
  host.Do(AllowLocomotion{0, Locomotion::kWalk, false}, 1);
  EXPECT_TRUE(Near(host.Player().body_velocity.linear, {0, 0, 0}));

  host.frame.hands[kLeft].stick_y = 0;
  host.Do(SetGravity{{0, -1, 0}});
  host.Do(Impulse{0, {0, 3, 0}}, 1);
  EXPECT_NEAR(host.Player().body_velocity.linear.y, 2, 0.05);
}

TEST(Release01Commands, APlayerChoosesFromTheMenuAndIsHurt) {
  Host host = Joined();
  host.Do(MenuChoice{0, MenuKey::kSpeed, 1.5});
  const MenuItem speed = host.world.Menu(0).at(7);
  EXPECT_EQ(speed.key, MenuKey::kSpeed);
  EXPECT_EQ(speed.value, 1.5);
  host.Do(Hurt{0, 30});
  EXPECT_EQ(host.Player().health, 70);
}

TEST(Release01Commands, AHostHandsOutItems) {
  Host host = Joined();
  host.Do(PutItem{"ball", "ball", {{0.2, 1.3, -0.3}}}, 0.02);
  EXPECT_EQ(host.world.WouldGrab(0, kRight).value().item, "ball");
  host.Do(GiveItem{0, kLeft, "ball", "body", true}, 1);
  EXPECT_EQ(host.Item("ball").components.at(0).hand, kLeft);
  EXPECT_TRUE(Near(host.world.ItemAt("ball", host.frame.time_ns).value().pose.position,
                   {-0.3, 1.3, -0.3}, 0.15));
  host.Do(RequestItem{"ball", "body", 0, kLeft});
  EXPECT_EQ(host.Raised(EventType::kItemAction).detail, "squeak");
  host.Do(RemoveItem{"ball"});
  host.Do(PutItem{.name = "clip", .kind = "magazine", .attached_to = "rifle", .point = "well"});
  EXPECT_EQ(host.Item("clip").parent, "rifle");
  EXPECT_EQ(host.world.Items(),
            (std::vector<std::string>{"clip", "heavy", "light", "pallet", "rifle"}));
}

TEST(Release01Commands, AHostReadsAStackAndAddsToIt) {
  Host host = Joined();
  host.Run(2);
  EXPECT_NEAR(host.world.Box("light").value().load, 25, 0.25);
  EXPECT_NEAR(host.world.Stack("pallet").value().mass, 27, 0.01);
  const CrushMesh mesh = host.world.BoxMesh("light").value();
  EXPECT_GE(mesh.vertices.size(), 8U);
  EXPECT_EQ(mesh.normals.size(), mesh.vertices.size());

  host.Do(Teleport{0, {-8.4, 0, -7.1}});
  host.frame.hands[kRight].pose.position = {0.2F, 0.3F, -0.7F};
  host.Run(0.5);
  Must(host.world.Submit(PutItem{"spare", "crisps", {{-8.2, 0.3, -7.8}}}));
  host.Do(GiveItem{0, kRight, "spare", "", true}, 0.5);
  const SnapPreview preview = host.world.WouldSnap("spare").value();
  EXPECT_EQ(preview.onto, "pallet");
  EXPECT_TRUE(Near(preview.pose.position, {-8.2, 0.25, -7.8}, 0.02));
}

TEST(Release01Commands, AHostCallsFunctionsThroughTheRouter) {
  Host host = Joined();
  const auto status = [&](const char* target, const char* function) {
    return host.world.Function(target, function).value().status;
  };
  host.Do(SetFlag{"power"});
  host.Do(CallFunction{"switch"});
  EXPECT_TRUE(status("lamp", "lit").on);

  host.Do(AddTarget{"reactor", "core", {{"vent", {.available = false}}}, true});
  EXPECT_TRUE(status("reactor", "vent") == (FunctionStatus{false, false}));
  host.Do(SetStatus{"reactor", "vent", std::nullopt, Wish::kFlip});
  EXPECT_TRUE(status("reactor", "vent") == (FunctionStatus{false, true}));
  host.Do(SetRemote{"panel", {Link::By::kNickname, "core", "vent"}});
  host.Do(CallFunction{"panel"});
  host.Do(AnswerCall{static_cast<int>(host.Raised(EventType::kRouterAsked).value), false, "hot"});
  EXPECT_NE(host.world.Remote("panel").value().refusal.find("hot"), std::string::npos);
  host.Do(RemoveTarget{"reactor"});
  EXPECT_FALSE(host.world.Function("reactor", "vent"));
}

TEST(Release01Commands, AHostDirectsASentryAndADrone) {
  Host host = Joined();
  host.Do(AimSentry{"watcher", 90}, 0.02);
  EXPECT_TRUE(Near(host.world.Sentry("watcher").value().gaze, {16, 0, -20}, 0.2));
  host.Do(FollowPlayer{"bee", 0, false});
  host.Do(MoveDrone{"bee", {5, 1.6, 5}});
  EXPECT_EQ(host.world.Drone("bee").value().mode, DroneMode::kIdle);
  EXPECT_TRUE(Near(host.world.Drone("bee").value().pose.position, {5, 1.6, 5}, 0.3));
}

TEST(Release01Commands, AHostTellsAStory) {
  Host host = Joined();
  host.Do(StartSequence{0, "greeting", 1});
  EXPECT_EQ(host.world.Line().value().subtitle, "Follow me.");
  host.Do(StopSequence{});
  EXPECT_FALSE(host.world.Line());

  host.Do(SetStat{0, "hydration", 10});
  host.Do(RequestAction{0, "drink"});
  EXPECT_EQ(host.world.Actions(0).value().state, "drinking");
  host.Do(FinishAction{0});
  EXPECT_EQ(host.world.Actions(0).value().stats.at(0).value, 10 + 25);
  host.Do(SetActionState{0, "torch_held"});
  EXPECT_EQ(host.world.Actions(0).value().state, "torch_held");

  host.Do(SetTimeOfDay{15});
  EXPECT_NEAR(host.world.Day().value().hours, 15, 0.01);
  host.Do(Teleport{0, {0, 0, 10.4}});
  host.Do(TakeRope{0, "rope"});
  EXPECT_EQ(host.world.Rope(0).mode, RopeMode::kClimbStart);
}

}  // namespace
}  // namespace playspace::release_0_1
