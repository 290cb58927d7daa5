// One controller: its poses, its controls and its motor.
#pragma once

#include "openxr/action_set.h"
#include "openxr/play_area.h"

namespace playspace::openxr {

class Hand {
 public:
  Hand(SessionLink& session, const ActionSet& actions, Side side)
      : session_(session), actions_(actions), path_(actions.hand(side)) {}

  Status CreateSpaces();
  Result<Controller> Read(PlayArea& area, XrTime time);
  Status Pulse(float amplitude);

  const std::string& profile_name() const { return profile_name_; }

 private:
  // Whether one kind of controller has just taken the place of another.
  Result<bool> FollowProfile();
  Result<DevicePose> ReadPose(Action action, const OwnedSpace& space, PlayArea& area, XrTime time);
  Result<float> ReadFloat(Action action);
  Result<XrVector2f> ReadStick();
  Result<std::uint32_t> ReadButtons();
  XrActionStateGetInfo About(Action action) const;

  SessionLink& session_;
  const ActionSet& actions_;
  XrPath path_;
  OwnedSpace grip_space_;
  OwnedSpace aim_space_;
  XrPath profile_ = XR_NULL_PATH;
  std::string profile_name_;
};

}  // namespace playspace::openxr
