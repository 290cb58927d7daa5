// Items as a scene describes them. The fields are named as in schema/items.proto, which documents
// them. Angles are degrees.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/signals.h"
#include "playspace/frame.h"
#include "playspace/item.h"

namespace playspace {

enum class Relation : std::uint8_t { kUser, kOffhand, kOwner, kPublic };
enum class ItemInput : std::uint8_t {
  kGripClose,
  kGripOpen,
  kTrigger,
  kPrimary,
  kSecondary,
  kRequest,
  kMainChanged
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
};

void Fields(Is<CheckSpec> auto& s, auto& field) {
  field("hand", s.hand);
  field("logic", s.logic);
  field("state", s.state);
  field("occupied", s.occupied);
  field("empty", s.empty);
  Fields(s.condition, field);
}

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
};

void Fields(Is<RuleSpec> auto& s, auto& field) {
  field("state", s.state);
  field("relation", s.relation);
  field("input", s.input);
  field("function", s.function);
  field("action", s.action);
  field("block", s.block);
  field("proximity_only", s.proximity_only);
  field("checks", s.checks);
  field("new_logic", s.new_logic);
  field("request", s.request);
  field("calls", s.calls);
}

struct PlacementSpec {
  Vector3 position;
  Vector3 rotation;
};

void Fields(Is<PlacementSpec> auto& s, auto& field) {
  field("position", s.position);
  field("rotation", s.rotation);
}

struct ReachSpec {
  Vector3 position;
  Vector3 rotation;
  Vector3 size;
  double radius = 0;
};

void Fields(Is<ReachSpec> auto& s, auto& field) {
  field("position", s.position);
  field("rotation", s.rotation);
  field("size", s.size);
  field("radius", s.radius);
}

struct LogicSpec {
  std::string name;
  std::optional<ReachSpec> reach;
  std::optional<PlacementSpec> left;
  std::optional<PlacementSpec> right;
  std::vector<RuleSpec> rules;
};

void Fields(Is<LogicSpec> auto& s, auto& field) {
  field("name", s.name);
  field("reach", s.reach);
  field("left", s.left);
  field("right", s.right);
  field("rules", s.rules);
}

struct HullPoint {
  Vector3 at;
};

void Fields(Is<HullPoint> auto& s, auto& field) { field("at", s.at); }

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

void Fields(Is<SolidSpec> auto& s, auto& field) {
  field("box", s.box);
  field("sphere", s.sphere);
  field("capsule", s.capsule);
  field("cylinder", s.cylinder);
  field("height", s.height);
  field("hull", s.hull);
  field("position", s.position);
  field("rotation", s.rotation);
}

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
};

void Fields(Is<TravelSpec> auto& s, auto& field) {
  field("slide", s.slide);
  field("hinge", s.hinge);
  field("angle", s.angle);
  field("box", s.box);
  field("start", s.start);
  field("detents", s.detents);
  field("spring_to", s.spring_to);
  field("return_time", s.return_time);
  field("at_start", s.at_start);
  field("at_end", s.at_end);
}

struct PointSpec {
  std::string name;
  std::string male;
  std::string female;
  Vector3 position;
  Vector3 rotation;
  double reach = 0;
  double angle = 0;
};

void Fields(Is<PointSpec> auto& s, auto& field) {
  field("name", s.name);
  field("male", s.male);
  field("female", s.female);
  field("position", s.position);
  field("rotation", s.rotation);
  field("reach", s.reach);
  field("angle", s.angle);
}

struct ComponentSpec {
  std::string name;
  std::string parent;
  Vector3 position;
  Vector3 rotation;
  std::vector<SolidSpec> shapes;
  std::vector<LogicSpec> logics;
  std::optional<TravelSpec> travel;
  std::vector<PointSpec> points;
};

void Fields(Is<ComponentSpec> auto& s, auto& field) {
  field("name", s.name);
  field("parent", s.parent);
  field("position", s.position);
  field("rotation", s.rotation);
  field("shapes", s.shapes);
  field("logics", s.logics);
  field("travel", s.travel);
  field("points", s.points);
}

// The next two are read by stacking.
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

void Fields(Is<SocketSpec> auto& s, auto& field) {
  field("name", s.name);
  field("position", s.position);
  field("facing", s.facing);
  field("every_face", s.every_face);
  field("columns", s.columns);
  field("rows", s.rows);
  field("column_step", s.column_step);
  field("row_step", s.row_step);
  field("headings", s.headings);
}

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

void Fields(Is<CrushSpec> auto& s, auto& field) {
  field("gives_at", s.gives_at);
  field("crushed_at", s.crushed_at);
  field("shortening", s.shortening);
  field("buckle", s.buckle);
  field("time", s.time);
  field("spring_back", s.spring_back);
  field("subdivisions", s.subdivisions);
  field("vertices", s.vertices);
  field("indices", s.indices);
}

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
};

void Fields(Is<KindSpec> auto& s, auto& field) {
  field("name", s.name);
  field("mass", s.mass);
  field("friction", s.friction);
  field("restitution", s.restitution);
  field("fixed", s.fixed);
  field("layers", s.layers);
  field("components", s.components);
  field("sockets", s.sockets);
  field("carries_stack", s.carries_stack);
  field("crush", s.crush);
}

struct ItemSpec {
  std::string name;
  std::string kind;
  Vector3 position;
  Vector3 rotation;
  Vector3 velocity;
  std::string actor;
  std::string attached_to;
};

void Fields(Is<ItemSpec> auto& s, auto& field) {
  field("name", s.name);
  field("kind", s.kind);
  field("position", s.position);
  field("rotation", s.rotation);
  field("velocity", s.velocity);
  field("actor", s.actor);
  field("attached_to", s.attached_to);
}

}  // namespace playspace
