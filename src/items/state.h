// Everything that items, and the hands that use them, remember from one tick to the next.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "pawn/state.h"

namespace playspace {

struct HandId {
  int player = -1;  // -1 is nobody.
  Side side = kLeft;

  explicit operator bool() const { return player >= 0; }
  bool operator==(const HandId&) const = default;
};

void Fields(Is<HandId> auto& s, auto& field) {
  field("player", s.player);
  field("side", s.side);
}

struct Component {
  int logic = 0;
  HandId hand;
  bool sticky = false;  // The grip has opened, and a dry squeeze lets go.
  bool fresh = false;   // Taken, and not yet measured against the hand.
  Vec3 travel;          // From 0 to 1. A slide and a hinge use only X.
  // With travel, how far along it the hand is ahead. For a foregrip, the hand's place in the item.
  Vec3 anchor;
  int stop = -1;  // The detent or end that it was last announced at, until it has left that.
  bool by_wrist = false;
};

void Fields(Is<Component> auto& s, auto& field) {
  field("logic", s.logic);
  field("hand", s.hand);
  field("sticky", s.sticky);
  field("fresh", s.fresh);
  field("travel", s.travel);
  field("anchor", s.anchor);
  field("stop", s.stop);
  field("by_wrist", s.by_wrist);
}

// What an item that is fixed to another one has in place of motion.
struct Mount {
  int item = -1;
  int component = 0;
  Pose pose;       // In that component.
  int joint = -1;  // The parent's female point, or -1 for a box in a stack.
};

void Fields(Is<Mount> auto& s, auto& field) {
  field("item", s.item);
  field("component", s.component);
  field("pose", s.pose);
  field("joint", s.joint);
}

// How the item sits in the hand that carries it.
struct Carriage {
  HandId hand;
  Pose grip;  // The item's pose in the hand.
  Vec3
      aim;  // How far the other hand has turned it, as an axis times an angle, in the hand's frame.
  bool two_handed = false;
};

void Fields(Is<Carriage> auto& s, auto& field) {
  field("hand", s.hand);
  field("grip", s.grip);
  field("aim", s.aim);
  field("two_handed", s.two_handed);
}

struct Item {
  std::string name;  // Empty in a slot whose item was removed.
  int kind = 0;
  Pose pose;
  Motion motion;  // Of its centre of mass.
  std::vector<Component> components;
  std::optional<Mount> mount;
  std::vector<int> children;
  std::optional<Carriage> carriage;
  double still_time = 0;
  int passes_through = -1;  // The player who let go of it, until it is clear of them.
  bool offered = false;     // It is at a point that has had its chance to take it.
};

void Fields(Is<Item> auto& s, auto& field) {
  field("name", s.name);
  field("kind", s.kind);
  field("pose", s.pose);
  field("motion", s.motion);
  field("components", s.components);
  field("mount", s.mount);
  field("children", s.children);
  field("carriage", s.carriage);
  field("still_time", s.still_time);
  field("passes_through", s.passes_through);
  field("offered", s.offered);
}

// A hand's recent motion relative to the rig, so that a turn or a teleport is no part of a throw.
struct Swing {
  std::array<Motion, 24> samples;
  int count = 0;  // The newest is at count - 1, modulo the size.
  int skipped = 0;
};

void Fields(Is<Swing> auto& s, auto& field) {
  field("samples", s.samples);
  field("count", s.count);
  field("skipped", s.skipped);
}

struct HandMemory {
  bool gripping = false;
  bool trigger = false;
  bool placed = false;  // Whether the next two are of the last tick.
  Vec3 position;
  Vec3 fingertip;
  Quat aim = Quat::Identity();  // The way that it points, relative to its grip.
  std::optional<Swing> swing;   // While it carries something.
};

void Fields(Is<HandMemory> auto& s, auto& field) {
  field("gripping", s.gripping);
  field("trigger", s.trigger);
  field("placed", s.placed);
  field("position", s.position);
  field("fingertip", s.fingertip);
  field("aim", s.aim);
  field("swing", s.swing);
}

struct PlayerHands {
  int player = 0;
  std::array<HandMemory, 2> hands;
};

void Fields(Is<PlayerHands> auto& s, auto& field) {
  field("player", s.player);
  field("hands", s.hands);
}

struct ItemsState {
  std::vector<Item> items;
  std::vector<int> awake_items;  // Sorted. A tick looks at no other, unless something touches it.
  std::vector<PlayerHands> hands;
};

void Fields(Is<ItemsState> auto& s, auto& field) {
  field("items", s.items);
  field("awake_items", s.awake_items);
  field("hands", s.hands);
}

}  // namespace playspace
