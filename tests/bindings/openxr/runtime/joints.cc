// XR_EXT_hand_tracking, and its data source.
#include "runtime.h"
#include "simulation/input/sample.h"

namespace playspace::test_runtime {
namespace {

XrResult CreateHandTrackerEXT(XrSession /*session*/, const XrHandTrackerCreateInfoEXT* info,
                              XrHandTrackerEXT* handle) {
  PS_XR_TRY(Health());
  const HandTracker tracker{info->hand == XR_HAND_LEFT_EXT ? kLeft : kRight};
  *handle = reinterpret_cast<XrHandTrackerEXT>(&runtime->session->trackers.emplace_back(tracker));
  return XR_SUCCESS;
}

XrResult DestroyHandTrackerEXT(XrHandTrackerEXT /*handle*/) { return XR_SUCCESS; }

XrResult LocateHandJointsEXT(XrHandTrackerEXT handle, const XrHandJointsLocateInfoEXT* info,
                             XrHandJointLocationsEXT* locations) {
  PS_XR_TRY(Health());
  if (locations->jointCount != XR_HAND_JOINT_COUNT_EXT) return XR_ERROR_VALIDATION_FAILURE;
  const Side side = reinterpret_cast<HandTracker*>(handle)->side;
  const Frame frame = runtime->playback.At(info->time - kEpoch);
  const Pose to_base =
      OriginInRoom(*reinterpret_cast<Space*>(info->baseSpace), info->time - kEpoch).Inverse();
  const bool active =
      !frame.joints[side].empty() && runtime->session->state == XR_SESSION_STATE_FOCUSED;
  locations->isActive = active ? XR_TRUE : XR_FALSE;
  for (std::size_t i = 0; i < locations->jointCount; ++i) {
    locations->jointLocations[i] = {};
    if (!active) continue;
    const auto& [position, orientation, radius] = frame.joints[side][i];
    locations->jointLocations[i] = {0xf, ToXr(to_base * *UsablePose(position, orientation)),
                                    radius};
  }
  if (auto* source = static_cast<openxr::DataSourceState*>(locations->next)) {
    const bool held = (frame.hands[side].buttons & kControllerHeld) != 0;
    source->active = locations->isActive;
    source->source = held ? openxr::DataSource::kController : openxr::DataSource::kUnobstructed;
  }
  return XR_SUCCESS;
}

}  // namespace

Calls JointCalls() {
  return {PS_CALL(CreateHandTrackerEXT), PS_CALL(DestroyHandTrackerEXT),
          PS_CALL(LocateHandJointsEXT)};
}

}  // namespace playspace::test_runtime
