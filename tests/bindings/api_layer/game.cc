// A headless OpenXR game that knows nothing of Playspace, and prints all that it sees. Each line is
// a name, the seconds since its first frame, and numbers. Its arguments are words:
//
//   local, local_floor   the reference space, in place of the stage
//   touch, index, ...    an interaction profile to suggest bindings for; may be repeated
//   menus                a second action set, of higher priority, takes the left trigger
//   raise                the same, but it is given that priority at each sync
//   joints               it tracks the right hand
//   no_actions, late     it makes no actions, or makes them after 2 s
//   sessions, instances  after 1 s, it starts another of those
//   crash, exit          after 2.2 s it dies with no warning, or calls exit(7)
//   brief, stay, fail    it leaves after 10 s; it ignores being asked to; its exit status is 5
//   clock                it keeps its own time, and has no frame loop
#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <map>
#include <set>
#include <string>
#include <thread>
#include <vector>

#define XR_USE_TIMESPEC
#include <openxr/openxr.h>
#include <openxr/openxr_platform.h>

namespace {

constexpr XrPosef kNoOffset{{0, 0, 0, 1}, {0, 0, 0}};

struct Paths {
  std::string profile;
  const char* extension;
  std::string fire, grab, move, use;  // The last is on the right hand.
};

const std::map<std::string, Paths> kProfiles = {
    {"simple", {"khr/simple_controller", nullptr, "select/click", "", "", "menu/click"}},
    {"touch",
     {"oculus/touch_controller", nullptr, "trigger/value", "squeeze/value", "thumbstick",
      "a/click"}},
    {"index",
     {"valve/index_controller", nullptr, "trigger/value", "squeeze/value", "thumbstick",
      "a/click"}},
    {"vive",
     {"htc/vive_controller", nullptr, "trigger/value", "squeeze/click", "trackpad", "menu/click"}},
    {"cosmos",
     {"htc/vive_cosmos_controller", "XR_HTC_vive_cosmos_controller_interaction", "trigger/value",
      "squeeze/value", "thumbstick", "a/click"}},
    {"hand",
     {"ext/hand_interaction_ext", "XR_EXT_hand_interaction", "pinch_ext/value", "grasp_ext/value",
      "", ""}},
};

void Must(XrResult result, const char* call) {
  if (XR_SUCCEEDED(result)) return;
  std::printf("%s failed with %d\n", call, result);
  std::exit(3);
}
#define MUST(call) Must(call, #call)

class Game {
 public:
  explicit Game(std::set<std::string> words) : words_(std::move(words)) {}

  int Run() {
    CreateInstance();
    CreateSession();
    while (state_ != XR_SESSION_STATE_EXITING || Has("stay")) {
      PollEvents();
      if (running_) {
        RunFrame();
      } else {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
      }
    }
    MUST(xrDestroyInstance(instance_));
    return Has("fail") ? 5 : 0;
  }

 private:
  bool Has(const char* word) const { return words_.contains(word); }
  // True once, when the game has that word and has run for that long.
  bool Due(const char* word, double seconds) {
    return seconds_ >= seconds && words_.erase(word) > 0;
  }

  void Print(const std::string& name, const std::vector<double>& numbers = {}) const {
    std::printf("%s %.4f", name.c_str(), seconds_);
    for (const double number : numbers) std::printf(" %.4f", number);
    std::printf("\n");
  }

  XrPath Path(const std::string& text) const {
    XrPath path = XR_NULL_PATH;
    MUST(xrStringToPath(instance_, text.c_str(), &path));
    return path;
  }

  template <class Function>
  Function Find(const char* name) const {
    PFN_xrVoidFunction function = nullptr;
    xrGetInstanceProcAddr(instance_, name, &function);
    return reinterpret_cast<Function>(function);
  }

  void CreateInstance() {
    std::vector<const char*> extensions = {XR_MND_HEADLESS_EXTENSION_NAME};
    if (Has("local_floor")) extensions.push_back("XR_EXT_local_floor");
    if (Has("joints")) extensions.push_back(XR_EXT_HAND_TRACKING_EXTENSION_NAME);
    if (Has("raise")) extensions.push_back("XR_EXT_active_action_set_priority");
    if (Has("clock")) extensions.push_back(XR_KHR_CONVERT_TIMESPEC_TIME_EXTENSION_NAME);
    for (const auto& [word, paths] : kProfiles) {
      if (Has(word.c_str()) && paths.extension != nullptr) extensions.push_back(paths.extension);
    }
    const XrInstanceCreateInfo info{
        .type = XR_TYPE_INSTANCE_CREATE_INFO,
        .applicationInfo = {"Game", 1, "", 0, XR_MAKE_VERSION(1, 0, 0)},
        .enabledExtensionCount = static_cast<std::uint32_t>(extensions.size()),
        .enabledExtensionNames = extensions.data()};
    MUST(xrCreateInstance(&info, &instance_));
    hands_ = {Path("/user/hand/left"), Path("/user/hand/right")};
    sets_.clear();
    if (!Has("no_actions") && !Has("late")) CreateActions();
  }

  void AddSet(const char* name, std::uint32_t priority) {
    XrActionSetCreateInfo info{.type = XR_TYPE_ACTION_SET_CREATE_INFO, .priority = priority};
    std::strcpy(info.actionSetName, name);
    std::strcpy(info.localizedActionSetName, name);
    MUST(xrCreateActionSet(instance_, &info, &sets_.emplace_back()));
  }

  void AddAction(const char* name, XrActionType type) {
    XrActionCreateInfo info{.type = XR_TYPE_ACTION_CREATE_INFO,
                            .actionType = type,
                            .countSubactionPaths = 2,
                            .subactionPaths = hands_.data()};
    std::strcpy(info.actionName, name);
    std::strcpy(info.localizedActionName, name);
    MUST(xrCreateAction(sets_.back(), &info, &actions_[name]));
  }

  void Suggest(const Paths& paths) {
    std::vector<XrActionSuggestedBinding> bindings;
    const auto bind = [&](const char* action, const std::string& hand, const std::string& path) {
      if (!path.empty())
        bindings.push_back({actions_[action], Path("/user/hand/" + hand + "/input/" + path)});
    };
    for (const char* hand : {"left", "right"}) {
      bind("fire", hand, paths.fire);
      bind("grab", hand, paths.grab);
      bind("move", hand, paths.move);
      bind("hand", hand, "grip/pose");
    }
    bind("use", "right", paths.use);
    if (sets_.size() > 1) bind("choose", "left", paths.fire);
    const XrInteractionProfileSuggestedBinding suggested{
        XR_TYPE_INTERACTION_PROFILE_SUGGESTED_BINDING, nullptr,
        Path("/interaction_profiles/" + paths.profile), static_cast<std::uint32_t>(bindings.size()),
        bindings.data()};
    MUST(xrSuggestInteractionProfileBindings(instance_, &suggested));
  }

  void CreateActions() {
    AddSet("play", 0);
    for (const char* name : {"fire", "use"}) AddAction(name, XR_ACTION_TYPE_BOOLEAN_INPUT);
    AddAction("grab", XR_ACTION_TYPE_FLOAT_INPUT);
    AddAction("move", XR_ACTION_TYPE_VECTOR2F_INPUT);
    AddAction("hand", XR_ACTION_TYPE_POSE_INPUT);
    if (Has("menus") || Has("raise")) {
      AddSet("menus", Has("menus") ? 3 : 0);
      AddAction("choose", XR_ACTION_TYPE_BOOLEAN_INPUT);
    }
    for (const auto& [word, paths] : kProfiles) {
      if (Has(word.c_str())) Suggest(paths);
    }
  }

  // Its right hand is a sword's tip, 10 cm along the grip's -Z.
  void Attach() {
    const XrActionSpaceCreateInfo info{XR_TYPE_ACTION_SPACE_CREATE_INFO,
                                       nullptr,
                                       actions_["hand"],
                                       hands_[1],
                                       {{0, 0, 0, 1}, {0, 0, -0.1F}}};
    MUST(xrCreateActionSpace(session_, &info, &sword_));
    const XrSessionActionSetsAttachInfo attach{XR_TYPE_SESSION_ACTION_SETS_ATTACH_INFO, nullptr,
                                               static_cast<std::uint32_t>(sets_.size()),
                                               sets_.data()};
    MUST(xrAttachSessionActionSets(session_, &attach));
  }

  void CreateSession() {
    const XrSystemGetInfo wanted{XR_TYPE_SYSTEM_GET_INFO, nullptr,
                                 XR_FORM_FACTOR_HEAD_MOUNTED_DISPLAY};
    XrSessionCreateInfo info{XR_TYPE_SESSION_CREATE_INFO};
    MUST(xrGetSystem(instance_, &wanted, &info.systemId));
    MUST(xrCreateSession(instance_, &info, &session_));
    running_ = false;
    XrReferenceSpaceCreateInfo space{XR_TYPE_REFERENCE_SPACE_CREATE_INFO, nullptr,
                                     XR_REFERENCE_SPACE_TYPE_STAGE, kNoOffset};
    if (Has("local")) space.referenceSpaceType = XR_REFERENCE_SPACE_TYPE_LOCAL;
    if (Has("local_floor"))
      space.referenceSpaceType = static_cast<XrReferenceSpaceType>(1000426000);
    space_type_ = space.referenceSpaceType;
    MUST(xrCreateReferenceSpace(session_, &space, &space_));
    space.referenceSpaceType = XR_REFERENCE_SPACE_TYPE_VIEW;
    MUST(xrCreateReferenceSpace(session_, &space, &view_));
    if (!sets_.empty()) Attach();
    if (!Has("joints")) return;
    const XrHandTrackerCreateInfoEXT hand{XR_TYPE_HAND_TRACKER_CREATE_INFO_EXT, nullptr,
                                          XR_HAND_RIGHT_EXT};
    MUST(Find<PFN_xrCreateHandTrackerEXT>("xrCreateHandTrackerEXT")(session_, &hand, &tracker_));
    locate_joints_ = Find<PFN_xrLocateHandJointsEXT>("xrLocateHandJointsEXT");
  }

  void Enter(XrSessionState state) {
    state_ = state;
    Print("state", {static_cast<double>(state)});
    const XrSessionBeginInfo begin{XR_TYPE_SESSION_BEGIN_INFO, nullptr,
                                   XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO};
    if (state == XR_SESSION_STATE_READY) MUST(xrBeginSession(session_, &begin));
    if (state == XR_SESSION_STATE_STOPPING) MUST(xrEndSession(session_));
    running_ = state >= XR_SESSION_STATE_READY && state < XR_SESSION_STATE_STOPPING;
  }

  void PollEvents() {
    for (XrEventDataBuffer event{XR_TYPE_EVENT_DATA_BUFFER};
         xrPollEvent(instance_, &event) == XR_SUCCESS; event = {XR_TYPE_EVENT_DATA_BUFFER}) {
      XrEventDataSessionStateChanged change{};
      XrEventDataReferenceSpaceChangePending move{};
      std::memcpy(&change, &event, sizeof change);
      std::memcpy(&move, &event, sizeof move);
      if (event.type == XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED) Enter(change.state);
      if (event.type == XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING &&
          move.referenceSpaceType == space_type_)
        Print("recenter");
      if (event.type != XR_TYPE_EVENT_DATA_INTERACTION_PROFILE_CHANGED) continue;
      XrInteractionProfileState profile{XR_TYPE_INTERACTION_PROFILE_STATE};
      char text[XR_MAX_PATH_LENGTH] = "/none";
      std::uint32_t length = 0;
      MUST(xrGetCurrentInteractionProfile(session_, hands_[1], &profile));
      if (profile.interactionProfile != XR_NULL_PATH)
        MUST(xrPathToString(instance_, profile.interactionProfile, sizeof text, &length, text));
      Print(std::strrchr(text, '/') + 1);
    }
  }

  XrTime WaitForFrame() {
    XrFrameState frame{XR_TYPE_FRAME_STATE};
    if (Has("clock")) {
      std::this_thread::sleep_for(std::chrono::milliseconds(11));
      timespec now{};
      clock_gettime(CLOCK_MONOTONIC, &now);
      MUST(Find<PFN_xrConvertTimespecTimeToTimeKHR>("xrConvertTimespecTimeToTimeKHR")(
          instance_, &now, &frame.predictedDisplayTime));
    } else {
      MUST(xrWaitFrame(session_, nullptr, &frame));
      MUST(xrBeginFrame(session_, nullptr));
    }
    return frame.predictedDisplayTime;
  }

  void PrintButton(const std::string& name, std::size_t side) {
    const XrActionStateGetInfo info{XR_TYPE_ACTION_STATE_GET_INFO, nullptr, actions_[name],
                                    hands_[side]};
    XrActionStateBoolean state{XR_TYPE_ACTION_STATE_BOOLEAN};
    MUST(xrGetActionStateBoolean(session_, &info, &state));
    if (state.changedSinceLastSync == XR_TRUE && state.currentState == XR_TRUE)
      Print((side == 0 ? "left_" : "right_") + name);
  }

  void ReadActions() {
    std::vector<XrActiveActionSet> active;
    for (const XrActionSet set : sets_) active.push_back({set, XR_NULL_PATH});
    // XrActiveActionSetPrioritiesEXT, which older headers lack.
    const std::pair<XrActionSet, std::uint32_t> raised{sets_.back(), 9};
    const struct {
      XrStructureType type;
      const void* next;
      std::uint32_t count;
      const void* priorities;
    } priorities{static_cast<XrStructureType>(1000373000), nullptr, 1, &raised};
    const XrActionsSyncInfo sync{XR_TYPE_ACTIONS_SYNC_INFO, Has("raise") ? &priorities : nullptr,
                                 static_cast<std::uint32_t>(active.size()), active.data()};
    MUST(xrSyncActions(session_, &sync));
    for (const std::size_t side : {0, 1}) PrintButton("fire", side);
    PrintButton("use", 1);
    if (sets_.size() > 1) PrintButton("choose", 0);
    XrActionStateGetInfo info{XR_TYPE_ACTION_STATE_GET_INFO, nullptr, actions_["grab"]};
    XrActionStateFloat grab{XR_TYPE_ACTION_STATE_FLOAT};
    MUST(xrGetActionStateFloat(session_, &info, &grab));
    info.action = actions_["move"];
    XrActionStateVector2f move{XR_TYPE_ACTION_STATE_VECTOR2F};
    MUST(xrGetActionStateVector2f(session_, &info, &move));
    Print("axes", {grab.currentState, move.currentState.x, move.currentState.y});
  }

  void PrintPose(const char* name, const XrPosef& pose, const XrVector3f& velocity = {}) const {
    const auto [q, p] = pose;
    Print(name, {p.x, p.y, p.z, q.x, q.y, q.z, q.w, velocity.x, velocity.y, velocity.z});
  }

  void PrintSpace(const char* name, XrSpace space, XrTime time) const {
    XrSpaceVelocity velocity{XR_TYPE_SPACE_VELOCITY};
    XrSpaceLocation location{XR_TYPE_SPACE_LOCATION, &velocity};
    MUST(xrLocateSpace(space, space_, time, &location));
    if ((location.locationFlags & XR_SPACE_LOCATION_POSITION_VALID_BIT) != 0)
      PrintPose(name, location.pose,
                velocity.velocityFlags != 0 ? velocity.linearVelocity : XrVector3f{});
  }

  void ReadPoses(XrTime time) const {
    PrintSpace("head", view_, time);
    if (!sets_.empty()) PrintSpace("sword", sword_, time);
    const XrViewLocateInfo info{XR_TYPE_VIEW_LOCATE_INFO, nullptr,
                                XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO, time, space_};
    XrViewState state{XR_TYPE_VIEW_STATE};
    std::array<XrView, 2> views{{{XR_TYPE_VIEW}, {XR_TYPE_VIEW}}};
    std::uint32_t count = 0;
    MUST(xrLocateViews(session_, &info, &state, 2, &count, views.data()));
    if (state.viewStateFlags != 0) PrintPose("right_eye", views[1].pose);
    if (!Has("joints")) return;
    std::array<XrHandJointLocationEXT, XR_HAND_JOINT_COUNT_EXT> joints{};
    XrHandJointLocationsEXT hand{XR_TYPE_HAND_JOINT_LOCATIONS_EXT, nullptr, XR_FALSE,
                                 XR_HAND_JOINT_COUNT_EXT, joints.data()};
    const XrHandJointsLocateInfoEXT where{XR_TYPE_HAND_JOINTS_LOCATE_INFO_EXT, nullptr, space_,
                                          time};
    MUST(locate_joints_(tracker_, &where, &hand));
    if (hand.isActive == XR_TRUE) PrintPose("fingertip", joints[XR_HAND_JOINT_INDEX_TIP_EXT].pose);
  }

  void RunFrame() {
    const XrTime time = WaitForFrame();
    if (last_time_ != 0 && time > last_time_)
      seconds_ += static_cast<double>(time - last_time_) / 1e9;
    last_time_ = time;
    if (!sets_.empty()) ReadActions();
    ReadPoses(time);
    if (Due("brief", 10)) MUST(xrRequestExitSession(session_));

    if (Due("late", 2)) {
      CreateActions();
      Attach();
    }
    if (Due("sessions", 1)) {
      for (const XrSpace space : {space_, view_, sword_}) MUST(xrDestroySpace(space));
      MUST(xrDestroySession(session_));
      CreateSession();
    }
    if (Due("instances", 1)) {
      MUST(xrDestroyInstance(instance_));
      CreateInstance();
      CreateSession();
    }
    if (Due("exit", 2.2)) std::exit(7);
    if (Due("crash", 2.2)) std::_Exit(128 + SIGSEGV);
  }

  std::set<std::string> words_;
  XrInstance instance_ = XR_NULL_HANDLE;
  XrSession session_ = XR_NULL_HANDLE;
  XrSessionState state_ = XR_SESSION_STATE_UNKNOWN;
  bool running_ = false;
  std::array<XrPath, 2> hands_{};
  std::vector<XrActionSet> sets_;
  std::map<std::string, XrAction> actions_;
  XrReferenceSpaceType space_type_{};
  XrSpace space_ = XR_NULL_HANDLE;
  XrSpace view_ = XR_NULL_HANDLE;
  XrSpace sword_ = XR_NULL_HANDLE;
  XrHandTrackerEXT tracker_ = XR_NULL_HANDLE;
  PFN_xrLocateHandJointsEXT locate_joints_ = nullptr;
  XrTime last_time_ = 0;
  double seconds_ = 0;
};

}  // namespace

int main(int count, char** words) { return Game({words + 1, words + count}).Run(); }
