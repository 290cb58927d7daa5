// A sentry's targets: pawns, and the drones, items and actors that have one of its tags.
#pragma once

#include <optional>

#include "simulation/agents/agents.h"

namespace playspace {

// A target and its present position.
struct LocatedTarget {
  SentryTarget::Kind kind = SentryTarget::Kind::kPawn;
  int index = 0;  // Among the pawns, the drones or the items.
  ActorId actor;
  // World points. Seeing either is seeing the target. A pawn's head is first.
  std::array<Vec3, 2> points;
};

struct Eye {
  // The first of the target's points that the eye has a clear line to.
  std::optional<Vec3> Sees(const LocatedTarget& located) const;
  // The point at offset `arm` from the eye or, if scenery is in the way, the point where it is hit.
  Vec3 EndOf(const Vec3& arm) const;

  const SentryConfig& sentry;
  Nearby& nearby;
  Pose base;
  Vec3 position = base * Vec3(0, sentry.eye_height, 0);
};

// Chooses among the visible targets that overlap the sight sphere. Pawns come first, then the
// nearest to the eye. A tie goes by the order of SentryTarget::Kind and then of the scene.
std::optional<LocatedTarget> Spot(Agents& agents, const Eye& eye, const Vec3& arm);

// Empty once the target is dead or has been removed.
std::optional<LocatedTarget> Locate(const Agents& agents, const SentryTarget& target);
SentryTarget TargetOf(const Agents& agents, const LocatedTarget& located);

}  // namespace playspace
