#include "stories.h"

namespace playspace {
namespace {

constexpr double kEyes = 1.7;

// At 72 Hz, so that most ticks fall between two frames.
Script Walk() {
  Script player(72);
  player.Stand(kEyes).Step({1, 0, 0}, Seconds(1)).Duck(1.1, Seconds(0.5)).Duck(kEyes, Seconds(0.5));
  player.Stick(0, 1, Seconds(1)).SnapTurn(kRight).Stick(0, 1, Seconds(3));
  player.SnapTurn(kLeft).Step({0, 0, -0.5}, Seconds(1)).Look(90, -20, Seconds(0.5));
  player.Submit(AddActor{"crate", {.size = {1, 1, 1}}, {{0, 0.5, -4.5}}}).Stick(0, 1, Seconds(2.5));
  player.Submit(RemoveActor{"crate"}).Stick(0, 1, Seconds(0.5));
  return player.Wait(Seconds(0.5));
}

Script Stairs() {
  Script player;
  player.Stand(kEyes).Stick(0, 1, Seconds(2)).Wait(Seconds(0.5)).Stick(0, -1, Seconds(2));
  return player.Wait(Seconds(0.5)).Stick(0.6, 0.8, Seconds(2.5)).Wait(Seconds(0.5));
}

Script Slopes() {
  Script player(120);
  player.Stand(kEyes).Stick(0, 1, Seconds(1.5)).Wait(Seconds(1)).Stick(0, 1, Seconds(4.5));
  return player.Stick(0, 1, Seconds(2)).Wait(Seconds(0.5));
}

Script Lean() {
  Script player;
  player.Stand(kEyes).Duck(1.3, Seconds(0.5)).LeanForward(0.4, Seconds(1)).Wait(Seconds(0.5));
  player.SnapTurn(kLeft).SnapTurn(kRight).Stick(0, 1, Seconds(0.5));
  return player.LeanForward(0.6, Seconds(1)).Wait(Seconds(0.5));
}

Script Crouch() {
  Script player;
  player.Stand(kEyes).Stick(0, 1, Seconds(1.5)).Wait(Seconds(0.5));
  return player.Stick(0, 1, Seconds(4)).Wait(Seconds(0.5));
}

Script Edge() {
  Script player;
  player.Stand(kEyes).Stick(0, 1, Seconds(2)).Stick(0.6, 0.8, Seconds(1));
  player.LeanForward(0.4, Seconds(0.5)).LeanForward(-0.4, Seconds(0.5));
  return player.HoldStick(kLeft, 0, 1)
      .Press(kRight, kPrimary)
      .Stick(0, 1, Seconds(1))
      .Wait(Seconds(1));
}

Script Jump() {
  Script player;
  player.Stand(kEyes).Press(kRight, kPrimary).Wait(Seconds(1));
  player.Duck(1.45, Seconds(0.3))
      .Step({0, 0.5, 0}, Seconds(0.25))
      .Step({0, -0.25, 0}, Seconds(0.25));
  player.Wait(Seconds(1)).Duck(0.9, Seconds(0.5)).Duck(kEyes, Seconds(0.35)).Wait(Seconds(0.5));
  player.HoldStick(kLeft, 0, 1).Wait(Seconds(0.9)).Press(kRight, kPrimary);
  return player.Stick(0, 1, Seconds(1)).Wait(Seconds(0.5));
}

Script Platform() {
  Script player;
  player.Stand(kEyes).Wait(Seconds(3)).Stick(0, 1, Seconds(1.5));
  return player.Wait(Seconds(4));
}

Script Planet() { return Script().Stand(kEyes).Stick(0, 1, Seconds(8)).Wait(Seconds(0.5)); }

Script TeleportAcross() {
  Script player;
  player.Stand(kEyes).PointHand(kRight, 0, -45).Wait(Seconds(0.2));
  player.HoldStick(kRight, 0, 1).Wait(Seconds(0.3)).HoldStick(kRight, 0, 0).Wait(Seconds(0.5));
  player.PointHand(kRight, 0, 0).HoldStick(kRight, 0, 1).Wait(Seconds(0.3));
  player.HoldStick(kRight, 0, 0).Wait(Seconds(0.5));
  player.PointHand(kRight, 0, 30).HoldStick(kRight, 0, 1).Wait(Seconds(0.2));
  return player.HoldStick(kRight, 1, 0)
      .Wait(Seconds(0.2))
      .HoldStick(kRight, 0, 0)
      .Wait(Seconds(0.5));
}

Script ZeroG() {
  Script player;
  player.Stand(kEyes).MoveHand(kRight, {0.125, 1.2, 0.4}, Seconds(0.5)).Wait(Seconds(0.25));
  player.MoveHand(kRight, {0.125, 1.2, 0.7}, Seconds(0.2))
      .MoveHand(kRight, {0.125, 1, 0}, Seconds(0.3));
  player.Wait(Seconds(3)).HoldStick(kRight, 0, -1).Wait(Seconds(1)).HoldStick(kRight, 0, 0);
  return player.Wait(Seconds(1.5));
}

Script Seat() {
  Script player;
  player.Stand(kEyes).Wait(Seconds(0.5)).Press(kRight, kSecondary).Wait(Seconds(1));
  player.LeanForward(0.8, Seconds(1)).SnapTurn(kLeft).SnapTurn(kLeft).SnapTurn(kLeft);
  player.Submit(MenuChoice{.key = MenuKey::kRecenter}).Stick(0, 1, Seconds(2.5));
  return player.Press(kRight, kSecondary).Wait(Seconds(0.5));
}

Script Climb() {
  Script player;
  return ClimbHandOverHand(player.Stand(kEyes).Wait(Seconds(0.25)));
}

Script Players() {
  Script second(60, 1);
  second.Sleep(Seconds(1)).Edit([](Frame& frame) { frame.head.position[1] = 1.55F; });
  second.Wait(Seconds(1.5))
      .Stick(1, 0, Seconds(1))
      .Submit(Possess{1, "robot"})
      .Stick(0, 1, Seconds(1));
  Script first;
  first.Stand(kEyes).Stick(0, 1, Seconds(1)).Submit(MenuChoice{0, MenuKey::kSmoothTurn, 1});
  first.HoldStick(kRight, 1, 0).Wait(Seconds(1)).HoldStick(kRight, 0, 0);
  first.Submit(SetSetting{"pawn.walk_speed", 1}).Stick(0, 1, Seconds(2));
  return first.Submit(Leave{0}).Wait({}).With(second);
}

}  // namespace

Script& ClimbHandOverHand(Script& player) {
  for (int pull = 0; pull < 4; ++pull) {
    const Side side = pull % 2 == 0 ? kLeft : kRight;
    const double x = side == kLeft ? -0.2 : 0.2;
    player.MoveHand(side, {x, 1.8, -0.33}, Seconds(0.4)).Grip(side, 1).Wait(Seconds(0.1));
    player.Grip(side == kLeft ? kRight : kLeft, 0).MoveHand(side, {x, 1.3, -0.33}, Seconds(0.5));
  }
  return player.Wait(Seconds(1.5)).Grip(kRight, 0).Wait(Seconds(0.5));
}

std::map<std::string, Script> Stories() {
  std::map<std::string, Script> stories = {{"walk", Walk()},     {"stairs", Stairs()},
                                           {"slopes", Slopes()}, {"lean", Lean()},
                                           {"crouch", Crouch()}, {"edge", Edge()},
                                           {"jump", Jump()},     {"platform", Platform()},
                                           {"planet", Planet()}, {"teleport", TeleportAcross()},
                                           {"zero-g", ZeroG()},  {"seat", Seat()},
                                           {"climb", Climb()},   {"players", Players()}};
  stories.merge(ItemStories());
  stories.merge(WarehouseStories());
  stories.merge(AgentAndNarrativeStories());
  stories.merge(InteractionStories());
  return stories;
}

}  // namespace playspace
