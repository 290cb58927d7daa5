// Swimming: in the volume named "water" the game takes over the pawn. Hands that push the water
// move it the other way, the water slows it, and it drifts up until its head is out.
#include <playspace/portable_math.h>
#include <playspace/world.h>

#include <algorithm>

#include "example_rules.h"
#include "vectors.h"

namespace example {
namespace {

using playspace::World;

// A closed hand is a paddle, and an open one slips back through the water for the next stroke.
Vector3 StrokeOf(const World& world, const playspace::PlayerView& view) {
  Vector3 push;
  for (const playspace::Side side : {playspace::kLeft, playspace::kRight}) {
    const Vector3 hand = view.hands.at(side).velocity.linear - view.head_velocity.linear;
    push = push - hand * world.Controls(view.player, side)->grip;
  }
  return push * world.RuleSetting("swim.stroke");
}

void Swim(World& world, int player, const playspace::VolumeView& water) {
  const playspace::PlayerView view = *world.Player(player);
  const double surface = water.pose.position.y + water.size.y / 2;
  const double depth = surface - view.head.position.y;
  const bool is_inside = std::ranges::count(water.players, player) > 0;
  // It starts chest-deep and ends a little shallower, so that a wave of the head does not flicker.
  const bool swam = view.mode == playspace::Mode::kCustom;
  const bool swims = is_inside && depth > (swam ? -0.6 : -0.4);
  if (swims != swam) Send(world, playspace::SetCustomLocomotion{player, swims});
  if (!swims) return;

  // The lift ends with the eyes 0.2 m over the surface.
  const double lift = world.RuleSetting("swim.lift") * std::clamp((depth + 0.2) / 0.3, -1.0, 1.0);
  const Vector3 pushed = world.Movement(player)->velocity +
                         (StrokeOf(world, view) + view.up * lift) * world.tick_seconds();
  const double kept = playspace::Exp(-world.RuleSetting("swim.drag") * world.tick_seconds());
  Send(world, playspace::SetVelocity{player, pushed * kept});
}

}  // namespace

playspace::Rules Swimming() {
  const auto run = [](World& world) {
    if (const std::optional<playspace::VolumeView> water = world.Volume("water")) {
      for (const int player : world.Players()) Swim(world, player, *water);
    }
    return playspace::Status();
  };
  return {run,
          {{"swim.stroke", 1.5, 0, 100},  // The m/s gained for each metre that a hand pushes.
           {"swim.drag", 3, 0, 100},      // Per second.
           {"swim.lift", 1.5, 0, 100}}};  // In m/s².
}

}  // namespace example
