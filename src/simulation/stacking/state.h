// Everything that stacking remembers. A crushed shape is a few numbers, not its vertices.
#pragma once

#include <optional>
#include <vector>

#include "simulation/reflect/pose_fields.h"
#include "simulation/reflect/watched_list.h"

namespace playspace {

// A box's snap onto a socket. The item's `snapped_to` is the parent, or if it is strapped, its
// mount.
struct Snap {
  int own_socket = 0;
  int their_socket = 0;
  Quat rotation = Quat::Identity();  // The final rotation, in the parent's frame.
  Pose from;                         // The pose at release, in the parent's frame.
  double progress = 0;               // From 0 to 1.
  std::vector<int> riders{};         // The loose items that glide along with it.
};
PS_FIELDS(Snap, own_socket, their_socket, rotation, from, progress, riders);

struct Support {
  int item = 0;
  double share = 0;  // The fraction of the supported weight that it bears. Scenery has the rest.
};
PS_FIELDS(Support, item, share);

// How far a box is crushed. Each vector is from 0 to 1 along each of the box's axes.
struct Crush {
  Vec3 now;
  Vec3 from;
  Vec3 goal;
  double progress = 1;
  Vec3 worst;
  bool crushed = false;
};
PS_FIELDS(Crush, now, from, goal, progress, worst, crushed);

// How a box stood in its stack, by which a fall is told.
struct Stance {
  int base = 0;     // The lowest item under it.
  Vec3 place;       // Its centre of mass, in the base's frame.
  Vec3 up;          // In its own frame.
  double rise = 0;  // The height of its centre of mass above the base's.
};
PS_FIELDS(Stance, base, place, up, rise);

struct StackedBox {
  std::optional<Snap> snap;
  std::vector<Support> supports;  // Sorted by item.
  std::vector<int> riders;        // The items that it supports, sorted.
  double load = 0;                // The mass on top of it, in kg.
  std::optional<Crush> crush;     // Empty until it begins to crush.
  double unreported = 0;          // How much the load has changed since its last event, in kg.
  std::optional<Stance> stance;
  bool unstable = false;
  bool fallen = false;  // Its stack has fallen, and it has not come to rest since.
};
PS_FIELDS(StackedBox, snap, supports, riders, load, crush, unreported, stance, unstable, fallen);

struct StackState {
  WatchedList<StackedBox> boxes;  // One for each item, in a scene where anything stacks.
  std::vector<int> easing_boxes;  // The boxes that are snapping or changing shape, sorted.
  double until_weighing = 0;      // Seconds until the stacks that are awake are next weighed.
};
PS_FIELDS(StackState, boxes, easing_boxes, until_weighing);

}  // namespace playspace
