#include "bindings/openxr/session_link.h"

namespace playspace::openxr {

void SessionLink::HandleEvent(const XrEventDataBuffer& event) {
  if (event.type == XR_TYPE_EVENT_DATA_INSTANCE_LOSS_PENDING) {
    MarkLost(Condition::kInstanceLost, {"the OpenXR runtime was lost: it is stopping or updating"});
  } else if (event.type == XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED) {
    const auto change = EventAs<XrEventDataSessionStateChanged>(event);
    if (change.session != session_ || !alive_) return;
    const bool focused = change.state == XR_SESSION_STATE_FOCUSED;
    condition_ = focused ? Condition::kFocused : Condition::kUnfocused;
    if (change.state != XR_SESSION_STATE_LOSS_PENDING) return;
    MarkLost(Condition::kSessionLost,
             {"the OpenXR session was lost: is the headset still connected?"});
  }
}

Status SessionLink::CheckResult(XrResult result, std::string_view call) {
  Status status = Check(result, call);
  if (result == XR_ERROR_SESSION_LOST) MarkLost(Condition::kSessionLost, status.error());
  if (result == XR_ERROR_INSTANCE_LOST) MarkLost(Condition::kInstanceLost, status.error());
  return status;
}

void SessionLink::MarkLost(Condition how, Error why) {
  if (condition_ == Condition::kInstanceLost) return;
  condition_ = how;
  alive_ = std::move(why);
}

}  // namespace playspace::openxr
