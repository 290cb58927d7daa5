// A host that owns its instance, session and frame loop, and lets a test get each step wrong.
#pragma once

#include <openxr/openxr.h>

#include "playspace/openxr.h"

namespace playspace::test {

class Host {
 public:
  Host();
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  ~Host();

  // Replaces any session that it had. It attaches that set, or else the adapter's.
  void OpenSession(int player = 0, XrActionSet only_set = XR_NULL_HANDLE);
  // Polls, waits for a frame and syncs. Empty when the session is over or lost.
  std::optional<XrTime> NextTime();

  XrInstance instance = XR_NULL_HANDLE;
  std::optional<openxr::Actions> actions;
  XrSession session = XR_NULL_HANDLE;
  std::optional<openxr::Adapter> adapter;

 private:
  void CloseSession();
  void PollEvents();

  XrActionSet attached_ = XR_NULL_HANDLE;
  XrSessionState state_ = XR_SESSION_STATE_UNKNOWN;
};

}  // namespace playspace::test
