// Everything that the router and the buttons remember. Each list is in the order of its ids.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/input_fields.h"

namespace playspace {

struct Target {
  int id = 0;
  std::string name;
  std::string nickname;
  bool asks = false;
};

void Fields(Is<Target> auto& s, auto& field) {
  field("id", s.id);
  field("name", s.name);
  field("nickname", s.nickname);
  field("asks", s.asks);
}

struct Function {
  int id = 0;
  int target = 0;
  std::string name;
  FunctionStatus status;
  bool moving = false;  // A door on its way is not available, whatever its status says.
  double progress = 0;  // Seconds along the path of the mover that it drives.
};

void Fields(Is<Function> auto& s, auto& field) {
  field("id", s.id);
  field("target", s.target);
  field("name", s.name);
  field("status", s.status);
  field("moving", s.moving);
  field("progress", s.progress);
}

// The scene's buttons come first, each at its index.
struct Remote {
  int id = 0;
  std::string name;
  Link link;
  int function = 0;
  std::optional<FunctionStatus> status;
  std::string refusal;
};

void Fields(Is<Remote> auto& s, auto& field) {
  field("id", s.id);
  field("name", s.name);
  field("link", s.link);
  field("function", s.function);
  field("status", s.status);
  field("refusal", s.refusal);
}

struct Call {
  int id = 0;
  int remote = 0;  // 0 from the host, an item or another function.
  int function = 0;
  Wish wish = Wish::kOn;
  int player = -1;
  bool quick = false;
  double waited = 0;  // For the target's answer.
};

void Fields(Is<Call> auto& s, auto& field) {
  field("id", s.id);
  field("remote", s.remote);
  field("function", s.function);
  field("wish", s.wish);
  field("player", s.player);
  field("quick", s.quick);
  field("waited", s.waited);
}

struct ButtonState {
  double depth = 0;
  bool down = false;
  bool latched = false;
  std::uint64_t pressers = 0;  // A bit for each hand and fingertip that came in from the front.
  std::uint32_t spent = 0;  // A bit for each hand that has done so, until it is out in front again.
};

void Fields(Is<ButtonState> auto& s, auto& field) {
  field("depth", s.depth);
  field("down", s.down);
  field("latched", s.latched);
  field("pressers", s.pressers);
  field("spent", s.spent);
}

struct RouterState {
  std::vector<Target> targets;
  std::vector<Function> functions;
  std::vector<Remote> remotes;
  std::vector<Call> calls;  // Waiting to be delivered.
  std::vector<Call> asked;  // Waiting for the host's answer.
  std::vector<ButtonState> buttons;
  std::vector<std::string> flags;  // Those that are on, sorted.
  std::optional<int> last_router_id;
};

void Fields(Is<RouterState> auto& s, auto& field) {
  field("targets", s.targets);
  field("functions", s.functions);
  field("remotes", s.remotes);
  field("calls", s.calls);
  field("asked", s.asked);
  field("buttons", s.buttons);
  field("flags", s.flags);
  field("last_router_id", s.last_router_id);
}

}  // namespace playspace
