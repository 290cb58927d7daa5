// Everything that stacking remembers. A crushed shape is a few numbers, not its vertices.
#pragma once

#include <optional>
#include <vector>

#include "simulation/reflect/pose_fields.h"

namespace playspace {

// A box's snap onto a socket. The item's Mount says which box is the parent.
struct Snap {
  int own_socket = 0;
  int their_socket = 0;
  Quat rotation = Quat::Identity();  // The final rotation, in the parent's frame.
  Pose from;                         // The pose at release, in the parent's frame.
  double progress = 0;               // From 0 to 1.
};
PS_FIELDS(Snap, own_socket, their_socket, rotation, from, progress);

struct Support {
  int item = 0;
  double share = 0;  // The fraction of the supported weight that this item bears.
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

struct StackedBox {
  std::optional<Snap> snap;
  std::vector<Support> supports;  // Sorted by item.
  std::vector<int> riders;        // The items that it supports, sorted.
  double load = 0;                // The mass on top of it, in kg.
  std::optional<Crush> crush;     // Empty until it begins to crush.
};
PS_FIELDS(StackedBox, snap, supports, riders, load, crush);

struct StackState {
  std::vector<StackedBox> boxes;  // One for each item, in a scene where anything stacks.
  std::vector<int> easing_boxes;  // The boxes that are snapping or changing shape, sorted.
};
PS_FIELDS(StackState, boxes, easing_boxes);

}  // namespace playspace
