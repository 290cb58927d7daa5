// The states of a game's actions, worked out from frames by OpenXR's rules in place of a runtime.
#pragma once

#include "bindings/api_layer/control_queue.h"
#include "bindings/api_layer/game_actions.h"

namespace playspace::api_layer {

struct ActionState {
  bool active = false;
  XrVector2f value{};  // A boolean's is 0 or 1. Only a vector has a y.
  bool changed = false;
  XrTime changed_at = 0;
};

// The pose that an action space follows.
struct HandPoseSource {
  Side side = kLeft;
  Action pose = Action::kGripPose;
};

class PlayedActions {
 public:
  // Takes the bindings as they are when the game attaches its sets.
  PlayedActions(XrInstance instance, GameActions game);

  // Gives the hand that interaction profile if the game has bindings for it, or else the game's
  // best for such a hand. Returns whether that is a change. A hand has none until this is called.
  bool Wear(Side side, const std::string& wanted, bool bare);
  void Add(const Frame& frame);
  // Without focus every action is inactive, and the presses wait.
  void Sync(const XrActionsSyncInfo& info, bool focused, XrTime time);

  ActionState StateOf(XrAction action, XrPath subaction) const;
  // Empty if the action is inactive.
  std::optional<HandPoseSource> SourceOfPose(XrAction action, XrPath subaction) const;
  // Empty if that is not a hand's path.
  std::optional<XrPath> ProfileOf(XrPath hand) const;
  bool drained() const;
  std::size_t backlog() const {
    return std::max(hands_[kLeft].controls.backlog(), hands_[kRight].controls.backlog());
  }

 private:
  struct Hand {
    XrPath path = XR_NULL_PATH;
    std::string profile;
    XrPath profile_path = XR_NULL_PATH;
    ControlQueue controls;
    bool was_active = false;
  };
  // For the left hand, the right, and either.
  struct States {
    std::array<ActionState, 3> states;
    std::array<Action, 2> poses{};
  };

  std::string BestProfile(const std::string& wanted, bool bare) const;
  void Read(Side side, const XrActionsSyncInfo& info, std::map<XrAction, States>& now);
  std::optional<std::size_t> IndexOf(XrPath subaction) const;

  XrInstance instance_;
  GameActions game_;
  std::array<Hand, 2> hands_;
  std::map<XrAction, States> actions_;  // Only the active ones.
};

}  // namespace playspace::api_layer
