// Gliding: a player who falls with their arms spread flies where they look, and sinks slowly.
#include <playspace/portable_math.h>
#include <playspace/world.h>

#include "example_rules.h"
#include "vectors.h"

namespace example {
namespace {

using playspace::World;

void Glide(World& world, int player) {
  const playspace::PlayerView view = *world.Player(player);
  const auto& [left, right] = view.hands;
  const double span = Length(left.ghost.position - right.ghost.position);
  const bool glides = view.mode == playspace::Mode::kFalling && left.tracked && right.tracked &&
                      span >= world.RuleSetting("glide.span");

  // Whatever rules remember has to be in the world, or a rewind would not take it back.
  const std::string name = "glide." + std::to_string(player);
  if (glides != (world.Value(name).number != 0)) {
    Send(world, playspace::SetValue{name, glides ? 1.0 : 0.0});
    Send(world, playspace::RaiseEvent{glides ? "glide.began" : "glide.ended", player, view.feet});
  }
  if (!glides) return;

  // The wing drags the velocity toward a level flight. Gravity goes on pulling, so the glider
  // sinks at gravity over drag, and flies `ratio` metres for each that it sinks.
  const playspace::MovementView movement = *world.Movement(player);
  const double drag = world.RuleSetting("glide.drag");
  const Vector3 look = Forward(view.head);
  const Vector3 ahead = Unit(look - view.up * Dot(look, view.up));
  const Vector3 level =
      ahead * (world.RuleSetting("glide.ratio") * Length(movement.gravity) / drag);
  const double kept = playspace::Exp(-drag * world.tick_seconds());
  Send(world, playspace::SetVelocity{player, level + (movement.velocity - level) * kept});
}

}  // namespace

playspace::Rules Gliding() {
  const auto run = [](World& world) {
    for (const int player : world.Players()) Glide(world, player);
    return playspace::Status();
  };
  return {run,
          {{"glide.span", 1.1, 0.3, 3},  // Metres between the hands.
           {"glide.drag", 6, 0.1, 100},  // Per second.
           {"glide.ratio", 4, 0, 100}}};
}

}  // namespace example
