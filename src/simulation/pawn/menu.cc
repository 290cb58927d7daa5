#include "simulation/pawn/menu.h"

#include "simulation/base/text.h"
#include "simulation/pawn/calibration.h"
#include "simulation/reflect/field_table.h"

namespace playspace {
namespace {

using Kind = MenuItem::Kind;

// In the order of MenuKey.
constexpr auto kItems = std::to_array<MenuItem>({
    {MenuKey::kCalibrate, Kind::kAction, "Redo calibration"},
    {MenuKey::kRecenter, Kind::kAction, "Recenter"},
    {MenuKey::kSeated, Kind::kSwitch, "Seated play", 0, 0, 1},
    {MenuKey::kHeightOffset, Kind::kSlider, "Height offset", 0, -0.5, 0.5},
    {MenuKey::kLeftHanded, Kind::kSwitch, "Left-handed", 0, 0, 1},
    {MenuKey::kSmoothTurn, Kind::kSwitch, "Smooth turn", 0, 0, 1},
    {MenuKey::kHandDirected, Kind::kSwitch, "Move where the hand points", 0, 0, 1},
    {MenuKey::kSpeed, Kind::kSlider, "Speed", 1, 0.25, 2},
});

}  // namespace

bool TurnsSmoothly(const Preferences& preferences, const PawnSettings& settings) {
  if (preferences.turn == TurnStyle::kSceneDefault) return settings.smooth_turn;
  return preferences.turn == TurnStyle::kSmooth;
}

bool SteersByHand(const Preferences& preferences, const PawnSettings& settings) {
  if (preferences.direction == MoveDirection::kSceneDefault) return settings.hand_directed;
  return preferences.direction == MoveDirection::kHand;
}

std::vector<MenuItem> MenuOf(const Preferences& preferences, const PawnSettings& settings) {
  std::vector<MenuItem> items(kItems.begin(), kItems.end());
  const auto set = [&](MenuKey key, auto value) {
    items[static_cast<std::size_t>(key)].value = static_cast<double>(value);
  };
  set(MenuKey::kSeated, preferences.seated);
  set(MenuKey::kHeightOffset, preferences.height_offset);
  set(MenuKey::kLeftHanded, preferences.left_handed);
  set(MenuKey::kSmoothTurn, TurnsSmoothly(preferences, settings));
  set(MenuKey::kHandDirected, SteersByHand(preferences, settings));
  set(MenuKey::kSpeed, preferences.speed);
  return items;
}

Status CheckChoice(const MenuChoice& choice) {
  const auto index = static_cast<std::size_t>(choice.key);
  if (index >= kItems.size()) return Error{"the key is not in the menu"};
  const MenuItem& item = kItems[index];
  if (item.kind == Kind::kAction || (choice.value >= item.min && choice.value <= item.max))
    return {};
  return Error{std::string(item.label) + " must be from " + ShortestText(item.min) + " to " +
               ShortestText(item.max)};
}

void Choose(Pawn& pawn, const MenuChoice& choice) {
  Preferences& preferences = pawn.player->profile.preferences;
  const MenuItem& item = kItems[static_cast<std::size_t>(choice.key)];
  Event& event = pawn.Raise(EventType::kMenuChanged);
  event.detail = item.label;
  event.value = item.kind == Kind::kAction ? 0 : choice.value;

  const bool on = choice.value != 0;
  switch (choice.key) {
    case MenuKey::kCalibrate: BeginCalibration(pawn); break;
    case MenuKey::kRecenter: pawn.player->wants_recenter = true; break;
    case MenuKey::kSeated: preferences.seated = on; break;
    case MenuKey::kHeightOffset: preferences.height_offset = choice.value; break;
    case MenuKey::kLeftHanded: preferences.left_handed = on; break;
    case MenuKey::kSmoothTurn: preferences.turn = on ? TurnStyle::kSmooth : TurnStyle::kSnap; break;
    case MenuKey::kHandDirected:
      preferences.direction = on ? MoveDirection::kHand : MoveDirection::kHead;
      break;
    case MenuKey::kSpeed: preferences.speed = choice.value; break;
  }
}

}  // namespace playspace
