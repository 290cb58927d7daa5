// An OpenXR runtime with a recording in place of a headset. The Khronos loader loads it like any
// other. It has one instance and one session at a time, draws nothing, and has only the calls that
// a headless game needs. The validation layer checks structures; this checks the order of calls.
#pragma once

#include <openxr/openxr.h>

#include <algorithm>
#include <chrono>
#include <cstring>
#include <deque>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <span>

#include "bindings/openxr/newer.h"
#include "controllers.h"
#include "options.h"
#include "playback.h"
#include "simulation/math/pose.h"
#include "simulation/math/random.h"

namespace playspace::test_runtime {

// The XrTime of the recording's first frame. It is far from 0, as a real one is.
inline constexpr XrTime kEpoch = 1'000'000'000'000;
using openxr::kLocalFloor;

// A handle is the address of one of these.
struct ActionSet {
  std::string name;
  std::uint32_t priority = 0;
  bool ever_attached = false;
};

struct Action {
  const ActionSet* set = nullptr;
  XrActionType type{};
  std::vector<XrPath> hands;
};

struct Space {
  XrReferenceSpaceType reference{};
  const Action* action = nullptr;  // In place of the reference.
  XrPath hand = XR_NULL_PATH;
  Pose offset;
};

struct HandTracker {
  Side side = kLeft;
};

struct Session {
  XrSessionState state = XR_SESSION_STATE_UNKNOWN;
  bool running = false;
  bool leaving = false;
  bool lost = false;
  bool frame_waited = false;
  bool frame_begun = false;
  std::vector<const ActionSet*> attached;
  std::list<Space> spaces;
  std::list<HandTracker> trackers;

  // As of the last xrSyncActions.
  std::map<const ActionSet*, std::uint32_t> synced;  // With their priorities.
  Frame controls;
  std::array<bool, 2> active{};
  const Model* model = nullptr;
  // The boolean actions that the host has asked about: at this sync, and at the one before.
  std::map<std::pair<XrAction, XrPath>, XrBool32> asked, asked_before;
};

struct Runtime {
  Options options;
  Playback playback;
  std::vector<std::string> extensions;
  bool lost = false;
  std::deque<XrEventDataBuffer> events;
  std::vector<std::string> paths;
  std::list<ActionSet> sets;
  std::list<Action> actions;
  std::map<const Model*, std::vector<XrActionSuggestedBinding>> bindings;
  std::unique_ptr<Session> session;

  std::int64_t now = 0;  // On the recording's clock.
  std::int64_t announced_until = 0;
  std::int64_t next_frame = 0;
  std::chrono::steady_clock::time_point started_at = std::chrono::steady_clock::now();
  Random random{1};

  bool Enabled(std::string_view extension) const;
  XrPath ToPath(std::string_view text);
  const std::string& TextOf(XrPath path) const { return paths.at(path - 1); }
  XrSession session_handle() const { return reinterpret_cast<XrSession>(session.get()); }

  template <class Data>
  void Post(const Data& data) {
    std::memcpy(&events.emplace_back(), &data, sizeof data);
  }
};

// Null while there is no instance.
inline std::unique_ptr<Runtime> runtime;
// Held by every call, except while it sleeps.
inline std::mutex call_mutex;

// Adds a line to the file that $PLAYSPACE_XR_LOG names, if any.
void Log(const std::string& line);
// What any call on the session has to return, if it or the instance is lost.
XrResult Health();
// Moves time on, and lets happen whatever is due.
void AdvanceTo(std::int64_t time);
// Lets a paused session go on. A host with no frame loop has no other way to move time.
void Idle();
void AnnounceSpaceChanges(std::int64_t after, std::int64_t until);
// A reference space's pose in the room, at a time on the recording's clock.
Pose OriginInRoom(const Space& space, std::int64_t time);
XrPosef ToXr(const Pose& pose);
// The controls that an action is bound to on one hand, and that no set of higher priority has
// taken.
std::vector<const Component*> BoundTo(const Action& action, Side side);
bool IsActive(const Action& action, Side side);

template <class Element>
XrResult Fill(std::span<const Element> all, std::uint32_t capacity, std::uint32_t* count,
              Element* out) {
  *count = static_cast<std::uint32_t>(all.size());
  if (capacity == 0) return XR_SUCCESS;
  if (capacity < all.size()) return XR_ERROR_SIZE_INSUFFICIENT;
  std::copy(all.begin(), all.end(), out);
  return XR_SUCCESS;
}

bool Contains(const auto& list, const auto& value) {
  return std::find(list.begin(), list.end(), value) != list.end();
}

// Each file lists the calls that it has.
using Calls = std::map<std::string_view, PFN_xrVoidFunction>;
Calls InstanceCalls();
Calls SessionCalls();
Calls SpaceCalls();
Calls JointCalls();
Calls ActionCalls();

template <auto kCall, class... Arguments>
XrResult XRAPI_CALL Locked(Arguments... arguments) {
  const std::lock_guard lock(call_mutex);
  return kCall(arguments...);
}

// The cast holds the function to the header's signature.
#define PS_CALL(name) \
  { "xr" #name, reinterpret_cast<PFN_xrVoidFunction>(static_cast<PFN_xr##name>(Locked<name>)) }

#define PS_XR_TRY(expression)                                                \
  do {                                                                       \
    if (const XrResult tried = (expression); XR_FAILED(tried)) return tried; \
  } while (false)

}  // namespace playspace::test_runtime
