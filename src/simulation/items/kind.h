// A kind of item, ready to run.
#pragma once

#include <memory>
#include <vector>

#include "core/id.h"
#include "core/scene_checks.h"
#include "items/spec.h"
#include "physics/convex.h"

namespace playspace {

struct Part {
  int component = 0;
  Pose pose;  // In its component.
  Convex shape;
  DebugShape::Kind drawn_as = DebugShape::Kind::kBox;
  std::shared_ptr<const Triangles> mesh{};
};

struct Joint {
  int component = 0;
  Pose pose;  // In its component.
  PointSpec spec;
};

struct ItemKind {
  KindSpec spec;
  // For each component: its parent, which comes before it, and its pose in that at 0 of its travel.
  std::vector<int> parents;
  std::vector<Pose> rests;
  std::vector<Part> parts;
  std::vector<Joint> joints;
  Vec3 centre;        // Of mass.
  Vec3 inertia;       // Of one kilogram.
  Vec3 heart;         // The middle of its largest part, which never crosses a surface.
  double extent = 0;  // The farthest that any part can be from the centre.
};

struct ItemConfig {
  std::vector<ItemKind> kinds;
  std::vector<ItemSpec> items;
  // The fixed items that are on an actor.
  std::vector<std::pair<int, ActorId>> mounts;
};

// Empty for a hull whose points lie in one plane.
std::optional<Convex> ConvexOf(const SolidSpec& solid);
// The spec has been checked.
ItemKind BuildKind(const KindSpec& spec);
// Where a component is in its parent, that far along its travel.
Pose TravelledPose(const ItemKind& kind, int component, const Vec3& travel);
// The hand's pose in the component, if the logic has one for either hand.
std::optional<Pose> PlacementOf(const LogicSpec& logic, Side side);
// The first pair of a male point of one and a female point of the other with the same tag.
std::optional<std::pair<int, int>> MatchingJoints(const ItemKind& male, const ItemKind& female);

}  // namespace playspace
