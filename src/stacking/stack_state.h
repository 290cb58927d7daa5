// Everything that stacking remembers. A crushed shape is a few numbers, not its vertices.
#pragma once

#include <optional>
#include <vector>

#include "core/pose_fields.h"

namespace playspace {

// The item's mount names the box that it is snapped onto.
struct Snap {
  int own_socket = 0;
  int their_socket = 0;
  Quat rotation = Quat::Identity();  // In the other's frame, once it is there.
  Pose from;                         // Likewise, where it was let go.
  double progress = 0;
};

void Fields(Is<Snap> auto& s, auto& field) {
  field("own_socket", s.own_socket);
  field("their_socket", s.their_socket);
  field("rotation", s.rotation);
  field("from", s.from);
  field("progress", s.progress);
}

struct Support {
  int item = 0;
  double share = 0;
};

void Fields(Is<Support> auto& s, auto& field) {
  field("item", s.item);
  field("share", s.share);
}

// Each is from 0 to 1, along each of the box's axes.
struct Crush {
  Vec3 now;
  Vec3 from;
  Vec3 goal;
  double progress = 1;
  Vec3 worst;
  bool crushed = false;
};

void Fields(Is<Crush> auto& s, auto& field) {
  field("now", s.now);
  field("from", s.from);
  field("goal", s.goal);
  field("progress", s.progress);
  field("worst", s.worst);
  field("crushed", s.crushed);
}

struct StackedBox {
  std::optional<Snap> snap;
  std::vector<Support> supports;  // By item.
  std::vector<int> riders;        // Those that it supports, sorted.
  double load = 0;
  std::optional<Crush> crush;  // Once it has begun to give.
};

void Fields(Is<StackedBox> auto& s, auto& field) {
  field("snap", s.snap);
  field("supports", s.supports);
  field("riders", s.riders);
  field("load", s.load);
  field("crush", s.crush);
}

struct StackState {
  std::vector<StackedBox> boxes;  // One for each item, in a scene where anything stacks.
  std::vector<int> easing_boxes;  // Sorted. They are snapping or changing shape.
};

void Fields(Is<StackState> auto& s, auto& field) {
  field("boxes", s.boxes);
  field("easing_boxes", s.easing_boxes);
}

}  // namespace playspace
