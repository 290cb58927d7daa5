#include "stories.h"

namespace playspace {
namespace {

const Duration kStroke = Seconds(0.5);

Script& JumpOff(Script& player) {
  player.HoldStick(kLeft, 0, 1).Wait(Seconds(0.4)).Press(kRight, kPrimary);
  return player.Stick(0, 1, Seconds(0.6));
}

Script Gliding() {
  Script player;
  player.Stand(1.7)
      .MoveHand(kLeft, {-0.7, 1.4, 0}, kStroke)
      .MoveHand(kRight, {0.7, 1.4, 0}, kStroke);
  return JumpOff(player).Wait(Seconds(14));
}

Script Swimming() {
  Script player;
  JumpOff(player.Stand(1.7).MoveHands({0, 0.4, -0.4}, kStroke)).Wait(Seconds(4));
  for (int stroke = 0; stroke < 6; ++stroke) {
    player.Grip(kLeft, 1).Grip(kRight, 1).MoveHands({0, 0, 0.5}, kStroke);
    player.Grip(kLeft, 0).Grip(kRight, 0).MoveHands({0, 0, -0.5}, kStroke);
  }
  return player.Wait(Seconds(2));
}

Script GrapplingHook() {
  Script player;
  player.Stand(1.7)
      .MoveHand(kRight, {0, 1.5, -0.3}, kStroke)
      .PointHand(kRight, 0, 80)
      .Wait(kStroke);
  return player.Trigger(kRight, 1).Wait(Seconds(3)).Trigger(kRight, 0).Wait(Seconds(2));
}

Script Wind() {
  return Script().Stand(1.7).Wait(Seconds(1)).Press(kRight, kPrimary).Wait(Seconds(3));
}

}  // namespace

std::map<std::string, Script> RuleStories() {
  return {{"gliding", Gliding()},
          {"swimming", Swimming()},
          {"grappling_hook", GrapplingHook()},
          {"wind", Wind()}};
}

}  // namespace playspace
