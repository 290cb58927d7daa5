// The spaces, views and joints that a game is played.
#include <algorithm>

#include "bindings/api_layer/playing.h"
#include "simulation/input/sample.h"

namespace playspace::api_layer {
namespace {

constexpr XrSpaceVelocityFlags kBothVelocities =
    XR_SPACE_VELOCITY_LINEAR_VALID_BIT | XR_SPACE_VELOCITY_ANGULAR_VALID_BIT;
// OpenXR wants a radius above 0, and a recording need not have one.
constexpr float kUsualJointRadius = 0.008F;

Pose FromXr(const XrPosef& pose) {
  return UsablePose(ToArray(pose.position), ToArray(pose.orientation)).value_or(Pose{});
}

XrVector3f ToXr(const Vec3& v) {
  return {static_cast<float>(v.x()), static_cast<float>(v.y()), static_cast<float>(v.z())};
}

XrPosef ToXr(const Pose& pose) {
  const auto [x, y, z, w] = ToDevicePose(pose).orientation;
  return {{x, y, z, w}, ToXr(pose.position)};
}

// The flags of a view have the same values.
XrSpaceLocationFlags FlagsOf(Tracking tracking) {
  if (tracking == Tracking::kLost) return 0;
  return tracking == Tracking::kTracked ? kValid | kTracked : kValid;
}

}  // namespace

XrResult Playing::CreateReferenceSpace(XrSession session, const XrReferenceSpaceCreateInfo* info,
                                       XrSpace* space) {
  const std::lock_guard lock(mutex_);
  const XrResult result = xrCreateReferenceSpace(session, info, space);
  if (XR_SUCCEEDED(result) && session == session_)
    spaces_[*space] = {.reference = info->referenceSpaceType,
                       .offset = FromXr(info->poseInReferenceSpace)};
  return result;
}

XrResult Playing::CreateActionSpace(XrSession session, const XrActionSpaceCreateInfo* info,
                                    XrSpace* space) {
  const std::lock_guard lock(mutex_);
  const XrResult result = xrCreateActionSpace(session, info, space);
  if (XR_SUCCEEDED(result) && session == session_)
    spaces_[*space] = {{}, info->action, info->subactionPath, FromXr(info->poseInActionSpace)};
  return result;
}

XrResult Playing::DestroySpace(XrSpace space) {
  const std::lock_guard lock(mutex_);
  spaces_.erase(space);
  return xrDestroySpace(space);
}

void Playing::AnnounceMove(XrReferenceSpaceType type, const std::optional<Pose>& move) {
  // A game that has no such space may not know the type.
  if (std::ranges::none_of(spaces_,
                           [&](const auto& space) { return space.second.reference == type; }))
    return;
  Post(XrEventDataReferenceSpaceChangePending{
      XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING, nullptr, session_, type, now_,
      move ? XrBool32{XR_TRUE} : XrBool32{XR_FALSE}, ToXr(move.value_or(Pose{}))});
}

Pose Playing::Origin(XrReferenceSpaceType type, std::int64_t time_ns) const {
  const Playback& playback = performance_.playback;
  if (type == XR_REFERENCE_SPACE_TYPE_STAGE) return playback.Stage();
  Pose origin = playback.Local(time_ns);
  if (type == kLocalFloor) origin.position.y() = playback.Stage().position.y();
  return origin;
}

std::optional<Located> Playing::Locate(XrSpace space, XrTime time) const {
  const auto found = spaces_.find(space);
  if (found == spaces_.end()) return std::nullopt;
  const auto& [reference, action, hand, offset] = found->second;
  const std::int64_t time_ns = RecordingTime(time);
  if (reference == XR_REFERENCE_SPACE_TYPE_VIEW)
    return performance_.playback.Device(0, time_ns) * offset;
  if (action == XR_NULL_HANDLE)
    return Located{Tracking::kTracked, Origin(reference, time_ns) * offset};
  const auto source = played_ ? played_->SourceOfPose(action, hand) : std::nullopt;
  if (!source) return Located{};
  const std::size_t device = (source->pose == Action::kAimPose ? 3 : 1) + source->side;
  return performance_.playback.Device(device, time_ns) * offset;
}

XrResult Playing::LocateSpace(XrSpace space, XrSpace base, XrTime time, XrSpaceLocation* location) {
  const XrResult result = xrLocateSpace(space, base, time, location);
  if (XR_FAILED(result)) return result;
  const std::lock_guard lock(mutex_);
  NoteAskedTime(time);
  const std::optional<Located> located = Locate(space, time);
  const std::optional<Located> origin = Locate(base, time);
  if (!located || !origin) return result;
  const Located relative = located->RelativeTo(*origin);
  location->locationFlags = FlagsOf(relative.tracking);
  location->pose = ToXr(relative.pose);
  if (auto* velocity = FindInChain<XrSpaceVelocity>(location->next, XR_TYPE_SPACE_VELOCITY)) {
    velocity->velocityFlags = relative.tracking != Tracking::kLost ? kBothVelocities : 0;
    velocity->linearVelocity = ToXr(relative.linear);
    velocity->angularVelocity = ToXr(relative.angular);
  }
  return result;
}

XrResult Playing::LocateSpaces(XrSession /*session*/, const SpacesLocateInfo* info,
                               SpaceLocations* locations) {
  auto* velocities = FindInChain<SpaceVelocities>(locations->next, SpaceVelocities{}.type);
  if (locations->count != info->count ||
      (velocities != nullptr && velocities->count != info->count))
    return XR_ERROR_VALIDATION_FAILURE;
  XrResult result = XR_ERROR_VALIDATION_FAILURE;
  for (std::uint32_t i = 0; i < info->count; ++i) {
    XrSpaceVelocity velocity{XR_TYPE_SPACE_VELOCITY};
    XrSpaceLocation location{XR_TYPE_SPACE_LOCATION, &velocity};
    result = LocateSpace(info->spaces[i], info->base, info->time, &location);
    if (XR_FAILED(result)) break;
    locations->entries[i] = {location.locationFlags, location.pose};
    if (velocities != nullptr)
      velocities->entries[i] = {velocity.velocityFlags, velocity.linearVelocity,
                                velocity.angularVelocity};
  }
  return result;
}

// The runtime's headset gives the fields of view, and where the eyes are in the head.
XrResult Playing::LocateViews(XrSession session, const XrViewLocateInfo* info, XrViewState* state,
                              std::uint32_t capacity, std::uint32_t* count, XrView* views) {
  const std::lock_guard lock(mutex_);
  if (!view_ || !spaces_.contains(info->space))
    return xrLocateViews(session, info, state, capacity, count, views);
  XrViewLocateInfo in_head = *info;
  in_head.space = view_->get();
  const XrResult result = xrLocateViews(session, &in_head, state, capacity, count, views);
  if (XR_FAILED(result) || capacity == 0) return result;
  NoteAskedTime(info->displayTime);
  const Located head = performance_.playback.Device(0, RecordingTime(info->displayTime))
                           .RelativeTo(*Locate(info->space, info->displayTime));
  state->viewStateFlags = FlagsOf(head.tracking);
  for (XrView& view : std::span(views, *count)) view.pose = ToXr(head.pose * FromXr(view.pose));
  return result;
}

XrResult Playing::CreateHandTrackerEXT(XrSession session, const XrHandTrackerCreateInfoEXT* info,
                                       XrHandTrackerEXT* tracker) {
  const std::lock_guard lock(mutex_);
  const XrResult result = create_tracker_(session, info, tracker);
  if (XR_SUCCEEDED(result)) trackers_[*tracker] = info->hand == XR_HAND_LEFT_EXT ? kLeft : kRight;
  return result;
}

XrResult Playing::LocateHandJointsEXT(XrHandTrackerEXT tracker,
                                      const XrHandJointsLocateInfoEXT* info,
                                      XrHandJointLocationsEXT* locations) {
  const XrResult result = locate_joints_(tracker, info, locations);
  if (XR_FAILED(result) || locations->jointCount != kHandJoints) return result;
  const std::lock_guard lock(mutex_);
  const std::optional<Located> base = Locate(info->baseSpace, info->time);
  if (!base || !trackers_.contains(tracker)) return result;
  const Side side = trackers_[tracker];
  const std::int64_t time_ns = RecordingTime(info->time);
  const std::vector<HandJoint> joints = performance_.playback.Joints(side, time_ns);
  const bool seen = !joints.empty() && base->tracking != Tracking::kLost;
  locations->isActive = seen ? XR_TRUE : XR_FALSE;
  auto* velocities =
      FindInChain<XrHandJointVelocitiesEXT>(locations->next, XR_TYPE_HAND_JOINT_VELOCITIES_EXT);
  for (std::size_t i = 0; i < kHandJoints; ++i) {
    if (velocities != nullptr) velocities->jointVelocities[i] = {};
    locations->jointLocations[i] = {0, kIdentity};
    if (!seen) continue;
    const auto& [position, orientation, radius] = joints[i];
    const Pose pose = base->pose.Inverse() * UsablePose(position, orientation).value_or(Pose{});
    locations->jointLocations[i] = {FlagsOf(base->tracking), ToXr(pose),
                                    radius > 0 ? radius : kUsualJointRadius};
  }
  if (auto* source = FindInChain<DataSourceState>(locations->next, DataSourceState{}.type)) {
    const std::uint32_t buttons = performance_.playback.FrameAt(time_ns).frame.hands[side].buttons;
    source->active = locations->isActive;
    source->source =
        (buttons & kControllerHeld) != 0 ? DataSource::kController : DataSource::kUnobstructed;
  }
  return result;
}

}  // namespace playspace::api_layer
