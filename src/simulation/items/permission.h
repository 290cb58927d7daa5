// A component's logic is a permission table: in this state, for a requester with this relation,
// this input does this function. The docs also call it an SCL (subcomponent logic).
#pragma once

#include "simulation/items/items.h"
#include "simulation/items/reason.h"

namespace playspace {

struct Permission {
  const RuleSpec* rule = nullptr;  // Null if the table has no matching rule.
  Reason refusal{};                // Empty if the request is granted.
  bool joins = false;              // With no rule, the hand joins the one that holds the item.

  bool granted() const { return refusal.empty(); }
};

Relation RelationOf(const Items& items, const Request& request);
// The first that matches, whatever its checks.
const RuleSpec* FindRule(const LogicSpec* logic, ComponentState state, Relation relation,
                         ItemInput input);
bool NeedsProximity(const RuleSpec& rule);
// Looks a request up in the component's logic, and changes nothing. `in_reach` says whether the
// requester is inside the logic's reach volume.
Permission CheckPermission(const Items& items, const Request& request, bool in_reach);

// How far a point is outside a component's reach volume, and how far from its centre, in metres.
struct Nearness {
  double gap = 0;
  double off_centre = 0;

  auto operator<=>(const Nearness&) const = default;
};
// Empty if a hand at that point in the world is out of reach.
std::optional<Nearness> NearnessOf(const Items& items, ComponentId id, const Vec3& hand);
// The fraction of `move` at which a ray meets the component, if it does.
std::optional<double> PointedAt(const Items& items, ComponentId id, const Vec3& from,
                                const Vec3& move);

}  // namespace playspace
