#include "stories.h"

namespace playspace {
namespace {

const Duration kMove = Seconds(0.5);
const Duration kMoment = Seconds(0.1);

// Reaches from above, so that the hand knocks nothing over on its way.
Script& PickUp(Script& player, Side side, const Vector3& at) {
  player.MoveHand(side, {at.x, at.y + 0.3, at.z + 0.2}, Seconds(0.3))
      .MoveHand(side, at, Seconds(0.5));
  return player.Grip(side, 1).Wait(Seconds(0.2));
}

Script& PullTrigger(Script& player, Side side) {
  return player.Trigger(side, 1).Wait(kMoment).Trigger(side, 0).Wait(kMoment);
}

Script Rifle() {
  Script player;
  PickUp(player.Stand(1.7), kRight, {0.2, 1.03, -0.5})
      .MoveHand(kRight, {0.2, 1.3, -0.3}, kMove)
      .Wait(kMove);
  PullTrigger(player, kRight);
  PickUp(player, kLeft, {-0.3, 1.07, -0.45}).MoveHand(kLeft, {0.2, 1.2, -0.45}, kMove);
  player.MoveHand(kLeft, {0.2, 1.4, -0.45}, kMove).Grip(kLeft, 0).Wait(Seconds(0.8));
  player.Grip(kLeft, 1)
      .Wait(kMoment)
      .MoveHand(kLeft, {0.2, 1.4, -0.35}, Seconds(0.4))
      .Grip(kLeft, 0)
      .Wait(kMove);
  player.MoveHand(kLeft, {0.2, 1.3, -0.65}, kMove).Grip(kLeft, 1).Wait(kMove);
  PullTrigger(player.MoveHand(kLeft, {0.05, 1.45, -0.6}, kMove), kRight).Wait(Seconds(0.3));
  player.Grip(kLeft, 0).MoveHand(kLeft, {-0.1, 1.3, -0.3}, kMove).Wait(Seconds(1));
  player.MoveHand(kLeft, {0.15, 1.3, -0.3}, kMove).Grip(kLeft, 1).Wait(kMoment).Grip(kRight, 0);
  PullTrigger(player.MoveHand(kRight, {0.3, 1.1, 0}, kMove), kLeft)
      .Press(kLeft, kSecondary)
      .Wait(kMove);
  player.MoveHand(kLeft, {-0.3, 1, -0.55}, kMove).Wait(kMove).Grip(kLeft, 0);
  player.MoveHand(kLeft, {-0.3, 1.3, -0.2}, kMove).Wait(Seconds(1.5));

  Script other(90, 1);
  other.Stand(1.6)
      .Wait(Seconds(8.5))
      .MoveHand(kLeft, {-0.35, 1.3, -0.3}, kMove)
      .Grip(kLeft, 1)
      .Wait(Seconds(0.3));
  other.Grip(kLeft, 0).MoveHand(kLeft, {-0.1, 1, 0}, kMove).Wait(Seconds(4.8));
  return player.With(other);
}

Script Sticky() {
  Script player;
  PickUp(player.Stand(1.7), kRight, {0.2, 1.12, -0.45}).MoveHand(kRight, {0.2, 1.3, -0.3}, kMove);
  PullTrigger(player.Grip(kRight, 0).Wait(Seconds(0.3)), kRight)
      .Stick(0, -1, Seconds(1))
      .Wait(Seconds(1.1));
  return player.Grip(kRight, 1).Wait(kMove).Grip(kRight, 0).Wait(Seconds(2.5));
}

Script Throw() {
  Script player(72);
  PickUp(player.Stand(1.7), kRight, {0.4, 1.06, 0})
      .MoveHand(kRight, {0.4, 1.6, 0.4}, kMove)
      .Wait(kMove);
  player.MoveHand(kRight, {0.4, 1.6, -0.6}, Seconds(0.125)).Grip(kRight, 0);
  return player.MoveHand(kRight, {0.4, 1.5, -0.7}, kMoment).Wait(Seconds(3));
}

Script Lever() {
  Script player;
  player.Stand(1.7).MoveHand(kRight, {0, 1.3, -0.6}, kMove).Grip(kRight, 1).Wait(Seconds(0.2));
  player.MoveHand(kRight, {0, 1.246, -0.428}, kMove).Grip(kRight, 0).Wait(kMove);
  player.Grip(kRight, 1).Wait(kMoment).MoveHand(kRight, {0, 1.1, -0.3}, Seconds(0.3));
  player.MoveHand(kRight, {0, 0.97, -0.28}, Seconds(0.3))
      .Grip(kRight, 0)
      .MoveHand(kRight, {0.125, 1, 0}, kMove);
  return player.Stick(1, 0, Seconds(0.3)).Wait(Seconds(1)).Stick(0, 1, Seconds(2.5));
}

Script Airlock() {
  Script player;
  const auto press = [&](double height) -> Script& {
    player.MoveHand(kRight, {0.3, height, 0}, Seconds(0.3))
        .MoveHand(kRight, {0.56, height, 0}, Seconds(0.3));
    return player.MoveHand(kRight, {0.3, height, 0}, Seconds(0.2));
  };
  player.Stand(1.7).PointHand(kRight, -90, 0);
  press(1.2).Wait(Seconds(1)).Stick(0, 1, Seconds(1));
  press(1.4).Wait(kMove);
  press(1.2).Wait(Seconds(1.2));
  return press(1.4).Wait(Seconds(1)).Stick(0, 1, Seconds(1.5));
}

Script Door() {
  Script player;
  player.Stand(1.7).Stick(0, 1, Seconds(1.5)).Stick(0, -1, kMoment);
  player.MoveHand(kRight, {0.35, 1, -0.33}, kMove).Grip(kRight, 1).Wait(Seconds(0.4));
  player.MoveHand(kRight, {0.3, 1, -0.6}, kMove).Grip(kRight, 0);
  player.MoveHand(kRight, {0.15, 1, 0}, kMoment).Stick(0, 1, Seconds(2));
  return player.Wait(Seconds(4)).Stick(0, -1, Seconds(2.5));
}

Script Crates() { return Script().Stand(1.7).Stick(0, 1, Seconds(5)).Wait(Seconds(2)); }

Script Heavy() {
  Script player;
  PickUp(player.Stand(1.7), kRight, {0, 1.055, -0.55})
      .MoveHands({0, 0.25, 0}, kMove)
      .Wait(Seconds(1));
  player.MoveHands({0, -0.25, 0}, kMove).Grip(kRight, 0);
  PickUp(player, kRight, {0.2, 1.055, -0.6});
  PickUp(player, kLeft, {-0.2, 1.055, -0.6}).MoveHands({0, 0.25, 0}, Seconds(1)).Wait(kMove);
  player.Stick(0, -1, Seconds(1)).SnapTurn(kRight).Wait(Seconds(1));
  return player.Grip(kLeft, 0).Grip(kRight, 0).Wait(Seconds(2));
}

Script Melee() {
  Script player;
  PickUp(player.Stand(1.7), kRight, {0.3, 0.98, -0.3})
      .MoveHand(kRight, {0.3, 1.2, -0.3}, kMove)
      .Wait(kMove);
  for (int degrees = 0; degrees < 60; degrees += 3) player.PointHand(kRight, degrees, 0).Wait({});
  player.Wait(kMove);
  for (int degrees = 60; degrees > -70; degrees -= 4) player.PointHand(kRight, degrees, 0).Wait({});
  return player.Wait(Seconds(3));
}

Script Pistol() {
  Script player;
  PickUp(player.Stand(1.7), kRight, {0.2, 0.99, -0.55}).MoveHand(kRight, {0.2, 1.3, -0.3}, kMove);
  for (const double pull : {0.02, 0.05}) {
    player.MoveHand(kLeft, {0.2, 1.38, -0.33}, kMove).Grip(kLeft, 1).Wait(kMoment);
    player.MoveHand(kLeft, {0.2, 1.38, -0.33 + pull}, Seconds(0.2))
        .Grip(kLeft, 0)
        .Wait(Seconds(0.3));
    PullTrigger(player, kRight);
  }
  for (int shot = 0; shot < 3; ++shot) PullTrigger(player, kRight);
  return player.Wait(kMove);
}

// The boxes stand on a bench at the player's left, and the pallet is on a dock ahead.
Script& Carry(Script& player, const Vector3& from, const Vector3& to) {
  PickUp(player, kRight, from).MoveHand(kRight, {from.x, from.y + 0.45, from.z}, Seconds(0.4));
  player.MoveHand(kRight, {to.x, to.y + 0.1, to.z}, kMove)
      .MoveHand(kRight, to, Seconds(0.2))
      .Wait(Seconds(0.2));
  return player.Grip(kRight, 0)
      .Wait(kMoment)
      .MoveHand(kRight, {to.x, to.y + 0.2, to.z + 0.2}, Seconds(0.3))
      .Wait(Seconds(0.7));
}

// The same in both hands, side by side, with the right one at `from`.
Script& CarryHeavy(Script& player, const Vector3& from, const Vector3& to) {
  player.MoveHand(kLeft, {from.x - 0.06, from.y + 0.3, from.z + 0.2}, Seconds(0.1))
      .MoveHand(kRight, {from.x, from.y + 0.3, from.z + 0.2}, Seconds(0.2))
      .MoveHands({0, -0.3, -0.2}, kMove);
  player.Grip(kLeft, 1).Grip(kRight, 1).Wait(Seconds(0.2)).MoveHands({0, 0.45, 0}, Seconds(0.4));
  player.MoveHands({to.x - from.x, to.y - from.y - 0.35, to.z - from.z}, kMove)
      .MoveHands({0, -0.1, 0}, Seconds(0.2))
      .Wait(Seconds(0.2));
  player.Grip(kLeft, 0).Grip(kRight, 0).Wait(kMoment).MoveHands({0, 0.2, 0.2}, Seconds(0.3));
  return player.MoveHand(kLeft, {-0.125, 1.2, 0}, Seconds(0.7));
}

constexpr Vector3 kOnHeavy{-0.6, 0.97, -0.1};
constexpr Vector3 kOnLight{-0.6, 0.97, 0.3};

Script Pallet() {
  Script player;
  CarryHeavy(player.Stand(1.7), kOnHeavy, {0.17, 0.93, -0.62});
  return Carry(player, kOnLight, {0.24, 1.24, -0.57});
}

Script PalletCrush() {
  Script player;
  StackLightThenHeavy(player.Stand(1.7));
  return CarryHeavy(player, {0.2, 1.05, -0.6}, {-0.18, 0.92, -0.6});
}

}  // namespace

Script& StackLightThenHeavy(Script& player) {
  Carry(player, kOnLight, {0.17, 0.93, -0.62});
  return CarryHeavy(player, kOnHeavy, {0.24, 1.24, -0.57}).Wait(kMove);
}

std::map<std::string, Script> ItemStories() {
  return {{"airlock", Airlock()}, {"crates", Crates()},
          {"door", Door()},       {"heavy", Heavy()},
          {"lever", Lever()},     {"melee", Melee()},
          {"pallet", Pallet()},   {"pallet-crush", PalletCrush()},
          {"pistol", Pistol()},   {"rifle", Rifle()},
          {"sticky", Sticky()},   {"throw", Throw()}};
}

}  // namespace playspace
