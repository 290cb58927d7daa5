// The reference space that frames are given in: choosing it, locating in it, and its changes.
#pragma once

#include <optional>

#include "bindings/openxr/session_link.h"

namespace playspace::openxr {

class PlayArea {
 public:
  explicit PlayArea(SessionLink& session) : session_(session) {}

  Status CreateSpaces();
  Status Create(XrReferenceSpaceType type, OwnedSpace& space);
  void HandleEvent(const XrEventDataBuffer& event);

  // Call this first in a frame: it may switch from the stage space to the local one.
  Result<DevicePose> LocateHead(XrTime time);
  Result<DevicePose> Locate(XrSpace device, XrTime time);
  // The change that a frame at this time is the first to show, if any.
  SpaceChange ChangeAt(XrTime time);

  XrSpace space() const { return current_->space.get(); }
  bool floor_level() const { return current_->type != XR_REFERENCE_SPACE_TYPE_LOCAL; }

 private:
  struct Reference {
    XrReferenceSpaceType type = XR_REFERENCE_SPACE_TYPE_LOCAL;
    OwnedSpace space;
  };

  Result<DevicePose> LocateIn(const Reference& base, XrSpace device, XrTime time);

  SessionLink& session_;
  OwnedSpace view_;
  Reference stage_;
  Reference local_;  // LOCAL_FLOOR if the runtime has it, or else LOCAL.
  const Reference* current_ = &local_;
  bool seen_in_stage_ = false;
  std::optional<XrTime> only_local_since_;

  std::vector<SpaceChange> announced_;
  SpaceChange shown_;
  XrTime shown_at_ = 0;
};

}  // namespace playspace::openxr
