// A button's face looks along its +Z, and is pushed toward -Z. It stops nothing.
#pragma once

#include "core/sketch.h"
#include "items/items.h"
#include "router/router.h"

namespace playspace {

void PressButtons(Router& router, Items& items);

RemoteView ViewOf(const Router& router, const Scenery& scenery, int remote);
void DrawButtons(const Router& router, const Scenery& scenery, Sketch& sketch);

}  // namespace playspace
