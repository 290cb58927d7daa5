// Follows the focus and the loss of a session that the host owns.
#pragma once

#include "bindings/openxr/calls.h"

namespace playspace::openxr {

class SessionLink {
 public:
  explicit SessionLink(XrSession session) : session_(session) {}

  XrSession handle() const { return session_; }
  Condition condition() const { return condition_; }
  // An error once the session or its instance is lost.
  const Status& alive() const { return alive_; }

  void HandleEvent(const XrEventDataBuffer& event);
  // Like Check, but also records a lost session or instance: a loss may come as a result, with no
  // event before it.
  Status CheckResult(XrResult result, std::string_view call);

 private:
  void MarkLost(Condition how, Error why);

  XrSession session_;
  // Starts as focused, because an adapter made late has missed the event that gave focus. A wrong
  // guess is harmless: without focus the runtime makes the actions inactive.
  Condition condition_ = Condition::kFocused;
  Status alive_;
};

}  // namespace playspace::openxr
