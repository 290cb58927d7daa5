// An SCL is a permission table: in this state, for a requester with this relation, this input does
// this function.
#pragma once

#include "items/items.h"
#include "items/reason.h"

namespace playspace {

struct Ruling {
  const RuleSpec* rule = nullptr;  // Null for a missing entry.
  Reason refusal;                  // Empty if it is granted.

  bool granted() const { return refusal.empty(); }
};

Relation RelationOf(const Items& items, const Request& request);
const RuleSpec* FindRule(const LogicSpec* logic, ComponentState state, Relation relation,
                         ItemInput input);
bool NeedsProximity(const RuleSpec& rule);
// Changes nothing. `in_reach` says whether the requester is inside the logic's reach volume.
Ruling Judge(const Items& items, const Request& request, bool in_reach);

// How far a point is outside the component's reach volume, and how far from its middle.
struct Nearness {
  double gap = 0;
  double off_centre = 0;

  auto operator<=>(const Nearness&) const = default;
};
// Empty if a hand there is out of reach.
std::optional<Nearness> NearnessOf(const Items& items, ComponentId id, const Vec3& hand);
// How far along the ray it is, if the ray meets it.
std::optional<double> PointedAt(const Items& items, ComponentId id, const Vec3& from,
                                const Vec3& move);

}  // namespace playspace
