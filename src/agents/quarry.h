// What a sentry can be after: pawns, and the drones, items and actors that have one of its tags.
#pragma once

#include <optional>

#include "agents/agents.h"

namespace playspace {

// A quarry where it is now.
struct Mark {
  Quarry::Kind kind = Quarry::Kind::kPawn;
  int index = 0;  // Among the pawns, the drones or the items.
  ActorId actor;
  std::array<Vec3, 2> points;  // A line to either is a line to it. A pawn's head is first.
};

struct Eye {
  // The first of its points to which the line is clear.
  std::optional<Vec3> Sees(const Mark& mark) const;
  // The end of an arm from the eye, or of as much of it as a wall leaves.
  Vec3 EndOf(const Vec3& arm) const;

  const SentryConfig& sentry;
  Nearby& nearby;
  Vec3 position = sentry.base * Vec3(0, sentry.eye_height, 0);
};

// Of all that overlap the sight sphere and are seen, a pawn before anything else, then the nearest
// to the eye, then the first in the order of Quarry::Kind and of the scene.
std::optional<Mark> Spot(Agents& agents, const Eye& eye, const Vec3& arm);

// Empty once it is dead or gone.
std::optional<Mark> Locate(const Agents& agents, const Quarry& quarry);
Quarry QuarryOf(const Agents& agents, const Mark& mark);

}  // namespace playspace
