#include "stories.h"

namespace playspace {
namespace {

const Duration kReach = Seconds(0.5);
const Duration kPause = Seconds(0.3);

Script Holster() {
  Script player;
  player.Stand(1.7).MoveHand(kRight, {0.3, 1.2, -0.3}, kReach).PointHand(kRight, 0, 0).Wait(kPause);
  player.Grip(kRight, 1).Wait(Seconds(1.5));
  player.MoveHand(kRight, {0.25, 0.95, 0.05}, kReach).Wait(kPause).Grip(kRight, 0).Wait(kPause);
  player.MoveHand(kRight, {0.4, 1.2, -0.3}, kPause).Stick(1, 0, Seconds(1)).Wait(kReach);
  player.MoveHand(kRight, {0.25, 0.95, 0.05}, kReach).Grip(kRight, 1).Wait(kPause);
  player.MoveHand(kRight, {0.3, 1.3, -0.5}, kReach).Wait(kPause).Grip(kRight, 0);
  return player.MoveHand(kRight, {0.3, 1, 0}, kReach).Wait(kReach);
}

Script Panel() {
  Script player;
  player.Stand(1.7).PointHand(kLeft, 90, 0).PointHand(kRight, -90, 0);
  player.MoveHand(kRight, {0.2, 1.5, -0.2}, kReach).PointHand(kRight, 0, 0).Wait(kPause);
  player.Trigger(kRight, 1).Wait(kPause).Trigger(kRight, 0).Wait(kPause);
  player.PointHand(kRight, -90, 0).Wait(kPause).Step({0, 0, -0.6}, Seconds(1));
  player.MoveHand(kLeft, {-0.2, 1.3, -0.8}, kReach).PointHand(kLeft, 0, 0).Wait(kPause);
  player.MoveHand(kLeft, {-0.2, 1.3, -1.13}, kReach).Wait(kPause);
  return player.MoveHand(kLeft, {-0.2, 1.3, -0.8}, kReach).PointHand(kLeft, 90, 0).Wait(kPause);
}

// Swings the arms against each other at 1.2 m/s.
Script& SwingArms(Script& player, int swings) {
  for (int frame = 0; frame < swings * 30; ++frame) {
    const float step = (frame / 30 % 2 == 0 ? 1.2F : -1.2F) / 90;
    player.Edit([&](Frame& next) {
      next.hands[kLeft].pose.position[2] -= step;
      next.hands[kRight].pose.position[2] += step;
    });
    player.Wait(Seconds(1.0 / 90));
  }
  return player;
}

Script Gaits() {
  Script player;
  player.Stand(1.7).Wait(kPause).HoldStick(kLeft, 0, 1).Wait(Seconds(1)).Press(kLeft, kStickClick);
  player.Wait(Seconds(1)).HoldStick(kLeft, 0, 0).Wait(Seconds(1));
  SwingArms(player, 6).Wait(Seconds(1.5));
  player.MoveHand(kRight, {0.2, 1.3, -0.6}, kReach).Wait(kPause).Grip(kRight, 1).Wait(kPause);
  player.MoveHand(kRight, {0.2, 1.3, -0.1}, kReach).Wait(kPause);
  return player.Grip(kRight, 0).Wait(Seconds(1));
}

}  // namespace

std::map<std::string, Script> InteractionStories() {
  return {{"holster", Holster()}, {"panel", Panel()}, {"gaits", Gaits()}};
}

}  // namespace playspace
