// Records a game's frames while it is played, and leaves what the game sees as it is.
#pragma once

#include "bindings/api_layer/interceptor.h"
#include "bindings/api_layer/listening_sets.h"
#include "bindings/api_layer/session_recorder.h"

namespace playspace::api_layer {

class Recording : public Interceptor {
 public:
  // `games` are the extensions that the game asked for, and `added` those that we did.
  Recording(XrInstance instance, Extensions games, Extensions added, FrameWriter& writer);
  ~Recording() override;

  Hooks ListHooks() const override;
  void Exit() override;

  XrResult EndSession(XrSession session);
  XrResult SuggestInteractionProfileBindings(XrInstance instance,
                                             const XrInteractionProfileSuggestedBinding* suggested);
  XrResult AttachSessionActionSets(XrSession session, const XrSessionActionSetsAttachInfo* info);
  XrResult SyncActions(XrSession session, const XrActionsSyncInfo* info);
  XrResult LocateSpace(XrSpace space, XrSpace base, XrTime time, XrSpaceLocation* location);
  XrResult LocateViews(XrSession session, const XrViewLocateInfo* info, XrViewState* state,
                       std::uint32_t capacity, std::uint32_t* count, XrView* views);

 protected:
  void OpenSession(XrSystemId system) override;
  void CloseSession() override;
  bool Notice(const XrEventDataBuffer& event) override;
  void BeginFrame(XrTime before) override;

  XrResult Attach(const XrSessionActionSetsAttachInfo& games);
  // Records the frame that has begun, unless that is done. Returns its controls.
  std::optional<Frame> RecordFrame();

  std::vector<std::string> extensions_;  // All that are enabled.
  ListeningSets sets_;
  std::optional<SessionRecorder> recorder_;
  std::vector<ListeningSets::Set> attached_;

 private:
  void RecordAtAskedTime(XrTime time);

  FrameWriter& writer_;
  HandTracking hand_tracking_;
  bool hides_hand_tracking_;
  std::optional<XrTime> unrecorded_;  // The time of a frame that has begun.
};

}  // namespace playspace::api_layer
