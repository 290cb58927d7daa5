#include "harness/report/player_fields.h"

#include <absl/strings/str_join.h>
#include <fmt/format.h>

#include "simulation/items/coordinator.h"
#include "simulation/items/grips.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

std::string_view TrackingText(const DevicePose& device) {
  if (!UsablePose(device)) return "lost";
  return device.tracking == Tracking::kInferred ? "inferred" : "tracked";
}

std::string ButtonsText(std::uint32_t buttons) {
  std::vector<std::string> down;
  for (const auto& [bit, name] : {std::pair{kPrimary, "primary"},
                                  {kSecondary, "secondary"},
                                  {kStickClick, "stick"},
                                  {kMenu, "menu"}}) {
    if ((buttons & bit) != 0) down.emplace_back(name);
  }
  return absl::StrJoin(down, ", ");
}

std::string HeldText(const Simulation& simulation, int player, Side side) {
  const auto& items = simulation.system<Items>();
  std::vector<std::string> held;
  for (const ComponentId id : HeldBy(items, {player, side})) {
    if (id)
      held.push_back(items[id.item].name + (id.component > 0 ? "/" + items.SpecOf(id).name : ""));
  }
  if (const int helped = HelpedBy(items, {player, side}); helped >= 0)
    held.push_back(items[helped].name + " (second hand)");
  if (const std::optional<Hold>& hold = simulation.pawns().StateOf(player).hands[side].hold) {
    const Actor* actor = simulation.level().scenery().Find(hold->actor);
    held.push_back(actor == nullptr || actor->name.empty() ? "a hold" : "a hold on " + actor->name);
  }
  return absl::StrJoin(held, ", ");
}

}  // namespace

std::optional<Frame> InputOf(const World& world, int player) {
  const Simulation& simulation = Internals::Of(world);
  const Resampler& frames = simulation.pending().timeline.players.at(player);
  if (!frames.current) return std::nullopt;
  Frame input = *frames.current;
  const std::int64_t since_ns =
      simulation.tick_time_ns() - TickOffsetNs(1, simulation.config().tick_rate);
  for (std::size_t i = frames.used; i-- > 0 && frames.queue[i].time_ns > since_ns;) {
    for (const Side side : {kLeft, kRight}) {
      const Controller& earlier = frames.queue[i].hands[side];
      Controller& hand = input.hands[side];
      hand.grip = std::max(hand.grip, earlier.grip);
      hand.trigger = std::max(hand.trigger, earlier.trigger);
      hand.buttons |= earlier.buttons;
    }
  }
  return input;
}

void PlayerFields::Add(const std::string& name, double number) {
  names_.push_back(name);
  cells_.push_back({number});
}

void PlayerFields::Add(const std::string& name, std::string_view text) {
  names_.push_back(name);
  cells_.push_back({.text = texts_.emplace_back(text), .is_text = true});
}

void PlayerFields::AddPlayer(const World& world, const PlayerView& player) {
  const std::string own = fmt::format("{}.", player.player);
  const Frame input = InputOf(world, player.player).value_or(Frame{});
  Add(own + "pawn", player.pawn);
  Add(own + "mode", Name(player.mode));
  Add(own + "health", player.health);
  Add(own + "head.tracking", TrackingText(input.head));
  for (const Side side : {kLeft, kRight}) {
    const std::string name = own + (side == kLeft ? "left." : "right.");
    const Controller& hand = input.hands[side];
    Add(name + "holds", HeldText(Internals::Of(world), player.player, side));
    const bool bare = IsBare(input, side) && hand.pose.tracking == Tracking::kTracked;
    Add(name + "tracking", bare ? "bare" : TrackingText(hand.pose));
    Add(name + "stick.x", hand.stick_x);
    Add(name + "stick.y", hand.stick_y);
    Add(name + "grip", hand.grip);
    Add(name + "trigger", hand.trigger);
    Add(name + "buttons", ButtonsText(hand.buttons));
  }
}

Row PlayerFields::Read(const World& world) {
  names_.clear();
  cells_.clear();
  texts_.clear();
  for (const int id : world.Players()) {
    if (const std::optional<PlayerView> player = world.Player(id)) AddPlayer(world, *player);
  }
  return {names_, cells_};
}

}  // namespace playspace
