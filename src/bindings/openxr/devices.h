// A session's head and hands, read as frames. The adapter and the API layer share it.
#pragma once

#include <list>

#include "bindings/openxr/hand.h"
#include "bindings/openxr/hand_tracker.h"
#include "bindings/openxr/play_area.h"

namespace playspace::openxr {

// A frame that has its controls, and not yet its poses.
struct UnlocatedFrame {
  Frame frame;
  std::array<PoseSpaces, 2> spaces{};
  std::array<bool, 2> present{};  // False without focus, and as one controller replaces another.
};

class Devices {
 public:
  Devices(XrInstance instance, XrSession session) : instance_(instance), session_(session) {}

  Status Create(HandTracking tracking);
  // Reads the controls from this set too. It has to be attached before the next frame.
  Status Add(const std::shared_ptr<const ActionSet>& set);
  void HandleEvent(const XrEventDataBuffer& event);

  // A frame is read in two steps, both between one xrSyncActions and the next. The first is quick.
  // The second may wait on the runtime's service for each pose.
  Result<UnlocatedFrame> ReadControls(XrTime time);
  Result<Frame> Locate(UnlocatedFrame unlocated);

  Status Pulse(Side side, float amplitude) { return hands_[side].front().Pulse(amplitude); }

  const SessionLink& session() const { return session_; }
  PlayArea& area() { return area_; }
  const std::string& profile_name(Side side) const { return profiles_[side].name; }

 private:
  struct InteractionProfile {
    XrPath hand = XR_NULL_PATH;
    XrPath path = XR_NULL_PATH;
    std::string name;
    bool is_controller = false;
  };

  // Returns whether one kind of controller has just replaced another.
  Result<bool> Update(InteractionProfile& profile);

  XrInstance instance_;
  SessionLink session_;
  PlayArea area_{session_};
  std::array<std::list<Hand>, 2> hands_;  // For each side, one for each set.
  std::array<HandTracker, 2> trackers_{HandTracker(session_), HandTracker(session_)};
  std::array<InteractionProfile, 2> profiles_;
};

}  // namespace playspace::openxr
