// Wind: in the volume named "wind", gusts blow along its -Z. They push items, and pawns that are
// off the ground.
#include <playspace/portable_math.h>
#include <playspace/world.h>

#include "example_rules.h"
#include "vectors.h"

namespace example {
namespace {

using playspace::World;

// From -1 to 1. It eases from one random number to the next in each second, and needs no state.
double GustAt(const World& world) {
  const auto seed = static_cast<std::int64_t>(world.RuleSetting("wind.seed"));
  const double second = std::floor(world.time());
  const double from = playspace::RandomAt(seed, static_cast<std::int64_t>(second));
  const double to = playspace::RandomAt(seed, static_cast<std::int64_t>(second) + 1);
  const double eased = (1 - playspace::Cos(3.141592653589793 * (world.time() - second))) / 2;
  return 2 * (from + (to - from) * eased) - 1;
}

void Blow(World& world, const playspace::VolumeView& volume) {
  const Vector3 way = Forward(volume.pose);
  const double speed =
      world.RuleSetting("wind.speed") * (1 + world.RuleSetting("wind.gusts") * GustAt(world));
  // What is as fast as the wind feels none.
  const auto push = [&](const Vector3& velocity, const char* drag) {
    return way * ((speed - Dot(velocity, way)) * world.RuleSetting(drag) * world.tick_seconds());
  };
  for (const int player : volume.players) {
    const playspace::PlayerView view = *world.Player(player);
    if (view.mode != playspace::Mode::kFalling && view.mode != playspace::Mode::kFloating) continue;
    Send(world, playspace::Impulse{player, push(view.body_velocity.linear, "wind.pawn_drag")});
  }
  for (const std::string& item : volume.items) {
    Send(world,
         playspace::ItemImpulse{
             .item = item, .impulse = push(world.Item(item)->velocity.linear, "wind.item_drag")});
  }
}

}  // namespace

playspace::Rules Wind() {
  const auto run = [](World& world) {
    if (const std::optional<playspace::VolumeView> volume = world.Volume("wind"))
      Blow(world, *volume);
    return playspace::Status();
  };
  return {run,
          {{"wind.speed", 8, 0, 100},  // In m/s.
           {"wind.gusts", 0.5, 0, 1},  // How far the speed strays, as a fraction of it.
           {"wind.seed", 1},
           {"wind.pawn_drag", 0.5, 0, 10},    // Per second.
           {"wind.item_drag", 0.1, 0, 10}}};  // In N for each m/s.
}

}  // namespace example
