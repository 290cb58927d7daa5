// Inside the API layer there is no loader to call. There, OpenXR's functions are these pointers,
// which lead to the next layer or to the runtime. The loader allows one instance at a time.
#pragma once

#include <openxr/openxr.h>

// clang-format off
#define PS_EACH_NEXT_CALL(X) \
  X(ApplyHapticFeedback) X(AttachSessionActionSets) X(CreateAction) X(CreateActionSet) \
  X(CreateActionSpace) X(CreateReferenceSpace) X(CreateSession) X(DestroyActionSet) \
  X(DestroyInstance) X(DestroySession) X(DestroySpace) X(EndSession) \
  X(EnumerateBoundSourcesForAction) X(EnumerateReferenceSpaces) X(GetActionStateBoolean) \
  X(GetActionStateFloat) X(GetActionStatePose) X(GetActionStateVector2f) \
  X(GetCurrentInteractionProfile) X(GetInstanceProperties) X(GetSystemProperties) X(LocateSpace) \
  X(LocateViews) X(PathToString) X(PollEvent) X(RequestExitSession) X(StopHapticFeedback) \
  X(StringToPath) X(SuggestInteractionProfileBindings) X(SyncActions) X(WaitFrame)
// clang-format on

namespace playspace::openxr {

#define PS_DECLARE(name) inline PFN_xr##name xr##name = nullptr;
PS_DECLARE(GetInstanceProcAddr)
PS_EACH_NEXT_CALL(PS_DECLARE)
#undef PS_DECLARE

}  // namespace playspace::openxr
