#include "stories.h"

namespace playspace {
namespace {

Script Sentry() {
  Script player;
  player.Stand(1.7).Wait(Seconds(2.2)).Stick(1, 0, Seconds(1.5)).Wait(Seconds(1.1));
  return player.Duck(0.9, Seconds(0.3)).Wait(Seconds(3.5));
}

Script Drone() {
  Script player(72);
  player.Stand(1.7).Wait(Seconds(6)).Stick(0, 1, Seconds(4)).Stick(1, 0, Seconds(2));
  return player.Stick(0, 1, Seconds(1.5)).Stick(-1, 0, Seconds(2)).Wait(Seconds(4));
}

Script Rope() {
  Script player;
  player.Stand(1.7).Stick(0, 1, Seconds(1.8)).Wait(Seconds(1));
  player.Stick(0, 1, Seconds(0.03))
      .Wait(Seconds(1.07))
      .Stick(0, -1, Seconds(0.2))
      .Wait(Seconds(0.8));
  return player.Stick(0, 1, Seconds(2.6)).Wait(Seconds(1));
}

Script Desert() {
  Script player;
  player.Stand(1.7)
      .Wait(Seconds(1))
      .Press(kLeft, kPrimary)
      .Wait(Seconds(2.2))
      .Press(kLeft, kPrimary);
  player.Stick(0, 1, Seconds(1))
      .Look(-90, -35, Seconds(0.5))
      .Press(kLeft, kStickClick)
      .Wait(Seconds(1.5));
  player.Look(0, 0, Seconds(0.5)).Press(kLeft, kSecondary).Stick(0, 1, Seconds(2));
  player.Press(kLeft, kSecondary)
      .Stick(0, 1, Seconds(1))
      .Press(kLeft, kSecondary)
      .Stick(0, 1, Seconds(3));
  return player.Press(kLeft, kSecondary).Wait(Seconds(1));
}

// The player walks along -Z at x = 2. The comments give z at the end of each stretch.
Script Showcase() {
  Script player;
  StackLightThenHeavy(player.Stand(1.7)).MoveHand(kRight, {0.125, 1, 0}, Seconds(0.5));
  player.Stick(1, 0, Seconds(1))
      .Press(kLeft, kPrimary)
      .Stick(0, 1, Seconds(1.5));  // -3, at the well
  player.Look(-90, -35, Seconds(0.6))
      .Press(kLeft, kStickClick)
      .Wait(Seconds(1.5))
      .Look(0, 0, Seconds(0.5));
  player.Stick(0, 1, Seconds(2))
      .Press(kLeft, kSecondary)
      .Stick(0, 1, Seconds(2));  // -11, at the gate
  player.PointHand(kRight, -90, 0)
      .MoveHand(kRight, {0.3, 1.2, 0}, Seconds(0.3))
      .MoveHand(kRight, {0.56, 1.2, 0}, Seconds(0.3));
  player.MoveHand(kRight, {0.125, 1, 0}, Seconds(0.3))
      .PointHand(kRight, 0, 0)
      .Press(kLeft, kSecondary)
      .Wait(Seconds(1));
  player.Stick(0, 1, Seconds(3.5))
      .Look(-60, 10, Seconds(1))
      .Wait(Seconds(3))
      .Look(0, 0, Seconds(0.4));                                               // -18, in the yard
  player.Stick(0, 1, Seconds(3)).Wait(Seconds(2.5)).Press(kLeft, kSecondary);  // -24, in the tunnel
  player.HoldStick(kLeft, 0, 1).Wait(Seconds(2.4)).Press(kRight, kPrimary);  // -28.8, up the steps
  player.Stick(0, 1, Seconds(6.2))
      .Wait(Seconds(1))
      .Stick(0, 1, Seconds(1.5));  // -36.2, up the rope
  ClimbHandOverHand(player)
      .MoveHand(kRight, {0.125, 1, 0}, Seconds(0.4))
      .MoveHand(kLeft, {-0.125, 1, 0}, Seconds(0.4));
  player.Press(kRight, kSecondary).Wait(Seconds(2)).SnapTurn(kLeft).Look(30, -10, Seconds(2));
  return player.SnapTurn(kRight).Look(0, 0, Seconds(2)).Wait(Seconds(1));
}

}  // namespace

std::map<std::string, Script> AgentAndNarrativeStories() {
  return {{"desert", Desert()},
          {"drone", Drone()},
          {"rope", Rope()},
          {"sentry", Sentry()},
          {"showcase", Showcase()}};
}

}  // namespace playspace
