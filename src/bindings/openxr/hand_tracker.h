// One hand's joints, from XR_EXT_hand_tracking.
#pragma once

#include <optional>

#include "bindings/openxr/session_link.h"

namespace playspace::openxr {

// What an instance's extensions allow.
enum class HandTracking : std::uint8_t { kNone, kJoints, kJointsAndSource };
HandTracking HandTrackingOf(Extensions extensions);
// The instance has to have XR_EXT_hand_tracking.
bool TracksHands(XrInstance instance, XrSystemId system);

class HandTracker {
 public:
  explicit HandTracker(SessionLink& session) : session_(session) {}

  // A system that cannot track hands is no error. It gives no joints.
  Status Create(XrInstance instance, Side side, HandTracking tracking);
  // Sets the joints if the hand is tracked. Returns where they come from, if the runtime says.
  Result<std::optional<DataSource>> Locate(XrSpace base, XrTime time,
                                           std::vector<HandJoint>& joints);

 private:
  SessionLink& session_;
  std::optional<Owned<XrHandTrackerEXT>> tracker_;
  PFN_xrLocateHandJointsEXT locate_ = nullptr;
  bool knows_source_ = false;
};

}  // namespace playspace::openxr
