// The game's action sets, actions and suggested bindings, as the layer has seen them made.
#pragma once

#include <map>

#include "bindings/api_layer/controls.h"
#include "bindings/openxr/calls.h"

namespace playspace::api_layer {

struct GameAction {
  XrActionSet set = XR_NULL_HANDLE;
  XrActionType type{};
};

// A binding to something in a hand.
struct GameBinding {
  XrAction action = XR_NULL_HANDLE;
  XrActionSet set = XR_NULL_HANDLE;
  Side side = kLeft;
  std::string path;  // Under the hand's.
  std::optional<Control> control;
};

struct GameActions {
  // Replaces the profile's bindings, and returns its name.
  std::string Suggest(XrInstance instance, const XrInteractionProfileSuggestedBinding& suggested);
  void Forget(XrActionSet set);
  // The set's priority in that call of xrSyncActions.
  std::uint32_t PriorityOf(XrActionSet set, const XrActionsSyncInfo& sync) const;

  std::map<XrActionSet, std::uint32_t> priorities;
  std::map<XrAction, GameAction> actions;
  std::map<std::string, std::vector<GameBinding>> profiles;  // Only those with such bindings.
};

// The structure of that type in a chain, or null.
template <class Structure>
Structure* FindInChain(const void* next, XrStructureType type) {
  // The chain is the game's, which says by its own constness whether it may be written.
  auto* link = static_cast<XrBaseOutStructure*>(const_cast<void*>(next));
  while (link != nullptr && link->type != type) link = link->next;
  return reinterpret_cast<Structure*>(link);
}

}  // namespace playspace::api_layer
