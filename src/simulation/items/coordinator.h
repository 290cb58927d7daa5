// Carries out the requests that a component's logic (its permission table) has granted. It keeps an
// item's components in step with its main body, and moves the item between hands and physics.
#pragma once

#include "simulation/items/permission.h"

namespace playspace {

// Performs the rule's function and raises its event, or raises item.refused. Returns whether the
// request succeeded.
bool Answer(Items& items, const Request& request, const Permission& permission);
// Answers the requests of the host and of other logics, and those that they lead to.
void AnswerRequests(Items& items);

// Take puts a component in a hand, and LetGo releases it. These skip the permission check.
void Take(Items& items, ComponentId id, HandId hand);
void LetGo(Items& items, ComponentId id);

// The components that a hand holds, with a sticky one last. There can be two, because a sticky hold
// leaves the hand free to work one more component.
std::array<ComponentId, 2> HeldBy(const Items& items, HandId hand);
// Whether the hand has any component of the item or of what is attached to it, or helps with it.
bool HasHandOn(const Items& items, int item, HandId hand);
// The held component that carries the item: the main body, or else one that has no travel. Null if
// the item is not being carried.
ComponentId CarryingPart(const Items& items, int item);

}  // namespace playspace
