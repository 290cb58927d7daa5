// Everything that the router and the buttons remember. Each list is in the order of its ids.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "simulation/input/input_fields.h"

namespace playspace {

struct Target {
  int id = 0;
  std::string name;
  std::string nickname;
  bool asks = false;
};
PS_FIELDS(Target, id, name, nickname, asks);

struct Function {
  int id = 0;
  int target = 0;
  std::string name;
  FunctionStatus status;
  bool moving = false;  // A moving door is unavailable, whatever its status says.
  double progress = 0;  // Seconds along the path of the mover that it drives.
};
PS_FIELDS(Function, id, target, name, status, moving, progress);

// Something that calls a function. The scene's buttons come first in the list, in the scene's
// order.
struct Remote {
  int id = 0;
  std::string name;
  Link link;
  int function = 0;
  std::optional<FunctionStatus> status;
  std::string refusal;
};
PS_FIELDS(Remote, id, name, link, function, status, refusal);

struct Call {
  int id = 0;
  int remote = 0;  // The remote's id, or 0 for a call from the host, an item or another function.
  int function = 0;
  Wish wish = Wish::kOn;
  int player = -1;
  bool quick = false;  // It came by a manual link, and skips the router's checks.
  double waited = 0;   // Seconds for which it has waited for the host's answer.
};
PS_FIELDS(Call, id, remote, function, wish, player, quick, waited);

struct ButtonState {
  double depth = 0;  // From 0 to 1 of its travel.
  bool down = false;
  bool latched = false;
  std::uint64_t pressers = 0;  // A bit for each palm and fingertip that entered through the face.
  std::uint32_t spent = 0;  // A bit for each hand that has pressed it and is not yet back in front.
};
PS_FIELDS(ButtonState, depth, down, latched, pressers, spent);

struct RouterState {
  std::vector<Target> targets;
  std::vector<Function> functions;
  std::vector<Remote> remotes;
  std::vector<Call> calls;  // Waiting to be delivered.
  std::vector<Call> asked;  // Waiting for the host's answer.
  std::vector<ButtonState> buttons;
  std::vector<std::string> flags;  // The names of the flags that are on, sorted.
  std::optional<int> last_router_id;
};
PS_FIELDS(RouterState, targets, functions, remotes, calls, asked, buttons, flags, last_router_id);

}  // namespace playspace
