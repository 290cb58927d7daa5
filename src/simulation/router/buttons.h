// A button's face looks along its +Z, and is pushed toward -Z. It stops nothing.
#pragma once

#include "core/sketch.h"
#include "items/items.h"
#include "router/router.h"

namespace playspace {

// Looks only at the buttons that are in use, on an actor, or near a hand or an item.
class Buttons {
 public:
  explicit Buttons(Router& router);

  // Derives again what follows from the state.
  void Reindex();
  void Press(Items& items);

 private:
  Router& router_;
  DynamicTree fixed_;  // Those that are on no actor.
  std::vector<std::uint32_t> awake_;
};

RemoteView ViewOf(const Router& router, const Scenery& scenery, int remote);
void DrawButtons(const Router& router, const Scenery& scenery, Sketch& sketch);

}  // namespace playspace
