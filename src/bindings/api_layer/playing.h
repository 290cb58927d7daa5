// Plays a recording into a game: its clock, its actions and its end. playing_poses.cc has its
// spaces, views and joints. The runtime still paces the frames and shows them.
#pragma once

#include "bindings/api_layer/interceptor.h"
#include "bindings/api_layer/playback.h"

namespace playspace::api_layer {

// It outlasts an instance, so that the game's next one goes on from the same moment.
struct Performance {
  Path file;
  Playback playback;
  std::int64_t time_ns = 0;  // In the recording, at the newest display time.
  std::size_t worst_backlog = 0;
  bool begun = false;
  bool over = false;
};

class Playing final : public Interceptor {
 public:
  Playing(XrInstance instance, Extensions extensions, Performance& performance);

  Hooks ListHooks() const override;

  XrResult SuggestInteractionProfileBindings(XrInstance instance,
                                             const XrInteractionProfileSuggestedBinding* suggested);
  XrResult AttachSessionActionSets(XrSession session, const XrSessionActionSetsAttachInfo* info);
  XrResult SyncActions(XrSession session, const XrActionsSyncInfo* info);

  XrResult CreateReferenceSpace(XrSession session, const XrReferenceSpaceCreateInfo* info,
                                XrSpace* space);
  XrResult CreateActionSpace(XrSession session, const XrActionSpaceCreateInfo* info,
                             XrSpace* space);
  XrResult DestroySpace(XrSpace space);
  XrResult LocateSpace(XrSpace space, XrSpace base, XrTime time, XrSpaceLocation* location);
  XrResult LocateSpaces(XrSession session, const SpacesLocateInfo* info, SpaceLocations* locations);
  XrResult LocateViews(XrSession session, const XrViewLocateInfo* info, XrViewState* state,
                       std::uint32_t capacity, std::uint32_t* count, XrView* views);
  XrResult CreateHandTrackerEXT(XrSession session, const XrHandTrackerCreateInfoEXT* info,
                                XrHandTrackerEXT* tracker);
  XrResult LocateHandJointsEXT(XrHandTrackerEXT tracker, const XrHandJointsLocateInfoEXT* info,
                               XrHandJointLocationsEXT* locations);

 private:
  struct GameSpace {
    XrReferenceSpaceType reference{};
    XrAction action = XR_NULL_HANDLE;  // In place of the reference.
    XrPath hand = XR_NULL_PATH;
    Pose offset;
  };

  void OpenSession(XrSystemId system) override;
  void CloseSession() override;
  bool Notice(const XrEventDataBuffer& event) override;
  void BeginFrame(XrTime before) override;

  void AskToLeave();
  void Reach(const FrameInRoom& next);
  void AnnounceMove(XrReferenceSpaceType type, const std::optional<Pose>& move);
  std::int64_t RecordingTime(XrTime time) const;
  Pose Origin(XrReferenceSpaceType type, std::int64_t time_ns) const;
  // Empty for a space of some extension's, which is left to the runtime.
  std::optional<Located> Locate(XrSpace space, XrTime time) const;

  Performance& performance_;
  PFN_xrCreateHandTrackerEXT create_tracker_ = nullptr;
  PFN_xrLocateHandJointsEXT locate_joints_ = nullptr;
  std::map<XrSpace, GameSpace> spaces_;
  std::map<XrHandTrackerEXT, Side> trackers_;
  std::optional<OwnedSpace> view_;
  std::shared_ptr<const Room> room_;
  std::array<bool, 2> bare_{};
  XrTime synced_at_ = 0;
  bool running_ = false;  // The last frame had focus.
  bool asked_to_leave_ = false;
};

}  // namespace playspace::api_layer
