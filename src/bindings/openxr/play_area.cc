#include "bindings/openxr/play_area.h"

#include <algorithm>

namespace playspace::openxr {
namespace {

// A runtime may offer a stage that the player never set up, and then locates nothing in it.
constexpr XrDuration kStageTimeoutNs = 1'000'000'000;

// A field whose valid bit is off is undefined, and is not read.
DevicePose ToDevice(const XrSpaceLocation& location, const XrSpaceVelocity& velocity) {
  if ((location.locationFlags & kValid) != kValid) return {};
  const bool tracked = (location.locationFlags & kTracked) == kTracked;
  DevicePose device{
      .tracking = tracked ? Tracking::kTracked : Tracking::kInferred,
      .position = ToArray(location.pose.position),
      .orientation = ToArray(location.pose.orientation),
      .has_linear_velocity = (velocity.velocityFlags & XR_SPACE_VELOCITY_LINEAR_VALID_BIT) != 0,
      .has_angular_velocity = (velocity.velocityFlags & XR_SPACE_VELOCITY_ANGULAR_VALID_BIT) != 0};
  if (device.has_linear_velocity) device.linear_velocity = ToArray(velocity.linearVelocity);
  if (device.has_angular_velocity) device.angular_velocity = ToArray(velocity.angularVelocity);
  return device;
}

}  // namespace

Status PlayArea::Create(XrReferenceSpaceType type, OwnedSpace& space) {
  const XrReferenceSpaceCreateInfo info{XR_TYPE_REFERENCE_SPACE_CREATE_INFO, nullptr, type,
                                        kIdentity};
  return session_.CheckResult(xrCreateReferenceSpace(session_.handle(), &info, space.out()),
                              "xrCreateReferenceSpace");
}

Status PlayArea::CreateSpaces() {
  std::vector<XrReferenceSpaceType> offered;
  const auto ask = [&](auto... list) {
    return xrEnumerateReferenceSpaces(session_.handle(), list...);
  };
  PS_TRY(session_.CheckResult(Enumerate(offered, XR_REFERENCE_SPACE_TYPE_VIEW, ask),
                              "xrEnumerateReferenceSpaces"));
  const auto offers = [&](XrReferenceSpaceType type) {
    return std::find(offered.begin(), offered.end(), type) != offered.end();
  };
  PS_TRY(Create(XR_REFERENCE_SPACE_TYPE_VIEW, view_));
  if (offers(kLocalFloor)) local_.type = kLocalFloor;
  PS_TRY(Create(local_.type, local_.space));
  if (!offers(XR_REFERENCE_SPACE_TYPE_STAGE)) return {};
  stage_.type = XR_REFERENCE_SPACE_TYPE_STAGE;
  current_ = &stage_;
  return Create(stage_.type, stage_.space);
}

Result<DevicePose> PlayArea::LocateIn(const Reference& base, XrSpace device, XrTime time) {
  XrSpaceVelocity velocity{XR_TYPE_SPACE_VELOCITY};
  XrSpaceLocation location{XR_TYPE_SPACE_LOCATION, &velocity};
  PS_TRY(session_.CheckResult(xrLocateSpace(device, base.space.get(), time, &location),
                              "xrLocateSpace"));
  return ToDevice(location, velocity);
}

Result<DevicePose> PlayArea::Locate(XrSpace device, XrTime time) {
  return LocateIn(*current_, device, time);
}

Result<DevicePose> PlayArea::LocateHead(XrTime time) {
  PS_ASSIGN(const DevicePose head, Locate(view_.get(), time));
  if (current_ != &stage_) return head;
  seen_in_stage_ |= head.tracking != Tracking::kLost;
  if (seen_in_stage_) return head;

  PS_ASSIGN(const DevicePose local_head, LocateIn(local_, view_.get(), time));
  if (local_head.tracking == Tracking::kLost) return head;
  if (!only_local_since_) only_local_since_ = time;
  if (time - *only_local_since_ < kStageTimeoutNs) return head;
  current_ = &local_;
  announced_.clear();
  return local_head;
}

void PlayArea::HandleEvent(const XrEventDataBuffer& event) {
  if (event.type != XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING) return;
  const auto notice = EventAs<XrEventDataReferenceSpaceChangePending>(event);
  if (notice.session != session_.handle() || notice.referenceSpaceType != current_->type) return;
  SpaceChange change{.announced = true, .time_ns = notice.changeTime};
  if (notice.poseValid == XR_TRUE) {
    change.has_pose = true;
    change.position = ToArray(notice.poseInPreviousSpace.position);
    change.orientation = ToArray(notice.poseInPreviousSpace.orientation);
  }
  // A second notice for the same moment is the same change.
  std::erase_if(announced_, [&](const SpaceChange& one) { return one.time_ns == change.time_ns; });
  announced_.push_back(change);
}

// A frame holds one change, and several may be announced at once, so each waits here for its time.
SpaceChange PlayArea::ChangeAt(XrTime time) {
  const auto due = [time](const SpaceChange& change) { return change.time_ns <= time; };
  const auto first = std::find_if(announced_.begin(), announced_.end(), due);
  if (first != announced_.end()) {
    shown_ = *first;
    shown_at_ = time;
    // If two changes fall between frames, neither pose describes their sum, so none is given.
    if (std::erase_if(announced_, due) > 1) shown_ = {.announced = true, .time_ns = shown_.time_ns};
  }
  // A host may ask twice for one time, to get fresher poses, and push only the second frame.
  return time == shown_at_ ? shown_ : SpaceChange{};
}

}  // namespace playspace::openxr
