// What recording and playing share: the game's session, frames and actions, and the states of
// actions that the layer works in place of the runtime.
//
// A method with an OpenXR function's name stands in for it. The function itself leads on to the
// runtime. Games call from any thread, so each method holds the mutex, but never while it blocks.
#pragma once

#include <atomic>
#include <deque>
#include <mutex>

#include "bindings/api_layer/played_actions.h"

namespace playspace::api_layer {

using namespace openxr;  // For OpenXR's functions. NOLINT(google-build-using-namespace)

using Hooks = std::map<std::string_view, PFN_xrVoidFunction>;

class Interceptor {
 public:
  explicit Interceptor(XrInstance instance) : instance_(instance) {}
  Interceptor(const Interceptor&) = delete;
  Interceptor& operator=(const Interceptor&) = delete;
  virtual ~Interceptor() = default;

  // The functions to give the game, by name. A null one is hidden from it.
  virtual Hooks ListHooks() const;
  // Called if the game exits while the instance lives.
  virtual void Exit() {}

  XrResult CreateSession(XrInstance instance, const XrSessionCreateInfo* info, XrSession* session);
  XrResult DestroySession(XrSession session);
  XrResult PollEvent(XrInstance instance, XrEventDataBuffer* event);
  XrResult WaitFrame(XrSession session, const XrFrameWaitInfo* info, XrFrameState* state);
  XrResult CreateActionSet(XrInstance instance, const XrActionSetCreateInfo* info,
                           XrActionSet* set);
  XrResult DestroyActionSet(XrActionSet set);
  XrResult CreateAction(XrActionSet set, const XrActionCreateInfo* info, XrAction* action);
  XrResult GetActionStateBoolean(XrSession session, const XrActionStateGetInfo* info,
                                 XrActionStateBoolean* state);
  XrResult GetActionStateFloat(XrSession session, const XrActionStateGetInfo* info,
                               XrActionStateFloat* state);
  XrResult GetActionStateVector2f(XrSession session, const XrActionStateGetInfo* info,
                                  XrActionStateVector2f* state);
  XrResult GetActionStatePose(XrSession session, const XrActionStateGetInfo* info,
                              XrActionStatePose* state);
  XrResult GetCurrentInteractionProfile(XrSession session, XrPath hand,
                                        XrInteractionProfileState* state);

  // The one of the living instance. It is not destroyed at exit, when its threads may be gone.
  static inline Interceptor* active = nullptr;

 protected:
  // These are called with the mutex held.
  virtual void OpenSession(XrSystemId system) = 0;
  virtual void CloseSession() = 0;
  // Returns whether the game is to have the runtime's event.
  virtual bool Notice(const XrEventDataBuffer& event) = 0;
  // Called once for each new display time, which is then `now_`.
  virtual void BeginFrame(XrTime before) = 0;

  // A headless program may keep its own time. Then its frames are at the times that it asks about.
  void NoteAskedTime(XrTime time);
  // Queues an event of the layer's own for the game.
  template <class Event>
  void Post(const Event& event) {
    std::memcpy(&events_.emplace_back(), &event, sizeof event);
  }
  // As PlayedActions::Wear, with an event for a change.
  void Wear(Side side, const std::string& profile, bool bare);

  std::mutex mutex_;
  XrInstance instance_;
  XrSession session_ = XR_NULL_HANDLE;  // The newest.
  bool focused_ = false;
  std::atomic<bool> has_frame_loop_ = false;  // xrWaitFrame gives times.
  XrTime now_ = 0;                            // The newest display time.
  GameActions game_;
  std::optional<PlayedActions> played_;
  bool runtime_has_actions_ = true;  // False if the game's sets could not be attached to it.
  std::deque<XrEventDataBuffer> events_;

 private:
  void ForgetSession();
  void NoteDisplayTime(XrTime time);
  template <class State>
  XrResult GetState(const auto& next, XrSession session, const XrActionStateGetInfo* info,
                    State* state);
};

// Makes a plain function of a method, so that no exception reaches the game.
template <auto kMethod>
struct Hook;
template <class Class, class... Arguments, XrResult (Class::*kMethod)(Arguments...)>
struct Hook<kMethod> {
  static XrResult XRAPI_CALL Call(Arguments... arguments) noexcept {
    try {
      return (static_cast<Class*>(Interceptor::active)->*kMethod)(arguments...);
    } catch (const std::exception&) {
      return XR_ERROR_OUT_OF_MEMORY;
    }
  }
};

// The inner cast holds the method to the header's signature.
#define PS_HOOK(Class, name)                                                                      \
  {                                                                                               \
    "xr" #name,                                                                                   \
        reinterpret_cast<PFN_xrVoidFunction>(static_cast<PFN_xr##name>(Hook<&Class::name>::Call)) \
  }

}  // namespace playspace::api_layer
