// Narrative, ropes, gated actions and the day, as of the last tick. docs/story.md describes them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "playspace/transform.h"

namespace playspace {

// The line that is being spoken.
struct LineView {
  std::string sequence{};
  int line = 0;  // From 0.
  int player = 0;
  std::string subtitle{};
  std::string audio{};
  double seconds = 0;  // Since it began: where to resume its audio after a load.
};

// An idle is named for the hand on top, and a swing for the hand that moves.
enum class RopeMode : std::uint8_t {
  kNone,
  kClimbStart,
  kIdleLeft,
  kIdleRight,
  kLeftSwingUp,
  kRightSwingUp,
  kLeftSwingDown,
  kRightSwingDown,
};
std::string_view Name(RopeMode mode);

struct RopeView {
  RopeMode mode = RopeMode::kNone;
  std::string rope{};
  double progress = 0;  // Of the start or the swing, from 0 to 1.
};

struct StatView {
  std::string name{};
  double value = 0;
};

struct ActionsView {
  std::string state{};
  double seconds = 0;    // In that state.
  std::string action{};  // The one whose animation is playing, if any.
  std::string focus{};   // The interactable that the player is reaching for or looking at, if any.
  std::vector<StatView> stats{};
};

struct DayView {
  double hours = 0;  // From 0 up to 24.
  Vector3 sun{};     // The direction toward it. East is +X, and north is -Z.
};

}  // namespace playspace
