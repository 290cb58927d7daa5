// The session's states, the frame loop, and the faults that come with time.
#include <cmath>
#include <thread>
#include <utility>

#include "runtime.h"
#include "simulation/base/limits.h"

namespace playspace::test_runtime {
namespace {

constexpr std::int64_t kNoticeNs = kSecondNs / 2;

void Enter(XrSessionState state) {
  runtime->session->state = state;
  runtime->Post(XrEventDataSessionStateChanged{XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED, nullptr,
                                               runtime->session_handle(), state,
                                               kEpoch + runtime->now});
}

// A running session goes up and down SYNCHRONIZED, VISIBLE and FOCUSED one step at a time.
void StepTo(XrSessionState goal) {
  const XrSessionState& state = runtime->session->state;
  while (state != goal) Enter(static_cast<XrSessionState>(state + (state < goal ? 1 : -1)));
}

bool InFrameLoop() {
  const Session& session = *runtime->session;
  return session.running && session.state < XR_SESSION_STATE_STOPPING;
}

void Stop() {
  StepTo(XR_SESSION_STATE_SYNCHRONIZED);
  Enter(XR_SESSION_STATE_STOPPING);
}

bool On(std::string_view fault) { return runtime->options.During(fault, runtime->now) != nullptr; }

// True once for each time that it was asked for, so that a new session can follow a lost one.
bool Strikes(std::string_view fault) {
  const Stretch* due = runtime->options.During(fault, runtime->now);
  std::erase_if(runtime->options.faults, [due](const auto& one) { return &one.second == due; });
  return due != nullptr;
}

std::int64_t NextDisplayTime() {
  const Options& options = runtime->options;
  while (runtime->random.Chance(options.drop)) ++runtime->next_frame;
  const double seconds = static_cast<double>(runtime->next_frame++) / options.rate -
                         options.lead_in + runtime->random.Between(-options.jitter, options.jitter);
  return std::llround(seconds * kSecondNs);
}

void WaitUntil(std::int64_t time) {
  if (runtime->options.Has("fast")) return;
  const std::chrono::duration<double> lead_in(runtime->options.lead_in);
  const auto moment = runtime->started_at + lead_in + std::chrono::nanoseconds(time);
  call_mutex.unlock();
  std::this_thread::sleep_until(moment);
  call_mutex.lock();
}

XrResult CreateSession(XrInstance /*instance*/, const XrSessionCreateInfo* /*info*/,
                       XrSession* session) {
  if (runtime->lost) return XR_ERROR_INSTANCE_LOST;
  if (runtime->session) return XR_ERROR_LIMIT_REACHED;
  if (!runtime->Enabled(XR_MND_HEADLESS_EXTENSION_NAME)) return XR_ERROR_GRAPHICS_DEVICE_INVALID;
  runtime->session = std::make_unique<Session>();
  *session = runtime->session_handle();
  Enter(XR_SESSION_STATE_IDLE);
  if (!runtime->options.Has("asleep")) Enter(XR_SESSION_STATE_READY);
  return XR_SUCCESS;
}

XrResult DestroySession(XrSession /*session*/) {
  Log("session destroyed with " + std::to_string(runtime->session->spaces.size()) + " spaces");
  runtime->session.reset();
  runtime->events.clear();
  return XR_SUCCESS;
}

XrResult BeginSession(XrSession /*session*/, const XrSessionBeginInfo* /*info*/) {
  PS_XR_TRY(Health());
  Session& session = *runtime->session;
  if (session.running) return XR_ERROR_SESSION_RUNNING;
  if (session.state != XR_SESSION_STATE_READY) return XR_ERROR_SESSION_NOT_READY;
  Log("session begun");
  session.running = true;
  session.frame_waited = session.frame_begun = false;
  StepTo(XR_SESSION_STATE_FOCUSED);
  return XR_SUCCESS;
}

XrResult RequestExitSession(XrSession /*session*/) {
  PS_XR_TRY(Health());
  if (!runtime->session->running) return XR_ERROR_SESSION_NOT_RUNNING;
  runtime->session->leaving = true;
  if (InFrameLoop()) Stop();
  return XR_SUCCESS;
}

XrResult EndSession(XrSession /*session*/) {
  PS_XR_TRY(Health());
  Session& session = *runtime->session;
  if (!std::exchange(session.running, false)) return XR_ERROR_SESSION_NOT_RUNNING;
  if (session.state != XR_SESSION_STATE_STOPPING) return XR_ERROR_SESSION_NOT_STOPPING;
  Log("session ended");
  Enter(XR_SESSION_STATE_IDLE);
  if (session.leaving) Enter(XR_SESSION_STATE_EXITING);
  return XR_SUCCESS;
}

XrResult WaitFrame(XrSession /*session*/, const XrFrameWaitInfo* /*info*/, XrFrameState* state) {
  PS_XR_TRY(Health());
  if (!runtime->session->running) return XR_ERROR_SESSION_NOT_RUNNING;
  state->shouldRender = XR_FALSE;
  if (runtime->options.Has("no_time")) return XR_SUCCESS;
  // A real runtime would block for ever.
  if (std::exchange(runtime->session->frame_waited, true)) return XR_ERROR_CALL_ORDER_INVALID;
  const bool first = runtime->next_frame == 0;
  std::int64_t time = NextDisplayTime();
  while (!first && time <= runtime->now) time = NextDisplayTime();
  WaitUntil(time);
  AdvanceTo(time);
  state->predictedDisplayTime = kEpoch + time;
  state->predictedDisplayPeriod = std::llround(kSecondNs / runtime->options.rate);
  return XR_SUCCESS;
}

XrResult BeginFrame(XrSession /*session*/, const XrFrameBeginInfo* /*info*/) {
  if (!std::exchange(runtime->session->frame_waited, false)) return XR_ERROR_CALL_ORDER_INVALID;
  return std::exchange(runtime->session->frame_begun, true) ? XR_FRAME_DISCARDED : XR_SUCCESS;
}

XrResult EndFrame(XrSession /*session*/, const XrFrameEndInfo* info) {
  if (!std::exchange(runtime->session->frame_begun, false)) return XR_ERROR_CALL_ORDER_INVALID;
  return info->displayTime == kEpoch + runtime->now ? XR_SUCCESS : XR_ERROR_TIME_INVALID;
}

}  // namespace

XrResult Health() {
  if (runtime->lost) return XR_ERROR_INSTANCE_LOST;
  return runtime->session->lost ? XR_ERROR_SESSION_LOST : XR_SUCCESS;
}

void AdvanceTo(std::int64_t time) {
  runtime->now = time;
  if (!runtime->session || !InFrameLoop()) return;
  Session& session = *runtime->session;
  AnnounceSpaceChanges(std::exchange(runtime->announced_until, time + kNoticeNs), time + kNoticeNs);
  runtime->lost |= Strikes("cut_instance");
  session.lost |= Strikes("cut_session");
  if (Strikes("lose_instance")) {
    runtime->Post(XrEventDataInstanceLossPending{XR_TYPE_EVENT_DATA_INSTANCE_LOSS_PENDING, nullptr,
                                                 kEpoch + time + kNoticeNs});
  }
  if (Strikes("lose_session")) return Enter(XR_SESSION_STATE_LOSS_PENDING);
  session.leaving |= time >= runtime->playback.length();
  if (session.leaving || On("pause")) return Stop();
  StepTo(On("unfocus") ? XR_SESSION_STATE_VISIBLE : XR_SESSION_STATE_FOCUSED);
}

void Idle() {
  const Stretch* pause = runtime->options.During("pause", runtime->now);
  if (pause == nullptr || !runtime->session || runtime->session->state != XR_SESSION_STATE_IDLE)
    return;
  const std::int64_t step = runtime->options.Has("fast") ? kSecondNs : kSecondNs / 50;
  runtime->now = std::min(runtime->now + step, pause->to);
  WaitUntil(runtime->now);
  if (runtime->now == pause->to) Enter(XR_SESSION_STATE_READY);
}

Calls SessionCalls() {
  return {PS_CALL(CreateSession),      PS_CALL(DestroySession),
          PS_CALL(BeginSession),       PS_CALL(EndSession),
          PS_CALL(RequestExitSession), PS_CALL(WaitFrame),
          PS_CALL(BeginFrame),         PS_CALL(EndFrame)};
}

}  // namespace playspace::test_runtime
