// Targets and buttons as a scene describes them. spec.proto documents the fields.
#pragma once

#include <string>
#include <vector>

#include "simulation/collision/actor_id.h"
#include "simulation/collision/convex.h"
#include "simulation/input/input_fields.h"
#include "simulation/system/scene_checks.h"

namespace playspace {

struct FunctionSpec {
  std::string name;
  bool on = false;
  bool available = true;
  std::string runs;
  std::string opens;
  std::string switches;
  std::vector<Condition> filter;
  std::vector<CallSpec> calls;
};
PS_FIELDS(FunctionSpec, name, on, available, runs, opens, switches, filter, calls);

struct TargetSpec {
  std::string name;
  std::string nickname;
  bool asks = false;
  std::vector<FunctionSpec> functions;
};
PS_FIELDS(TargetSpec, name, nickname, asks, functions);

struct ButtonSpec {
  enum class Kind : std::uint8_t { kMomentary, kToggle };
  std::string name;
  std::string actor;
  Vector3 position;
  Vector3 rotation;
  double radius = 0;
  double travel = 0;
  Kind kind = Kind::kMomentary;
  Wish wish = Wish::kOn;
  Link link;
  bool later = false;
};
PS_FIELDS(ButtonSpec, name, actor, position, rotation, radius, travel, kind, wish, (link, kInline),
          later);

struct RouterSpec {
  std::vector<TargetSpec> targets;
  std::vector<ButtonSpec> buttons;
};
PS_FIELDS(RouterSpec, targets, buttons);

// A function that drives a mover, or else switches a gravity zone.
struct BuiltIn {
  int function = 0;  // Its index among the router's.
  int mover = -1;
  bool opens = false;  // The mover runs to the end of its path while on, and back while off.
  int zone = -1;
};

struct RouterConfig {
  std::vector<TargetSpec> targets;
  std::vector<ButtonSpec> buttons;
  // For each button.
  std::vector<ActorId> button_actors;
  std::vector<Pose> button_poses;
  std::vector<Convex> button_faces;
  std::vector<BuiltIn> built_ins;
};

}  // namespace playspace
