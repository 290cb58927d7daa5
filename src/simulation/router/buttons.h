// Physical buttons. A button's face looks along its +Z, and is pushed toward -Z. A button does not
// block hands or items.
#pragma once

#include "simulation/items/items.h"
#include "simulation/system/debug_draw.h"

namespace playspace {

class Router;

// Looks only at the buttons that are in use, on an actor, or near a hand or an item.
class Buttons {
 public:
  explicit Buttons(Router& router);

  // Finds again which buttons are in use, after the state has been set up or replaced.
  void Reindex();
  void Press(Items& items);

 private:
  Router& router_;
  DynamicTree fixed_;  // The buttons that are not on an actor.
  std::vector<std::uint32_t> awake_;
};

RemoteView ViewOf(const Router& router, const Scenery& scenery, int remote);
void DrawButtons(const Router& router, const Scenery& scenery, DebugDraw& draw);

}  // namespace playspace
