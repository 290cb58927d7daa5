// Ray casts and shape casts, for pointers, weapons and placing things. See World::Cast.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "playspace/transform.h"

namespace playspace {

// A ray or a shape to sweep in a straight line, without turning. It hits scenery, items and, if
// asked, pawns. It passes through drones and buttons. If it starts out overlapping something, that
// counts as a hit only when the probe moves deeper into it. World::Cast returns an error if a field
// is outside its range or is not finite.
struct Probe {
  // A shape is centred on `from`. A capsule's axis is the local Y axis.
  enum class Kind : std::uint8_t { kRay, kSphere, kCapsule, kBox };
  Kind kind = Kind::kRay;
  // The shape's full extents in metres, each from 1 mm to 1 km. A ray ignores them, and a box uses
  // all three. A sphere's diameter is `size.x`. A capsule's diameter is `size.x` and its total
  // height is `size.y`, which must be at least `size.x`.
  Vector3 size{};
  Transform from{};  // The starting pose in world space. Each coordinate is within 1,000 km of 0.
  // The translation in world space, in metres: the direction times the range. Each component is
  // within 1,000 km of 0.
  Vector3 move{};
  // A bit mask. The probe hits only actors whose `layers` share a bit with it, so 0 skips all
  // scenery. It does not filter items.
  std::uint32_t layers = 0xffffffff;
  bool items = true;  // Whether the probe hits items.
  // The name of an actor or an item to skip. Skipping an item also skips the items attached to it.
  std::string ignore{};
  bool pawns = false;      // Whether the probe hits the bodies and heads of pawns.
  int ignore_player = -1;  // A player whose pawn it skips, such as the one who fires. -1 is nobody.
};

// The first thing that a probe hit.
struct ProbeHit {
  double distance = 0;  // How far the probe moved before it touched, in metres.
  Vector3 point{};      // The contact point, in world space.
  Vector3 normal{};     // The unit surface normal in world space, pointing toward the probe.
  // The name and the tag of the actor that was hit. Both are empty if no actor was hit, and either
  // may be empty for an actor that has none.
  std::string actor{};
  std::string tag{};
  // The names of the item and of its component that were hit. Both are empty if no item was hit.
  std::string item{};
  std::string component{};
  std::string pawn{};  // The name of the pawn that was hit. Empty if none was.
  int player = -1;     // The player who possesses that pawn, or -1.
};

// The same two, by the names that physics libraries use.
using ShapeCast = Probe;
using CastHit = ProbeHit;

}  // namespace playspace
