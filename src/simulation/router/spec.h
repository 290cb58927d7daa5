// Targets and buttons as a scene describes them. schema/router.proto documents the fields.
#pragma once

#include <string>
#include <vector>

#include "core/id.h"
#include "core/input_fields.h"
#include "core/scene_checks.h"
#include "physics/convex.h"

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

void Fields(Is<FunctionSpec> auto& s, auto& field) {
  field("name", s.name);
  field("on", s.on);
  field("available", s.available);
  field("runs", s.runs);
  field("opens", s.opens);
  field("switches", s.switches);
  field("filter", s.filter);
  field("calls", s.calls);
}

struct TargetSpec {
  std::string name;
  std::string nickname;
  bool asks = false;
  std::vector<FunctionSpec> functions;
};

void Fields(Is<TargetSpec> auto& s, auto& field) {
  field("name", s.name);
  field("nickname", s.nickname);
  field("asks", s.asks);
  field("functions", s.functions);
}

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

void Fields(Is<ButtonSpec> auto& s, auto& field) {
  field("name", s.name);
  field("actor", s.actor);
  field("position", s.position);
  field("rotation", s.rotation);
  field("radius", s.radius);
  field("travel", s.travel);
  field("kind", s.kind);
  field("wish", s.wish);
  Fields(s.link, field);
  field("later", s.later);
}

struct RouterConfig {
  std::vector<TargetSpec> targets;
  std::vector<ButtonSpec> buttons;
  // For each button.
  std::vector<ActorId> button_actors;
  std::vector<Pose> button_poses;
  std::vector<Convex> button_faces;
};

}  // namespace playspace
