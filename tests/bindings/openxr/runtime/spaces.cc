// Reference spaces, and where the devices are in them. The room is the recording's own space.
#include "runtime.h"
#include "simulation/input/sample.h"

namespace playspace::test_runtime {
namespace {

// What is written where a valid bit is off: plausible, so that a host that reads it is misled.
constexpr XrVector3f kRubbish{4, 5, 6};

// Each recentering moves the origin by this much, in the space before it.
Pose RecenterStep() { return PoseFrom({1, 0, -0.5}, {0, 90, 0}); }

XrVector3f VectorToXr(const Vec3& v) {
  return {static_cast<float>(v.x()), static_cast<float>(v.y()), static_cast<float>(v.z())};
}

std::vector<XrReferenceSpaceType> OfferedSpaces() {
  std::vector offered = {XR_REFERENCE_SPACE_TYPE_VIEW, XR_REFERENCE_SPACE_TYPE_LOCAL};
  if (!runtime->options.Has("no_stage")) offered.push_back(XR_REFERENCE_SPACE_TYPE_STAGE);
  if (runtime->Enabled("XR_EXT_local_floor")) offered.push_back(kLocalFloor);
  return offered;
}

struct Recentering {
  std::int64_t time = 0;
  bool known = true;
};

std::vector<Recentering> RecenteringsOf(XrReferenceSpaceType type) {
  std::vector<Recentering> all;
  if (type == XR_REFERENCE_SPACE_TYPE_VIEW) return all;
  const Options& options = runtime->options;
  for (const Stretch& one : options.All("recenter")) all.push_back({one.from});
  for (const Stretch& one : options.All("recenter_blind")) all.push_back({one.from, false});
  if (type == XR_REFERENCE_SPACE_TYPE_STAGE) return all;
  for (const Stretch& one : options.All("recenter_local")) all.push_back({one.from});
  return all;
}

DevicePose DeviceInRoom(const Space& space, std::int64_t time) {
  if (space.action == nullptr && space.reference != XR_REFERENCE_SPACE_TYPE_VIEW)
    return ToDevicePose(OriginInRoom({space.reference}, time));
  Frame frame = runtime->playback.At(time);
  if (space.action == nullptr) {
    if (runtime->options.During("head_inferred", time)) frame.head.tracking = Tracking::kInferred;
    return runtime->options.During("head_lost", time) ? DevicePose{} : frame.head;
  }
  const bool left = space.hand == XR_NULL_PATH ? !BoundTo(*space.action, kLeft).empty()
                                               : runtime->TextOf(space.hand) == HandPath(kLeft);
  const Side side = left ? kLeft : kRight;
  const std::vector<const Component*> bound = BoundTo(*space.action, side);
  if (bound.empty() || !(IsActive(*space.action, side) || runtime->options.Has("careless")))
    return {};
  return bound[0]->part == Component::Part::kAimPose ? frame.hands[side].aim
                                                     : frame.hands[side].pose;
}

XrResult Add(Space space, const XrPosef& offset, XrSpace* handle) {
  PS_XR_TRY(Health());
  const auto [q, p] = offset;
  space.offset = {{p.x, p.y, p.z}, Quat(q.w, q.x, q.y, q.z)};
  if (std::fabs(space.offset.rotation.norm() - 1) > 0.01) return XR_ERROR_POSE_INVALID;
  *handle = reinterpret_cast<XrSpace>(&runtime->session->spaces.emplace_back(space));
  return XR_SUCCESS;
}

XrResult EnumerateReferenceSpaces(XrSession /*session*/, std::uint32_t capacity,
                                  std::uint32_t* count, XrReferenceSpaceType* out) {
  PS_XR_TRY(Health());
  return Fill<XrReferenceSpaceType>(OfferedSpaces(), capacity, count, out);
}

XrResult CreateReferenceSpace(XrSession /*session*/, const XrReferenceSpaceCreateInfo* info,
                              XrSpace* space) {
  if (!Contains(OfferedSpaces(), info->referenceSpaceType))
    return XR_ERROR_REFERENCE_SPACE_UNSUPPORTED;
  return Add({info->referenceSpaceType}, info->poseInReferenceSpace, space);
}

XrResult CreateActionSpace(XrSession /*session*/, const XrActionSpaceCreateInfo* info,
                           XrSpace* space) {
  const auto* action = reinterpret_cast<const Action*>(info->action);
  if (action->type != XR_ACTION_TYPE_POSE_INPUT) return XR_ERROR_ACTION_TYPE_MISMATCH;
  if (info->subactionPath != XR_NULL_PATH && !Contains(action->hands, info->subactionPath))
    return XR_ERROR_PATH_UNSUPPORTED;
  return Add({.action = action, .hand = info->subactionPath}, info->poseInActionSpace, space);
}

XrResult DestroySpace(XrSpace space) {
  runtime->session->spaces.remove_if(
      [space](const Space& one) { return &one == reinterpret_cast<Space*>(space); });
  return XR_SUCCESS;
}

void WriteVelocity(const DevicePose& device, const Quat& to_base, XrSpaceVelocity& velocity) {
  const auto in_base = [&](const std::array<float, 3>& v) {
    return VectorToXr(to_base * Vec3(v[0], v[1], v[2]));
  };
  velocity.velocityFlags = (device.has_linear_velocity ? XR_SPACE_VELOCITY_LINEAR_VALID_BIT : 0) |
                           (device.has_angular_velocity ? XR_SPACE_VELOCITY_ANGULAR_VALID_BIT : 0);
  velocity.linearVelocity = device.has_linear_velocity ? in_base(device.linear_velocity) : kRubbish;
  velocity.angularVelocity =
      device.has_angular_velocity ? in_base(device.angular_velocity) : kRubbish;
}

// The base has to be a reference space that is fixed in the room. A velocity leaves out the offset.
XrResult LocateSpace(XrSpace located, XrSpace base, XrTime xr_time, XrSpaceLocation* location) {
  PS_XR_TRY(Health());
  if (xr_time <= 0) return XR_ERROR_TIME_INVALID;
  const std::int64_t time = xr_time - kEpoch;
  const Space& space = *reinterpret_cast<Space*>(located);
  const XrReferenceSpaceType type = reinterpret_cast<Space*>(base)->reference;
  const bool unset = type == XR_REFERENCE_SPACE_TYPE_STAGE && runtime->options.Has("unset_stage");
  const DevicePose device = unset ? DevicePose{} : DeviceInRoom(space, time);
  const Pose to_base = OriginInRoom(*reinterpret_cast<Space*>(base), time).Inverse();
  if (auto* velocity = static_cast<XrSpaceVelocity*>(location->next))
    WriteVelocity(device, to_base.rotation, *velocity);

  location->locationFlags = 0;
  location->pose = {{0, 1, 0, 0}, kRubbish};
  const std::optional<Pose> pose = UsablePose(device);
  if (!pose) return XR_SUCCESS;
  location->locationFlags =
      XR_SPACE_LOCATION_ORIENTATION_VALID_BIT | XR_SPACE_LOCATION_ORIENTATION_TRACKED_BIT;
  if (space.action == nullptr && runtime->options.During("head_turning_only", time))
    return XR_SUCCESS;
  location->locationFlags |= XR_SPACE_LOCATION_POSITION_VALID_BIT;
  if (device.tracking == Tracking::kTracked)
    location->locationFlags |= XR_SPACE_LOCATION_POSITION_TRACKED_BIT;
  location->pose = ToXr(to_base * *pose * space.offset);
  return XR_SUCCESS;
}

// The eyes are 64 mm apart.
XrResult LocateViews(XrSession /*session*/, const XrViewLocateInfo* info, XrViewState* state,
                     std::uint32_t capacity, std::uint32_t* count, XrView* out) {
  std::array<XrView, 2> views{};
  for (const Side side : {kLeft, kRight}) {
    Space eye{.reference = XR_REFERENCE_SPACE_TYPE_VIEW,
              .offset = {{side == kLeft ? -0.032 : 0.032, 0, 0}}};
    XrSpaceLocation location{XR_TYPE_SPACE_LOCATION, nullptr, 0xf, ToXr(eye.offset)};
    if (reinterpret_cast<Space*>(info->space)->reference != eye.reference)
      PS_XR_TRY(
          LocateSpace(reinterpret_cast<XrSpace>(&eye), info->space, info->displayTime, &location));
    state->viewStateFlags = location.locationFlags;
    views[side] = {XR_TYPE_VIEW, nullptr, location.pose, {-0.8F, 0.8F, 0.8F, -0.8F}};
  }
  return Fill<XrView>(views, capacity, count, out);
}

}  // namespace

XrPosef ToXr(const Pose& pose) {
  const std::array<float, 4> q = ToDevicePose(pose).orientation;
  return {{q[0], q[1], q[2], q[3]}, VectorToXr(pose.position)};
}

Pose OriginInRoom(const Space& space, std::int64_t time) {
  Pose origin;
  if (space.reference == XR_REFERENCE_SPACE_TYPE_LOCAL)
    origin.position.y() = runtime->playback.At(0).head.position[1];
  for (const Recentering& one : RecenteringsOf(space.reference)) {
    if (one.time <= time) origin = origin * RecenterStep();
  }
  return origin * space.offset;
}

void AnnounceSpaceChanges(std::int64_t after, std::int64_t until) {
  for (const XrReferenceSpaceType type : OfferedSpaces()) {
    for (const auto& [time, known] : RecenteringsOf(type)) {
      if (time <= after || time > until) continue;
      runtime->Post(XrEventDataReferenceSpaceChangePending{
          XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING, nullptr, runtime->session_handle(),
          type, kEpoch + time, known ? XrBool32{XR_TRUE} : XrBool32{XR_FALSE},
          known ? ToXr(RecenterStep()) : XrPosef{{0, 1, 0, 0}, kRubbish}});
    }
  }
}

Calls SpaceCalls() {
  return {PS_CALL(EnumerateReferenceSpaces),
          PS_CALL(CreateReferenceSpace),
          PS_CALL(CreateActionSpace),
          PS_CALL(DestroySpace),
          PS_CALL(LocateSpace),
          PS_CALL(LocateViews)};
}

}  // namespace playspace::test_runtime
