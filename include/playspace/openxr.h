// Frames from an OpenXR runtime, and haptics back to it. Link playspace::openxr, which exists where
// the OpenXR loader was found. docs/openxr.md is the guide.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <type_traits>

#include "playspace/event.h"
#include "playspace/frame.h"
#include "playspace/profile.h"
#include "playspace/result.h"

// The host brings its own copy of OpenXR's header.
struct XrAction_T;
struct XrActionSet_T;
struct XrEventDataBuffer;
struct XrInstance_T;
struct XrSession_T;
struct XrSpace_T;

namespace playspace::openxr {

// Handle<XrSpace_T> is the very type XrSpace, and so on.
template <class Object>
using Handle = std::conditional_t<sizeof(void*) == 8, Object*, std::uint64_t>;

struct Binding {
  std::string profile{};  // Such as "/interaction_profiles/oculus/touch_controller".
  Handle<XrAction_T> action{};
  std::string path{};  // Such as "/user/hand/left/input/menu/click".
};

// Our action set. Make one for an instance, and let it go before the instance.
class Actions {
 public:
  // Also suggests bindings. A runtime keeps only the last suggestion for each profile, so the host
  // gives its own here, and suggests none itself.
  static Result<Actions> Create(Handle<XrInstance_T> instance,
                                std::span<const Binding> host_bindings = {});

  // For the host to attach and to sync, together with its own sets.
  Handle<XrActionSet_T> set() const;

 private:
  friend class Adapter;
  explicit Actions(std::shared_ptr<const class ActionSet> set);
  std::shared_ptr<const class ActionSet> set_;
};

enum class Condition : std::uint8_t {
  kFocused,
  kUnfocused,     // The hands are lost and their controls neutral. The head is still tracked.
  kSessionLost,   // Make a new session and adapter.
  kInstanceLost,  // Make everything anew.
};

// Reads a session that the host owns. Let it go before the session. It belongs to one thread at a
// time.
class Adapter {
 public:
  static Result<Adapter> Create(const Actions& actions, Handle<XrSession_T> session,
                                int player = 0);
  Adapter(Adapter&& other) noexcept;
  Adapter& operator=(Adapter&& other) noexcept;
  ~Adapter();

  // Give it every event from xrPollEvent.
  void HandleEvent(const XrEventDataBuffer& event);
  // Call it after xrSyncActions, with the predicted display time. It fails after a loss.
  Result<Frame> FrameAt(std::int64_t display_time);
  // Plays the player's hand.haptic events, and passes over the rest.
  Status PlayHaptics(std::span<const Event> events);

  Condition condition() const;
  // After a loss, an error that says what was lost.
  Status status() const;
  // The space that frames are in: locate the views in it too. These two may change once, before
  // the head is first seen, if the runtime's stage turns out not to be set up.
  Handle<XrSpace_T> space() const;
  TrackingSpace tracking_space() const;
  // The interaction profile as of the last frame with focus, or empty for no controller.
  const std::string& controller(Side side) const;

 private:
  explicit Adapter(std::unique_ptr<struct AdapterState> state);
  std::unique_ptr<struct AdapterState> state_;
};

// An instance and a session of its own, which draw nothing (XR_MND_headless).
class HeadlessSession {
 public:
  // The error says whether the runtime, the extension or the headset is missing, and what to do.
  static Result<HeadlessSession> Open();
  HeadlessSession(HeadlessSession&& other) noexcept;
  HeadlessSession& operator=(HeadlessSession&& other) noexcept;
  ~HeadlessSession();

  // Waits for about a frame. It is empty while the runtime keeps the session idle, and once ended.
  Result<std::optional<Frame>> NextFrame();
  // The runtime has asked the program to leave.
  bool ended() const;

  Adapter& adapter();
  // The names of the headset and the runtime.
  const std::string& device() const;

 private:
  explicit HeadlessSession(std::unique_ptr<struct HeadlessState> state);
  std::unique_ptr<struct HeadlessState> state_;
};

}  // namespace playspace::openxr
