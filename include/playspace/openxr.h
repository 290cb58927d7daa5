// Reads frames from an OpenXR runtime, and sends haptics back to it. Link playspace::openxr, which
// is built only where CMake finds the OpenXR loader. docs/openxr.md is the guide.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "playspace/event.h"
#include "playspace/frame.h"
#include "playspace/profile.h"
#include "playspace/result.h"

// OpenXR's types are declared here, so that the host can include its own copy of OpenXR's header.
struct XrAction_T;
struct XrActionSet_T;
struct XrEventDataBuffer;
struct XrInstance_T;
struct XrSession_T;
struct XrSpace_T;

namespace playspace::openxr {

// An OpenXR handle. Handle<XrSpace_T> is the same type as XrSpace, and so on.
template <class Object>
using Handle = std::conditional_t<sizeof(void*) == 8, Object*, std::uint64_t>;

// A suggested binding for one of the host's own actions.
struct Binding {
  // The interaction profile, such as "/interaction_profiles/oculus/touch_controller".
  std::string profile{};
  Handle<XrAction_T> action{};  // The host's action. It must not be null.
  std::string path{};           // The control, such as "/user/hand/left/input/menu/click".
};

// The extensions that the adapter can use: for hand joints, LOCAL_FLOOR and more controllers.
// Enable those that the runtime offers, and tell Actions::Create.
std::vector<const char*> OptionalExtensions();

// Playspace's OpenXR action set. Create one for each instance. Copies share the set, so destroy all
// of them, and every Adapter, before the instance.
class Actions {
 public:
  // Creates the action set and suggests its bindings, together with `host_bindings`. A runtime
  // keeps only the last suggestion for each interaction profile, so the host must pass its bindings
  // here and not suggest them itself. Fails if a handle is null or the runtime refuses a call.
  static Result<Actions> Create(Handle<XrInstance_T> instance,
                                std::span<const Binding> host_bindings = {});
  // The same for an instance that has these extensions enabled. It also suggests their interaction
  // profiles, which the host's own actions then need bindings for, and its adapters read joints.
  static Result<Actions> Create(Handle<XrInstance_T> instance,
                                std::span<const Binding> host_bindings,
                                std::span<const char* const> extensions);

  // Returns the action set, which the host attaches and syncs together with its own sets.
  Handle<XrActionSet_T> set() const;

 private:
  friend class Adapter;
  explicit Actions(std::shared_ptr<const struct ActionsState> state);
  std::shared_ptr<const struct ActionsState> state_;
};

// The state of an adapter's session.
enum class Condition : std::uint8_t {
  kFocused,       // The session has input focus, so the controllers and haptics work.
  kUnfocused,     // The hands are lost and their controls are neutral. The head is still tracked.
  kSessionLost,   // The host has to create a new session and a new Adapter.
  kInstanceLost,  // The host has to create a new instance, Actions, session and Adapter.
};

// Turns a session that the host owns into frames for one player. Destroy the adapter before the
// session. Only one thread at a time may use it.
class Adapter {
 public:
  // Creates an adapter whose frames are for `player`, from 0 to kMaxPlayers - 1. Fails if the
  // session is null, the player is out of range, or the runtime cannot create the spaces.
  static Result<Adapter> Create(const Actions& actions, Handle<XrSession_T> session,
                                int player = 0);
  Adapter(Adapter&& other) noexcept;
  Adapter& operator=(Adapter&& other) noexcept;
  ~Adapter();

  // Follows changes of the session's state and of the reference space. Pass it every event from
  // xrPollEvent: it ignores those that it does not need.
  void HandleEvent(const XrEventDataBuffer& event);
  // Returns the head and the hands at `display_time`, the predicted display time as an
  // XrTime. Call it after xrSyncActions. Fails if an OpenXR call fails, and always once the session
  // or the instance is lost.
  Result<Frame> FrameAt(std::int64_t display_time);
  // Plays this player's hand.haptic events, and ignores all others. Each hand gets one pulse of 20
  // ms, at the strength of its strongest event. Does nothing without focus. Fails as FrameAt does.
  Status PlayHaptics(std::span<const Event> events);

  // Returns the session's state, as of the last event or call.
  Condition condition() const;
  // Returns an error that says what was lost, once the session or the instance is lost.
  Status status() const;
  // Returns the reference space that the frames are in. Locate the views in it too. It may change
  // once, before the head is first tracked, if the runtime's stage turns out not to be set up.
  Handle<XrSpace_T> space() const;
  // Returns whether space() is at floor level or at eye level. It may change when space() does.
  TrackingSpace tracking_space() const;
  // Returns the path of that hand's interaction profile, as of the last frame with focus. It is
  // empty if the hand has no controller.
  const std::string& controller(Side side) const;

 private:
  explicit Adapter(std::unique_ptr<struct AdapterState> state);
  std::unique_ptr<struct AdapterState> state_;
};

// An OpenXR instance and session that render nothing, for recording a headset without a game. The
// runtime has to support XR_MND_headless.
class HeadlessSession {
 public:
  // Connects to the runtime and creates the session, with an adapter for player 0. Fails if the
  // runtime, the extension or the headset is missing. The error says which, and what to do.
  static Result<HeadlessSession> Open();
  HeadlessSession(HeadlessSession&& other) noexcept;
  HeadlessSession& operator=(HeadlessSession&& other) noexcept;
  ~HeadlessSession();

  // Handles the runtime's events, blocks for about one frame, and returns that frame. Returns no
  // frame while the runtime keeps the session idle, or after it has ended. Fails as
  // Adapter::FrameAt does.
  Result<std::optional<Frame>> NextFrame();
  // Returns true once the runtime has asked the program to exit.
  bool ended() const;

  // Returns the session's adapter, for playing haptics and reading its state.
  Adapter& adapter();
  // Returns the names of the headset and the runtime, as for RecordingHeader::device.
  const std::string& device() const;

 private:
  explicit HeadlessSession(std::unique_ptr<struct HeadlessState> state);
  std::unique_ptr<struct HeadlessState> state_;
};

}  // namespace playspace::openxr
