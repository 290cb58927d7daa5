// 0.1's OpenXR adapter. These tests have no runtime, so most of it is only compiled and linked.
#include "playspace/openxr.h"
#include "pin_struct.h"

namespace playspace::release_0_1 {

using openxr::Adapter;
using openxr::Condition;
using openxr::Handle;
using openxr::HeadlessSession;

static_assert(sizeof(void*) != 8 || std::is_same_v<Handle<XrSpace_T>, XrSpace_T*>);
static_assert(Condition::kFocused == Condition{0} && Condition::kUnfocused == Condition{1} &&
              Condition::kSessionLost == Condition{2} && Condition::kInstanceLost == Condition{3});

// Never called. It has external linkage, so the linker has to find all that it uses.
bool HostAnOpenXrSession(Handle<XrInstance_T> instance, Handle<XrSession_T> session,
                         const XrEventDataBuffer& event, const World& world) {
  const openxr::Actions actions = Must(openxr::Actions::Create(instance));
  const Handle<XrActionSet_T> set = actions.set();
  Adapter adapter = Must(Adapter::Create(actions, session));
  adapter = Must(Adapter::Create(actions, session, 1));
  adapter.HandleEvent(event);
  const Frame frame = Must(adapter.FrameAt(std::int64_t{0}));
  Must(adapter.PlayHaptics(world.events()));

  const Adapter& reading = adapter;
  Must(reading.status());
  const Handle<XrSpace_T> space = reading.space();
  const std::string& controller = reading.controller(kLeft);
  return set && space && frame.player == 1 && !controller.empty() &&
         reading.condition() == Condition::kFocused &&
         reading.tracking_space() == TrackingSpace::kFloorLevel;
}

// Never called either.
bool HostAHeadlessSession() {
  HeadlessSession session = Must(HeadlessSession::Open());
  session = Must(HeadlessSession::Open());
  const std::optional<Frame> frame = Must(session.NextFrame());
  Adapter& adapter = session.adapter();
  const std::string& device = std::as_const(session).device();
  return frame && adapter.status() && !device.empty() && !std::as_const(session).ended();
}

namespace {

TEST(Release01OpenXr, ABindingKeepsItsFields) {
  // NOLINTNEXTLINE(bugprone-sizeof-expression): a handle is a pointer.
  PIN_STRUCT(openxr::Binding, (std::string, profile), (Handle<XrAction_T>, action),
             (std::string, path));
}

TEST(Release01OpenXr, ActionsNeedAnInstance) {
  const std::vector<openxr::Binding> bindings;
  EXPECT_FALSE(openxr::Actions::Create({}, bindings).ok());
}

}  // namespace
}  // namespace playspace::release_0_1
