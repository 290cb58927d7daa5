// Carries out what an SCL has granted. It keeps an item's components in step with its main body,
// and hands the item to physics and takes it back.
#pragma once

#include "items/permission.h"

namespace playspace {

// Does the function and raises its event, or raises the refusal. Returns whether it was granted.
bool Answer(Items& items, const Request& request, const Ruling& ruling);
// Answers the requests of the host and of other logics, and those that they lead to.
void AnswerRequests(Items& items);

// These ask no table.
void Take(Items& items, ComponentId id, HandId hand);
void LetGo(Items& items, ComponentId id);

// The components that a hand has. A sticky hold leaves the hand free to work one more thing.
std::array<ComponentId, 2> HeldBy(const Items& items, HandId hand);
// The component by which an item is carried: the main body, or else one that has no travel.
ComponentId CarryingPart(const Items& items, int item);

}  // namespace playspace
