// One hand's actions in one action set: its poses, its controls and its haptics.
#pragma once

#include "bindings/openxr/action_set.h"
#include "bindings/openxr/session_link.h"

namespace playspace::openxr {

// The spaces of the poses that are active, or else null.
struct PoseSpaces {
  XrSpace grip = XR_NULL_HANDLE;
  XrSpace aim = XR_NULL_HANDLE;
};

class Hand {
 public:
  Hand(SessionLink& session, std::shared_ptr<const ActionSet> actions, Side side)
      : session_(session), actions_(std::move(actions)), path_(actions_->hand(side)) {}

  Status CreateSpaces();
  // Adds its actions' states to what other sets have put there. The strongest counts.
  Status Read(Controller& controller, PoseSpaces& spaces);
  Status Pulse(float amplitude);

 private:
  Status ReadPose(Action action, const OwnedSpace& space, XrSpace& active);
  Result<float> ReadFloat(Action action);
  Result<XrVector2f> ReadStick();
  Result<std::uint32_t> ReadButtons();
  XrActionStateGetInfo StateGetInfo(Action action) const;

  SessionLink& session_;
  std::shared_ptr<const ActionSet> actions_;
  XrPath path_;
  OwnedSpace grip_space_;
  OwnedSpace aim_space_;
};

}  // namespace playspace::openxr
