// One controller: its poses, its controls and its haptics.
#pragma once

#include "bindings/openxr/action_set.h"
#include "bindings/openxr/play_area.h"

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
  // Reads the interaction profile. Returns whether one kind of controller has just replaced
  // another.
  Result<bool> UpdateProfile();
  Result<DevicePose> ReadPose(Action action, const OwnedSpace& space, PlayArea& area, XrTime time);
  Result<float> ReadFloat(Action action);
  Result<XrVector2f> ReadStick();
  Result<std::uint32_t> ReadButtons();
  XrActionStateGetInfo StateGetInfo(Action action) const;

  SessionLink& session_;
  const ActionSet& actions_;
  XrPath path_;
  OwnedSpace grip_space_;
  OwnedSpace aim_space_;
  XrPath profile_ = XR_NULL_PATH;
  std::string profile_name_;
};

}  // namespace playspace::openxr
