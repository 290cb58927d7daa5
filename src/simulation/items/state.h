// Everything that items, and the hands that use them, remember from one tick to the next.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "simulation/dynamics/body_set.h"
#include "simulation/dynamics/cached_contact.h"
#include "simulation/dynamics/joint.h"
#include "simulation/pawn/state.h"
#include "simulation/reflect/watched_list.h"

namespace playspace {

struct HandId {
  int player = -1;  // -1 is nobody.
  Side side = kLeft;

  explicit operator bool() const { return player >= 0; }
  bool operator==(const HandId&) const = default;
};
PS_FIELDS(HandId, player, side);

// A component that moves freely. Speeds are in m/s for a slide, and rad/s for a hinge.
struct Swing {
  double speed = 0;
  JointForces forces;
  // While a hand has it: the speed that the hand asks for in this tick, and the most that it can
  // push with, in N or N m.
  double hand_speed = 0;
  double hand_force = 0;
};
PS_FIELDS(Swing, speed, forces, hand_speed, hand_force);

struct Component {
  int logic = 0;  // The index of its active logic (its permission table).
  HandId hand;
  bool sticky = false;  // It stays held with the grip open, until a squeeze that takes nothing.
  bool fresh = false;   // Just taken: its offset from the hand has not been measured yet.
  Vec3 travel;          // From 0 to 1. A slide and a hinge use only X.
  // For a component with travel: the hand's offset along the travel, as a fraction of it. For a
  // foregrip, or a main body that a helper takes over: the hand's position in the item's frame.
  Vec3 anchor;
  int stop = -1;  // The detent or end that last raised an event, or -1 once it has moved off.
  bool by_wrist = false;          // A hinge that is turned by twisting the wrist, like a knob.
  std::optional<Vec3> held_at{};  // With travel: where the hand took it, in its own frame.
  std::optional<Swing> swing{};
};
PS_FIELDS(Component, logic, hand, sticky, fresh, travel, anchor, stop, by_wrist, held_at, swing);

// How an item is fixed to a parent item. A mounted item has no motion of its own.
struct Mount {
  int item = -1;
  int component = 0;
  Pose pose;              // In the frame of the parent's component.
  int attach_point = -1;  // The parent's female point, or -1 for a box in a stack.
};
PS_FIELDS(Mount, item, component, pose, (attach_point, "joint"));

// How the item sits in the hand that carries it.
struct Grab {
  HandId hand;
  Pose grip;  // The item's pose in the hand.
  // The rotation that the second hand adds, as an axis times radians, in the carrying hand's frame.
  Vec3 aim;
  bool two_handed = false;
  // In the world, as of the last tick: where the hands wanted the item, how that pose and the rig
  // moved at its centre of mass, and the force and torque that the hands gave.
  std::optional<Pose> goal;
  Motion goal_motion;
  Motion rig_motion;
  Motion load;
  double until_pulse = 0;  // Seconds until the next haptic pulse of strain.
  // What a player stood on when that rested on the item. Their hands are slack while they stay
  // there.
  ActorId stood_on;
};
PS_FIELDS(Grab, hand, grip, aim, two_handed, goal, goal_motion, rig_motion, load, until_pulse,
          stood_on);

// A hand that has joined the one that holds an item.
struct Helper {
  HandId hand;
  bool fresh = true;  // Its anchor has not been measured yet.
  Vec3 anchor{};      // Its position in the item's frame.
};
PS_FIELDS(Helper, hand, fresh, anchor);

// How an item lies in a holster or a snap zone. It then meets nothing but hands.
struct Stow {
  int point = 0;
  int player = -1;  // Whose holster it is.
  Pose pose;        // In the point's frame. It eases to where the point holds it.
};
PS_FIELDS(Stow, point, player, pose);

// An item on its way to the hand that pointed at it. The rule is carried out when it arrives.
struct ItemPull {
  HandId hand;
  int logic = 0;
  int rule = 0;
  bool needs_grip = false;  // It ends if the grip opens.
  double nearest = 0;       // The least distance to the hand so far.
  double stalled = 0;       // Seconds since that last shrank.
};
PS_FIELDS(ItemPull, hand, logic, rule, needs_grip, nearest, stalled);

struct Item {
  std::string name;  // Empty in a slot whose item was removed.
  int kind = 0;
  Pose pose;
  Motion motion;  // Of its centre of mass, in the world's frame.
  std::vector<Component> components;
  std::optional<Mount> mount;
  std::vector<int> children;
  std::optional<Grab> grab;
  double still_time = 0;  // Seconds for which it has been slow enough to sleep.
  Motion drift{};         // How far it has moved and turned in that time.
  // The player who released it, until it is clear of their hands and what those hold, or -1.
  int passes_through = -1;
  // It does so for at least this many seconds more, or the hand that threw it might bat it.
  double follow_through = 0;
  bool offered = false;  // It is in reach of an attach point, which has already requested it once.
  // The player who carries it, or what it rests on, and then until it is clear of their body, or
  // -1.
  int carried_by = -1;
  std::vector<Helper> helpers{};
  std::vector<int> counts{};  // For each of its kind's counters.
  std::vector<CachedContact> contacts{};
  int snapped_to = -1;  // The item on whose socket it stands, as a free body.
  // The box that is gliding to a socket, if it is that box or lies on it. Until the box is there,
  // these items meet only each other.
  int guided_by = -1;
  std::optional<Stow> stow{};
  std::optional<ItemPull> pull{};
};
PS_FIELDS(Item, name, kind, pose, motion, components, mount, children, (grab, "carriage"),
          still_time, drift, passes_through, follow_through, offered, carried_by, helpers, counts,
          contacts, snapped_to, guided_by, stow, pull);

struct HandMemory {
  bool gripping = false;
  bool trigger = false;
  bool placed = false;  // Whether `position` and `fingertip` hold the last tick's world positions.
  Vec3 position;
  Vec3 fingertip;
  bool aimed = false;           // Whether that fingertip followed an aim pose.
  Quat aim = Quat::Identity();  // The controller's aim rotation, relative to its grip pose.
  bool held_back = false;       // The item kept the hand from where it would have been.
};
PS_FIELDS(HandMemory, gripping, trigger, placed, position, fingertip, aimed, aim, held_back);

struct PlayerHands {
  int player = 0;
  std::array<HandMemory, 2> hands;
};
PS_FIELDS(PlayerHands, player, hands);

struct JointState {
  bool broken = false;
  JointForces forces{};
  Vec3 force{};  // On its first item, as of the last step that moved it.
};
PS_FIELDS(JointState, broken, forces, force);

struct ItemsState {
  WatchedList<Item> items;
  // Sorted. A tick skips all other items, unless something touches them.
  std::vector<int> awake_items;
  std::vector<Cargo> cargo;  // Sleeping items that ride a mover.
  std::vector<PlayerHands> hands;
  std::vector<std::string> added_kinds;  // The text of each AddItemKinds.
  WatchedList<JointState> joints;
};
PS_FIELDS(ItemsState, items, awake_items, cargo, hands, added_kinds, joints);

}  // namespace playspace
