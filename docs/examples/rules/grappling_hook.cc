// A grappling hook: the right trigger fires it at scenery tagged "hookable". While the trigger is
// held the rope reels in, and the player swings on it.
#include <playspace/world.h>

#include <algorithm>

#include "example_rules.h"
#include "vectors.h"

namespace example {
namespace {

using playspace::Status;
using playspace::World;

// In the player's value, `vector` is the anchor, and `number` the rope's length or 0 with no rope.
// `text` is "held" from a shot until the trigger is let go.
Status Fire(World& world, int player, const std::string& name, const playspace::Transform& aim) {
  const auto hit = world.Cast(
      {.from = aim, .move = Forward(aim) * world.RuleSetting("hook.range"), .items = false});
  if (!hit) return hit.error();
  if (!*hit || (*hit)->tag != "hookable")
    return world.Submit(playspace::SetValue{.name = name, .text = "held"});
  const Vector3 anchor = (*hit)->point;
  Send(world, playspace::RaiseEvent{"hook.caught", player, anchor});
  const double length = Length(anchor - world.Player(player)->head.position);
  return world.Submit(playspace::SetValue{name, length, anchor, "held"});
}

// A rope only pulls: it takes away whatever velocity would carry the player past its end.
Status Reel(World& world, int player, const std::string& name, const playspace::ValueView& rope) {
  const double dt = world.tick_seconds();
  const double speed = world.RuleSetting("hook.reel_speed");
  const double length = std::max(rope.number - speed * dt, world.RuleSetting("hook.shortest"));
  const Vector3 to_anchor = rope.vector - world.Player(player)->head.position;
  const playspace::MovementView movement = *world.Movement(player);
  const double needed = std::min((Length(to_anchor) - length) / dt, 2 * speed);
  const double lacking =
      needed - Dot(movement.velocity + movement.gravity * (dt / 2), Unit(to_anchor));
  if (lacking > 0) Send(world, playspace::Impulse{player, Unit(to_anchor) * lacking});
  return world.Submit(playspace::SetValue{name, length, rope.vector, rope.text});
}

Status Grapple(World& world, int player) {
  const std::string name = "hook." + std::to_string(player);
  const playspace::ValueView rope = world.Value(name);
  const playspace::ControlsView controls = *world.Controls(player, playspace::kRight);
  if (rope.text.empty())
    return controls.trigger > 0.7 ? Fire(world, player, name, controls.aim) : Status();
  if (controls.trigger < 0.3) return world.Submit(playspace::SetValue{name});
  return rope.number > 0 ? Reel(world, player, name, rope) : Status();
}

}  // namespace

playspace::Rules GrapplingHook() {
  const auto run = [](World& world) -> Status {
    for (const int player : world.Players()) {
      if (Status status = Grapple(world, player); !status) return status;
    }
    return {};
  };
  return {run,
          {{"hook.range", 30, 1, 1000},       // Metres.
           {"hook.reel_speed", 3, 0.1, 100},  // In m/s.
           {"hook.shortest", 2, 0.5, 100}}};  // Metres of rope.
}

}  // namespace example
