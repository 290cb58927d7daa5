// A kind of item, ready to run.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "playspace/result.h"
#include "simulation/collision/actor_id.h"
#include "simulation/collision/mesh.h"
#include "simulation/dynamics/body_set.h"
#include "simulation/items/spec.h"
#include "simulation/system/scene_checks.h"

namespace playspace {

struct Part {
  int component = 0;
  Pose pose;  // In its component's frame.
  Convex shape;
  DebugShape::Kind drawn_as = DebugShape::Kind::kBox;
  std::shared_ptr<const Triangles> mesh{};
  std::shared_ptr<const Mesh> surface{};  // The triangles that pawns, sentries and drones meet.
};

struct AttachPoint {
  int component = 0;
  Pose pose;  // In its component's frame.
  PointSpec spec;
};

struct ItemKind {
  KindSpec spec;
  // For each component: its parent's index, which is always lower, and its pose in the parent's
  // frame at 0 of its travel.
  std::vector<int> parents;
  std::vector<Pose> rests;
  std::vector<Part> parts;
  std::vector<AttachPoint> attach_points;
  BodyProperties body;
  BodyProperties stowed_body;  // The same, but kinematic.
  // Each component that swings starts a link of the body, and so does the main body.
  std::vector<int> component_links;
  std::vector<int> link_components;
  double reach = 0;   // The farthest that any part can be from any component's origin.
  Vec3 longest_axis;  // Of the bounds of its parts.
  bool climbable = false;
};

struct JointConfig {
  JointSpec spec;
  std::array<int, 2> items;  // The second is -1 for the world.
};

struct StowPoint : StowPointSpec {
  bool is_holster = false;
  ActorId carrier;  // Of a snap zone.
  Pose pose;        // On that actor, in the world, or on its part of a pawn.
};

// Reads and checks the text of an AddItemKinds.
using KindReader = std::function<Result<std::vector<KindSpec>>(std::string_view text)>;

struct ItemConfig {
  // The index of the joint with that name, or -1.
  int JointNamed(std::string_view name) const;

  std::vector<ItemKind> kinds;
  std::vector<ItemSpec> items;
  // The fixed items that are on an actor.
  std::vector<std::pair<int, ActorId>> mounts;
  std::vector<JointConfig> joints;
  std::vector<std::vector<int>> item_joints;  // For each of the scene's items, or empty for all.
  std::vector<StowPoint> stow_points;
  KindReader read_kinds;
};

// Empty for a hull whose points lie in one plane.
std::optional<Convex> ConvexOf(const SolidSpec& solid);
// The spec must have passed CheckScene.
ItemKind BuildKind(const KindSpec& spec);
// The whole travel of a slide or a hinge, in metres or radians.
double RangeOf(const TravelSpec& way);
// A component's pose in its parent's frame, at the given travel.
Pose TravelledPose(const ItemKind& kind, int component, const Vec3& travel);
// The hand's pose in the component's frame, if the logic has a placement for either hand.
std::optional<Pose> PlacementOf(const LogicSpec& logic, Side side);
// The indices of the first male point of `male` and female point of `female` that share a tag.
std::optional<std::pair<int, int>> MatchingAttachPoints(const ItemKind& male,
                                                        const ItemKind& female);

}  // namespace playspace
