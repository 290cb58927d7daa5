#include "simulation/game/game.h"

#include "simulation/system/command_checks.h"

namespace playspace {
namespace {

constexpr std::size_t kMaxValues = 1U << 16U;
constexpr double kLargestValue = 1e15;

auto PlaceOf(std::vector<SetValue>& values, std::string_view name) {
  return std::lower_bound(
      values.begin(), values.end(), name,
      [](const SetValue& value, std::string_view wanted) { return value.name < wanted; });
}

}  // namespace

void Game::CheckState(StateCheck& check) {
  check.At("values");
  check.Count("", values_.size(), 0, kMaxValues);
  check.Sorted("", values_, &SetValue::name);
  for (const SetValue& value : values_) check.Passes(Check(value));
}

Status Game::Check(const SetValue& command) const {
  PS_TRY(CheckText("the name", command.name, 1));
  PS_TRY(CheckRange("the number", command.number, -kLargestValue, kLargestValue));
  PS_TRY(CheckVector("the vector", command.vector, kLargestValue));
  return CheckText("the text", command.text, 0);
}

Status Game::Check(const RaiseEvent& command) const {
  PS_TRY(CheckText("the name", command.name, 1));
  PS_TRY(CheckVector("the position", command.position, kLargestValue));
  PS_TRY(CheckRange("the value", command.value, -kLargestValue, kLargestValue));
  return CheckText("the actor", command.actor, 0);
}

Status Game::Apply(const SetValue& command) {
  const auto place = PlaceOf(values_, command.name);
  const bool is_there = place != values_.end() && place->name == command.name;
  if (command.number == 0 && IsZero(ToVec3(command.vector)) && command.text.empty()) {
    if (is_there) values_.erase(place);
  } else if (is_there) {
    *place = command;
  } else if (values_.size() < kMaxValues) {
    values_.insert(place, command);
  } else {
    return Error{fmt::format("the world is at its limit of {} values", kMaxValues)};
  }
  return {};
}

Status Game::Apply(const RaiseEvent& command) {
  Event& event = events_.Add(EventType::kGameEvent, command.by_player);
  event.detail = command.name;
  event.position = command.position;
  event.value = command.value;
  event.actor = command.actor;
  return {};
}

void Game::AppendCommands(std::vector<Command>& commands) const {
  commands.insert(commands.end(), values_.begin(), values_.end());
}

ValueView Game::QueryValue(std::string_view name) const {
  const auto place = PlaceOf(values_, name);
  if (place == values_.end() || place->name != name) return {};
  return {place->number, place->vector, place->text};
}

}  // namespace playspace
