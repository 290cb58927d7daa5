// Things that hands use, as of the last tick. docs/items.md describes them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "playspace/player.h"
#include "playspace/transform.h"

namespace playspace {

enum class ComponentState : std::uint8_t { kResting, kAttached, kHeld, kManipulated };
std::string_view Name(ComponentState state);

struct ComponentView {
  std::string name{};
  std::string logic{};  // The SCL that is active.
  ComponentState state = ComponentState::kResting;
  Transform pose{};
  double value = 0;  // How far along its travel it is, from 0 to 1.
  Vector3 values{};  // For travel in a box, the same along each axis.
  int player = -1;   // Whose hand has it,
  int hand = -1;     // and which.
};

struct ItemView {
  std::string name{};
  std::string kind{};
  Transform pose{};
  Velocity velocity{};  // Of its centre of mass.
  bool asleep = false;
  std::string parent{};                     // The item that it is attached to, or stacked on.
  std::vector<ComponentView> components{};  // The main body first.
};

// What a squeeze would take now.
struct GrabView {
  std::string item{};
  std::string component{};
};

}  // namespace playspace
