// Items as a scene describes them. spec.proto documents the fields. Angles are degrees.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "playspace/frame.h"
#include "playspace/item.h"
#include "simulation/dynamics/joint.h"
#include "simulation/system/signals.h"

namespace playspace {

enum class Relation : std::uint8_t { kUser, kOffhand, kOwner, kPublic };
enum class ItemInput : std::uint8_t {
  kGripClose,
  kGripOpen,
  kTrigger,
  kPrimary,
  kSecondary,
  kRequest,
  kMainChanged,
  kAtStart,
  kAtEnd,
};
enum class ItemFunction : std::uint8_t {
  kPickup,
  kDrop,
  kStickyDrop,
  kManipulate,
  kRelease,
  kStickyRelease,
  kAttach,
  kDetach,
  kActivate,
  kTriggerAction,
  kAction,
};

struct CheckSpec {
  std::optional<Side> hand;
  std::string logic;
  std::optional<ComponentState> state;
  std::string occupied;
  std::string empty;
  Condition condition;
  std::string travel;
  std::string counter;
  std::string on;
  std::optional<double> at_least;
  std::optional<double> at_most;
};
PS_FIELDS(CheckSpec, hand, logic, state, occupied, empty, (condition, kInline), travel, counter, on,
          at_least, at_most);

struct ChangeSpec {
  std::string counter;
  std::string on;
  std::optional<int> add;
  std::optional<int> set;
};
PS_FIELDS(ChangeSpec, counter, on, add, set);

struct RuleSpec {
  std::optional<ComponentState> state;
  std::optional<Relation> relation;
  std::optional<ItemInput> input;
  std::optional<ItemFunction> function;
  std::string action;
  bool block = false;
  std::optional<bool> proximity_only;
  std::vector<CheckSpec> checks;
  std::string new_logic;
  std::string request;
  std::vector<CallSpec> calls;
  std::vector<ChangeSpec> changes;
};
PS_FIELDS(RuleSpec, state, relation, input, function, action, block, proximity_only, checks,
          new_logic, request, calls, changes);

struct PlacementSpec {
  Vector3 position;
  Vector3 rotation;
};
PS_FIELDS(PlacementSpec, position, rotation);

struct ReachSpec {
  Vector3 position;
  Vector3 rotation;
  Vector3 size;
  double radius = 0;
};
PS_FIELDS(ReachSpec, position, rotation, size, radius);

struct LogicSpec {
  std::string name;
  std::optional<ReachSpec> reach;
  std::optional<PlacementSpec> left;
  std::optional<PlacementSpec> right;
  std::vector<RuleSpec> rules;
};
PS_FIELDS(LogicSpec, name, reach, left, right, rules);

struct HullPoint {
  Vector3 at;
};
PS_FIELDS(HullPoint, at);

struct SolidSpec {
  Vector3 box;
  double sphere = 0;
  double capsule = 0;
  double cylinder = 0;
  double height = 0;
  std::vector<HullPoint> hull;
  Vector3 position;
  Vector3 rotation;
};
PS_FIELDS(SolidSpec, box, sphere, capsule, cylinder, height, hull, position, rotation);

struct SwingSpec {
  double friction = 0;
  double spring = 0;
  double damping = 0;
  bool latch = false;
};
PS_FIELDS(SwingSpec, friction, spring, damping, latch);

struct TravelSpec {
  Vector3 slide;
  Vector3 hinge;
  double angle = 0;
  Vector3 box;
  double start = 0;
  int detents = 0;
  std::optional<double> spring_to;
  double return_time = 0;
  std::vector<CallSpec> at_start;
  std::vector<CallSpec> at_end;
  std::optional<SwingSpec> swing;
};
PS_FIELDS(TravelSpec, slide, hinge, angle, box, start, detents, spring_to, return_time, at_start,
          at_end, swing);

struct PointSpec {
  std::string name;
  std::string male;
  std::string female;
  Vector3 position;
  Vector3 rotation;
  double reach = 0;
  double angle = 0;
};
PS_FIELDS(PointSpec, name, male, female, position, rotation, reach, angle);

struct ComponentSpec {
  std::string name;
  std::string parent;
  Vector3 position;
  Vector3 rotation;
  std::vector<SolidSpec> shapes;
  std::vector<LogicSpec> logics;
  std::optional<TravelSpec> travel;
  std::vector<PointSpec> points;
  bool climbable = false;
};
PS_FIELDS(ComponentSpec, name, parent, position, rotation, shapes, logics, travel, points,
          climbable);

// SocketSpec and CrushSpec are read by the stacking system.
struct SocketSpec {
  std::string name;
  Vector3 position;
  Vector3 facing;
  bool every_face = false;
  int columns = 0;
  int rows = 0;
  double column_step = 0;
  double row_step = 0;
  int headings = 0;
};
PS_FIELDS(SocketSpec, name, position, facing, every_face, columns, rows, column_step, row_step,
          headings);

struct CrushSpec {
  double gives_at = 0;
  double crushed_at = 0;
  double shortening = 0;
  double buckle = 0;
  double time = 0;
  double spring_back = 0;
  int subdivisions = 0;
  std::vector<Vector3> vertices;
  std::vector<std::uint32_t> indices;
};
PS_FIELDS(CrushSpec, gives_at, crushed_at, shortening, buckle, time, spring_back, subdivisions,
          vertices, indices);

struct CounterSpec {
  std::string name;
  int start = 0;
  int min = 0;
  int max = 0;
};
PS_FIELDS(CounterSpec, name, start, min, max);

struct KindSpec {
  std::string name;
  double mass = 0;
  double friction = 0;
  double restitution = 0;
  bool fixed = false;
  std::uint32_t layers = 0;
  std::vector<ComponentSpec> components;
  std::vector<SocketSpec> sockets;
  bool carries_stack = false;
  std::optional<CrushSpec> crush;
  std::optional<bool> solid;
  double impact_speed = 0;
  std::vector<CounterSpec> counters;
  bool strapped = false;
};
PS_FIELDS(KindSpec, name, mass, friction, restitution, fixed, layers, components, sockets,
          carries_stack, crush, solid, impact_speed, counters, strapped);

struct ItemSpec {
  std::string name;
  std::string kind;
  Vector3 position;
  Vector3 rotation;
  Vector3 velocity;
  std::string actor;
  std::string attached_to;
};
PS_FIELDS(ItemSpec, name, kind, position, rotation, velocity, actor, attached_to);

struct JointSpec {
  std::string name;
  JointType type = JointType::kHinge;
  std::string item;
  std::string to;
  std::optional<Vector3> position;
  std::optional<Vector3> axis;
  std::optional<double> min;
  std::optional<double> max;
  double friction = 0;
  double spring = 0;
  double spring_to = 0;
  double damping = 0;
  std::optional<double> break_force;
  std::optional<double> break_torque;
  bool collide = false;
};
PS_FIELDS(JointSpec, name, type, item, to, position, axis, min, max, friction, spring, spring_to,
          damping, break_force, break_torque, collide);

// A holster or a snap zone. Each lacks some of the fields.
struct StowPointSpec {
  enum class On : std::uint8_t { kBody, kHead, kLeftWrist, kRightWrist };
  std::string name;
  On on = On::kBody;
  std::string actor;
  Vector3 position;
  Vector3 rotation;
  std::string tag;
  double reach = 0;
  double max_mass = 0;
  std::string item;
};
PS_FIELDS(StowPointSpec, name, on, actor, position, rotation, tag, reach, max_mass, item);

struct ItemsSpec {
  std::vector<KindSpec> item_kinds;
  std::vector<ItemSpec> items;
  std::vector<JointSpec> joints;
  std::vector<StowPointSpec> holsters{};
  std::vector<StowPointSpec> snap_zones{};
};
PS_FIELDS(ItemsSpec, item_kinds, items, joints, holsters, snap_zones);

}  // namespace playspace
