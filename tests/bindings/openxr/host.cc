#include "host.h"

#include "bindings/openxr/calls.h"
#include "support/files.h"

namespace playspace::test {
namespace {

void Succeed(XrResult result) {
  if (XR_FAILED(result)) throw std::runtime_error(openxr::NameOf(result));
}

}  // namespace

Host::Host() {
  const char* const extension = XR_MND_HEADLESS_EXTENSION_NAME;
  const XrInstanceCreateInfo info{.type = XR_TYPE_INSTANCE_CREATE_INFO,
                                  .applicationInfo = {"Test", 1, "", 0, XR_MAKE_VERSION(1, 0, 0)},
                                  .enabledExtensionCount = 1,
                                  .enabledExtensionNames = &extension};
  Succeed(xrCreateInstance(&info, &instance));
}

Host::~Host() {
  CloseSession();
  actions.reset();
  xrDestroyInstance(instance);
}

void Host::CloseSession() {
  adapter.reset();
  if (session != XR_NULL_HANDLE) xrDestroySession(session);
}

void Host::OpenSession(int player, XrActionSet only_set) {
  CloseSession();
  if (!actions) actions = Must(openxr::Actions::Create(instance));
  const XrSystemGetInfo wanted{XR_TYPE_SYSTEM_GET_INFO, nullptr,
                               XR_FORM_FACTOR_HEAD_MOUNTED_DISPLAY};
  XrSessionCreateInfo info{XR_TYPE_SESSION_CREATE_INFO};
  Succeed(xrGetSystem(instance, &wanted, &info.systemId));
  Succeed(xrCreateSession(instance, &info, &session));
  attached_ = only_set != XR_NULL_HANDLE ? only_set : actions->set();
  const XrSessionActionSetsAttachInfo attach{XR_TYPE_SESSION_ACTION_SETS_ATTACH_INFO, nullptr, 1,
                                             &attached_};
  Succeed(xrAttachSessionActionSets(session, &attach));
  adapter = Must(openxr::Adapter::Create(*actions, session, player));
}

void Host::PollEvents() {
  for (XrEventDataBuffer event{XR_TYPE_EVENT_DATA_BUFFER};
       xrPollEvent(instance, &event) == XR_SUCCESS; event = {XR_TYPE_EVENT_DATA_BUFFER}) {
    adapter->HandleEvent(event);
    if (event.type != XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED) continue;
    state_ = openxr::EventAs<XrEventDataSessionStateChanged>(event).state;
    const XrSessionBeginInfo begin{XR_TYPE_SESSION_BEGIN_INFO, nullptr,
                                   XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO};
    if (state_ == XR_SESSION_STATE_READY) Succeed(xrBeginSession(session, &begin));
    if (state_ == XR_SESSION_STATE_STOPPING) Succeed(xrEndSession(session));
  }
}

std::optional<XrTime> Host::NextTime() {
  do {
    PollEvents();
  } while (state_ == XR_SESSION_STATE_IDLE);
  if (state_ == XR_SESSION_STATE_EXITING || !adapter->status()) return std::nullopt;
  XrFrameState timing{XR_TYPE_FRAME_STATE};
  Succeed(xrWaitFrame(session, nullptr, &timing));
  Succeed(xrBeginFrame(session, nullptr));
  const XrActiveActionSet active{attached_, XR_NULL_PATH};
  const XrActionsSyncInfo sync{XR_TYPE_ACTIONS_SYNC_INFO, nullptr, 1, &active};
  xrSyncActions(session, &sync);  // A loss is left for the adapter to find.
  return timing.predictedDisplayTime;
}

}  // namespace playspace::test
