// A session that somebody else owns, and what has become of it.
#pragma once

#include "openxr/calls.h"

namespace playspace::openxr {

class SessionLink {
 public:
  explicit SessionLink(XrSession session) : session_(session) {}

  XrSession handle() const { return session_; }
  Condition condition() const { return condition_; }
  // An error once the session or its instance is lost.
  const Status& alive() const { return alive_; }

  void HandleEvent(const XrEventDataBuffer& event);
  // A loss may come as a result, with no event before it.
  Status Note(XrResult result, std::string_view call);

 private:
  void Lose(Condition how, Error why);

  XrSession session_;
  // An adapter made late has missed the event that gave focus. Until the next one, it is enough
  // that the runtime makes actions inactive.
  Condition condition_ = Condition::kFocused;
  Status alive_;
};

}  // namespace playspace::openxr
