#include "support/random_play.h"

#include <fmt/format.h>

#include <cstdlib>

#include "simulation/input/sample.h"
#include "support/play.h"

namespace playspace::test {
namespace {

Vector3 Within(Random& random, const Vector3& min, const Vector3& max) {
  return {random.Between(min.x, max.x), random.Between(min.y, max.y), random.Between(min.z, max.z)};
}

std::string RandomActor(Random& random, bool moves) {
  const int kind = random.Below(5);
  Vector3 size = Within(random, {0.05, 0.05, 0.05}, {2.5, 2.5, 2.5});
  Vector3 position = Within(random, {-4, 0, -4}, {4, 1, 4});
  Vector3 rotation = Within(random, {-60, -180, -60}, {60, 180, 60});
  if (kind <= 2) rotation = {0, rotation.y, 0};
  if (kind == 0) size.y = random.Between(0.05, 0.5);
  if (kind <= 1) position.y = size.y / 2;
  if (kind == 2) position.y = size.y / 2 + random.Between(0.6, 1.9);
  const bool ramp = kind == 1 || random.Chance(0.2);
  std::string text = fmt::format("actors {{ {}{} position: {} rotation: {}{}",
                                 ramp ? "ramp: " : "box: ", ListText(size), ListText(position),
                                 ListText(rotation), random.Chance(0.5) ? " climbable: true" : "");
  if (moves) {
    const Vector3 goal = Within(random, {-4, 0, -4}, {4, 2, 4});
    text += fmt::format(
        " path {{ keys {{}} keys {{ time: 4 position: {} rotation: [0, 90, 0] }} repeat: PING_PONG "
        "}}",
        ListText(goal));
  }
  return text + " }\n";
}

Command RandomCommand(Random& random) {
  const Vector3 place = Within(random, {-3.5, 0, -3.5}, {3.5, 2, 3.5});
  const Vector3 push = Within(random, {-6, -6, -6}, {6, 6, 6});
  switch (random.Below(10)) {
    case 0: return Impulse{0, push};
    case 1: return Teleport{0, place};
    case 2: return AddActor{"crate", {.size = Within(random, {0.2, 0.2, 0.2}, {3, 3, 3})}, {place}};
    case 3: return RemoveActor{"crate"};
    case 4: return MoveActor{"crate", {place}};
    case 5: return SetGravity{random.Chance(0.5) ? Vector3{} : push};
    case 6: return SetGravity{{0, -kGravity, 0}};
    case 7:
      return MenuChoice{0, static_cast<MenuKey>(random.Below(3)),
                        static_cast<double>(random.Below(2))};
    case 8: return SetSetting{"pawn.up_mode", static_cast<double>(random.Below(5))};
    default: return SetSpeedScale{0, random.Between(0.5, 10)};
  }
}

}  // namespace

std::string Room(double half, double height) {
  return Floor() + Box({-half, height, -half}, {half, height + 0.1, half}) +
         Box({-half - 0.1, 0, -half}, {-half, height, half}, "climbable: true") +
         Box({half, 0, -half}, {half + 0.1, height, half}) +
         Box({-half, 0, -half - 0.1}, {half, height, -half}) +
         Box({-half, 0, half}, {half, height, half + 0.1});
}

std::string RandomRoom(Random& random, bool with_movers) {
  std::string text = Room(4.5, 5);
  for (int i = 0; i < 16; ++i) text += RandomActor(random, with_movers && i < 4);
  return text;
}

std::string CrampedRoom() {
  return Room(1.5, 2) + Box({0.5, 0.85, -1.5}, {1.5, 0.9, 0}) +
         Box({-1.5, 0, 0.7}, {0, 0.25, 1.5}) + Box({-1.5, 1.4, -1}, {0.3, 2, -0.8});
}

void AddRandomControls(Random& random, std::vector<Input>& inputs) {
  std::array<Controller, 2> held;
  for (Input& input : inputs) {
    auto* frame = std::get_if<Frame>(&input);
    if (frame == nullptr) continue;
    for (const Side side : {kLeft, kRight}) {
      Controller& hand = held[side];
      if (random.Chance(0.015)) {
        const double angle = random.Between(0, 2 * kPi);
        const double tilt = random.Chance(side == kLeft ? 0.8 : 0.3) ? 1 : 0;
        hand.stick_x = static_cast<float>(tilt * Sin(angle));
        hand.stick_y = static_cast<float>(tilt * Cos(angle));
      }
      if (random.Chance(0.02)) hand.grip = 1 - hand.grip;
      hand.buttons = random.Chance(0.004) ? std::uint32_t{kPrimary} : 0;
      hand.pose = frame->hands[side].pose;
      frame->hands[side] = hand;
    }
  }
}

std::vector<Input> RandomPlayer(Random& random, double seconds) {
  Script player(random.Between(60, 120));
  player.Stand(1.7);
  Vec3 head(0, 1.7, 0);
  for (double time = 0; time < seconds;) {
    const double duration = random.Between(0.3, 1);
    const Duration span = Seconds(duration);
    time += duration;
    const Vec3 goal = ToVec3(Within(random, {-1, random.Chance(0.3) ? 0.3 : 1.5, -1}, {1, 1.8, 1}));
    const Vector3 reach =
        ToPublic(head + ToVec3(Within(random, {-0.6, -0.8, -0.6}, {0.6, 0.4, 0.6})));
    const auto side = static_cast<Side>(random.Below(2));
    switch (random.Below(8)) {
      case 0:
      case 1:
      case 2: player.Step(ToPublic(goal - std::exchange(head, goal)), span); break;
      case 3:
      case 4: player.MoveHand(side, reach, span); break;
      case 5: player.Look(goal.x() * 180, goal.z() * 85, span); break;
      case 6: player.Wait(span); break;
      default:
        player.Edit([&](Frame& frame) { frame.hands[side].pose.tracking = Tracking::kLost; })
            .Wait(span);
        player.Edit([&](Frame& frame) { frame.hands[side].pose = ToDevicePose({ToVec3(reach)}); });
    }
  }
  std::vector<Input> inputs = player.inputs();
  AddRandomControls(random, inputs);
  return inputs;
}

void AddRandomCommands(Random& random, std::vector<Input>& inputs) {
  std::vector<Input> mixed;
  for (const Input& input : inputs) {
    mixed.push_back(input);
    if (random.Chance(0.008)) mixed.emplace_back(RandomCommand(random));
  }
  inputs = std::move(mixed);
}

int Seeds(int usual) {
  const char* given = std::getenv("PLAYSPACE_SEEDS");
  return given != nullptr ? std::stoi(given) : usual;
}

}  // namespace playspace::test
