#include "support/terrain.h"

#include <fmt/format.h>

#include "support/play.h"
#include "support/random_play.h"

namespace playspace::test {
namespace {

std::string Block(const Vec3& size, const Vec3& position, const Vec3& degrees) {
  return fmt::format("actors {{ box: {} position: {} rotation: {} }}\n", ListText(ToPublic(size)),
                     ListText(ToPublic(position)), ListText(ToPublic(degrees)));
}

double TreadThickness(Random& random) {
  return random.Chance(0.5) ? random.Between(0.002, 0.06) : random.Between(0.1, 0.4);
}

// It rises toward its own -Z from `foot`.
std::string Flight(Random& random, const Vec3& foot, double heading, double width) {
  const double rise = random.Between(0.08, 0.3);
  const double going = random.Between(0.15, 0.4);
  const double nosing = random.Chance(0.5) ? random.Between(-0.03, 0.05) : 0;
  const double thickness = random.Chance(0.5) ? TreadThickness(random) : 0;
  const int steps = 4 + random.Below(6);
  std::string text;
  for (int step = 0; step < steps; ++step) {
    const double top = rise * (step + 1);
    const double height = thickness > 0 ? thickness : top;
    const double depth = step + 1 < steps ? going + nosing : 1;
    const Vec3 centre(0, top - height / 2, -going * step - depth / 2);
    text += Block({width, height, depth}, foot + Yaw(Radians(heading)) * centre, {0, heading, 0});
  }
  return text;
}

}  // namespace

std::string StraightStairs(Random& random) {
  const double width = random.Between(0.5, 1.5);
  std::string text = Room(4.5, 6) + Flight(random, {4.5 - width / 2, 0, 2}, 0, width);
  for (const double x : {-2.0, 1.0}) {
    const double heading = random.Chance(0.3) ? 0 : random.Between(-40, 40);
    text += Flight(random, {x, 0, 1}, heading, random.Between(0.3, 1.6));
  }
  return text + "spawns { position: [0, 0, 3] }\n";
}

std::string SpiralStairs(Random& random) {
  const double inner = random.Chance(0.5) ? 0 : random.Between(0.1, 0.6);
  const double width = random.Between(0.7, 1.4);
  const double turn = random.Between(15, 32);
  const double rise = random.Between(0.14, 0.26);
  const double thickness = TreadThickness(random);
  const double depth = Radians(turn) * (inner + width * random.Between(0.5, 1));
  std::string text = Room(3, 7);
  if (inner == 0) text += "actors { capsule: 0.08 height: 6 position: [0, 2.5, 0] }\n";
  for (int step = 0; step < 18; ++step) {
    const Vec3 centre(inner + width / 2, rise * (step + 1) - thickness / 2, 0);
    text +=
        Block({width, thickness, depth}, Yaw(Radians(turn * step)) * centre, {0, turn * step, 0});
  }
  return text + "spawns { position: [2.5, 0, 2.5] }\n";
}

std::string Rubble(Random& random) {
  const double largest = random.Between(0.3, 1.4);
  const double tilt = random.Between(10, 70);
  std::string text = Room(3, 5);
  for (int piece = 0; piece < 60; ++piece) {
    const Vec3 size{random.Between(0.1, largest), random.Between(0.03, largest / 2),
                    random.Between(0.1, largest)};
    const Vec3 place{random.Between(-2, 2), random.Between(0, largest / 2),
                     random.Between(-3, 1.2)};
    text += piece % 15 == 0 ? fmt::format("actors {{ sphere: {} position: {} }}\n", size.x() / 3,
                                          ListText(ToPublic(place)))
                            : Block(size, place,
                                    {random.Between(-tilt, tilt), random.Between(-180, 180),
                                     random.Between(-tilt, tilt)});
  }
  return text + "spawns { position: [0, 0, 2.6] }\n";
}

}  // namespace playspace::test
