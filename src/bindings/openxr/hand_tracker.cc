#include "bindings/openxr/hand_tracker.h"

namespace playspace::openxr {

static_assert(kHandJoints == XR_HAND_JOINT_COUNT_EXT);

HandTracking HandTrackingOf(Extensions extensions) {
  if (!Has(extensions, XR_EXT_HAND_TRACKING_EXTENSION_NAME)) return HandTracking::kNone;
  return Has(extensions, kDataSourceExtension) ? HandTracking::kJointsAndSource
                                               : HandTracking::kJoints;
}

bool TracksHands(XrInstance instance, XrSystemId system) {
  XrSystemHandTrackingPropertiesEXT hands{XR_TYPE_SYSTEM_HAND_TRACKING_PROPERTIES_EXT};
  XrSystemProperties properties{XR_TYPE_SYSTEM_PROPERTIES, &hands};
  return XR_SUCCEEDED(xrGetSystemProperties(instance, system, &properties)) &&
         hands.supportsHandTracking == XR_TRUE;
}

Status HandTracker::Create(XrInstance instance, Side side, HandTracking tracking) {
  if (tracking == HandTracking::kNone) return {};
  PFN_xrCreateHandTrackerEXT create = nullptr;
  PFN_xrDestroyHandTrackerEXT destroy = nullptr;
  PS_TRY(FindFunction(instance, "xrCreateHandTrackerEXT", create));
  PS_TRY(FindFunction(instance, "xrDestroyHandTrackerEXT", destroy));
  PS_TRY(FindFunction(instance, "xrLocateHandJointsEXT", locate_));

  knows_source_ = tracking == HandTracking::kJointsAndSource;
  const std::array sources = {DataSource::kUnobstructed, DataSource::kController};
  const DataSourceInfo wanted{.count = sources.size(), .sources = sources.data()};
  const XrHandTrackerCreateInfoEXT info{
      XR_TYPE_HAND_TRACKER_CREATE_INFO_EXT, knows_source_ ? &wanted : nullptr,
      side == kLeft ? XR_HAND_LEFT_EXT : XR_HAND_RIGHT_EXT, XR_HAND_JOINT_SET_DEFAULT_EXT};
  // It also fails if the player has not given permission.
  if (XR_FAILED(create(session_.handle(), &info, tracker_.emplace(destroy).out())))
    tracker_.reset();
  return {};
}

Result<std::optional<DataSource>> HandTracker::Locate(XrSpace base, XrTime time,
                                                      std::vector<HandJoint>& joints) {
  const std::optional<DataSource> unknown;
  if (!tracker_) return unknown;
  std::array<XrHandJointLocationEXT, kHandJoints> located{};
  DataSourceState source;
  XrHandJointLocationsEXT hand{XR_TYPE_HAND_JOINT_LOCATIONS_EXT, knows_source_ ? &source : nullptr,
                               XR_FALSE, kHandJoints, located.data()};
  const XrHandJointsLocateInfoEXT info{XR_TYPE_HAND_JOINTS_LOCATE_INFO_EXT, nullptr, base, time};
  PS_TRY(session_.CheckResult(locate_(tracker_->get(), &info, &hand), "xrLocateHandJointsEXT"));
  // An untracked palm is a guess, and its fingers could make a gesture that nobody made.
  const XrSpaceLocationFlags palm = located[XR_HAND_JOINT_PALM_EXT].locationFlags;
  if (hand.isActive == XR_FALSE || (palm & kTracked) != kTracked) return unknown;
  joints.reserve(kHandJoints);
  for (const auto& [flags, pose, radius] : located)
    joints.push_back({ToArray(pose.position), ToArray(pose.orientation), radius});
  return source.active == XR_TRUE ? source.source : unknown;
}

}  // namespace playspace::openxr
