// Recording, for a game that makes no actions as it starts. Controllers can be read only through an
// attached set, so after a second the layer attaches its own. But a session takes one attachment.
// So if the game makes actions after all, the layer works them from the controls that it reads.
#pragma once

#include "bindings/api_layer/recording.h"

namespace playspace::api_layer {

class StandIn final : public Recording {
 public:
  using Recording::Recording;

  Hooks ListHooks() const override;

  XrResult AttachSessionActionSets(XrSession session, const XrSessionActionSetsAttachInfo* info);
  XrResult SyncActions(XrSession session, const XrActionsSyncInfo* info);
  XrResult CreateActionSpace(XrSession session, const XrActionSpaceCreateInfo* info,
                             XrSpace* space);
  XrResult ApplyHapticFeedback(XrSession session, const XrHapticActionInfo* info,
                               const XrHapticBaseHeader* feedback);
  XrResult StopHapticFeedback(XrSession session, const XrHapticActionInfo* info);
  XrResult EnumerateBoundSourcesForAction(XrSession session,
                                          const XrBoundSourcesForActionEnumerateInfo* info,
                                          std::uint32_t capacity, std::uint32_t* count,
                                          XrPath* sources);

 private:
  void BeginFrame(XrTime before) override;
  Status AttachAlone();
  bool StandsIn(XrSession session) const;
  // Replaces one of the game's pose or haptic actions with ours for the same thing.
  void Redirect(XrSession session, XrAction& action, XrPath& hand);

  std::optional<XrTime> focused_since_;
};

}  // namespace playspace::api_layer
