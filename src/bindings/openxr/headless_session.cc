// A minimal OpenXR host for the adapter: a session with no graphics.
#include "bindings/openxr/pacer.h"

namespace playspace::openxr {
namespace {

// About a second's wait for the session to stop. After that it is destroyed while running, which
// OpenXR allows.
constexpr int kMostFramesToStop = 90;

}  // namespace

struct HeadlessState {
  // Each member needs those above it, and is destroyed before them.
  Headset headset;
  std::optional<Actions> actions;
  Owned<XrSession> session{xrDestroySession};
  std::optional<Adapter> adapter;

  Pacer pacer{headset};
  bool running = false;
  bool ended = false;

  ~HeadlessState();
  Status Open();
  Status PollEvents();
  Status Enter(XrSessionState state);
  Status Sync() const;
};

HeadlessState::~HeadlessState() {
  if (!running || !adapter->status() || XR_FAILED(xrRequestExitSession(session.get()))) return;
  for (int i = 0; i < kMostFramesToStop && PollEvents() && running; ++i) pacer.Sleep();
}

Status HeadlessState::Open() {
  PS_TRY(headset.Connect());
  const XrInstance instance = headset.instance.get();
  PS_ASSIGN(actions, Actions::Create(instance, {}, headset.extensions));
  const XrSessionCreateInfo info{.type = XR_TYPE_SESSION_CREATE_INFO, .systemId = headset.system};
  PS_TRY(Check(xrCreateSession(instance, &info, session.out()), "xrCreateSession"));
  PS_ASSIGN(adapter, Adapter::Create(*actions, session.get()));
  const XrActionSet set = actions->set();
  const XrSessionActionSetsAttachInfo attach{XR_TYPE_SESSION_ACTION_SETS_ATTACH_INFO, nullptr, 1,
                                             &set};
  return Check(xrAttachSessionActionSets(session.get(), &attach), "xrAttachSessionActionSets");
}

Status HeadlessState::PollEvents() {
  for (;;) {
    XrEventDataBuffer event{XR_TYPE_EVENT_DATA_BUFFER};
    const XrResult result = xrPollEvent(headset.instance.get(), &event);
    if (result != XR_SUCCESS) return Check(result, "xrPollEvent");
    adapter->HandleEvent(event);
    if (event.type != XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED) continue;
    PS_TRY(Enter(EventAs<XrEventDataSessionStateChanged>(event).state));
  }
}

Status HeadlessState::Enter(XrSessionState state) {
  if (state == XR_SESSION_STATE_READY) {
    // A headless session ignores the view configuration, but the validation layer wants a real one.
    const XrSessionBeginInfo info{XR_TYPE_SESSION_BEGIN_INFO, nullptr,
                                  XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO};
    PS_TRY(Check(xrBeginSession(session.get(), &info), "xrBeginSession"));
    running = true;
  } else if (state == XR_SESSION_STATE_STOPPING) {
    running = false;
    PS_TRY(Check(xrEndSession(session.get()), "xrEndSession"));
  } else if (state == XR_SESSION_STATE_EXITING) {
    ended = true;
  }
  return {};
}

Status HeadlessState::Sync() const {
  const XrActiveActionSet active{actions->set(), XR_NULL_PATH};
  const XrActionsSyncInfo info{XR_TYPE_ACTIONS_SYNC_INFO, nullptr, 1, &active};
  return Check(xrSyncActions(session.get(), &info), "xrSyncActions");
}

HeadlessSession::HeadlessSession(std::unique_ptr<HeadlessState> state) : state_(std::move(state)) {}
HeadlessSession::HeadlessSession(HeadlessSession&& other) noexcept = default;
HeadlessSession& HeadlessSession::operator=(HeadlessSession&& other) noexcept = default;
HeadlessSession::~HeadlessSession() = default;

Result<HeadlessSession> HeadlessSession::Open() {
  auto state = std::make_unique<HeadlessState>();
  PS_TRY(state->Open());
  return HeadlessSession(std::move(state));
}

Result<std::optional<Frame>> HeadlessSession::NextFrame() {
  PS_TRY(state_->PollEvents());
  PS_TRY(adapter().status());
  if (!state_->running) {
    state_->pacer.Sleep();
    return std::optional<Frame>();
  }
  PS_ASSIGN(const std::optional<XrTime> time, state_->pacer.NextTime(state_->session.get()));
  if (!time) return std::optional<Frame>();
  PS_TRY(state_->Sync());
  PS_ASSIGN(const Frame frame, adapter().FrameAt(*time));
  return std::optional(frame);
}

bool HeadlessSession::ended() const { return state_->ended; }
Adapter& HeadlessSession::adapter() { return *state_->adapter; }
const std::string& HeadlessSession::device() const { return state_->headset.name; }

}  // namespace playspace::openxr
