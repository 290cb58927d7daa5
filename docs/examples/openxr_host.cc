// A host that owns its OpenXR instance, session and frame loop, and has an action of its own.
//
//   playspace_openxr_host SCENE OUT.psrec
//
// It plays until the runtime ends the session or the left menu button is pressed. Where a game
// would enable a graphics extension and draw, this asks for XR_MND_headless. It keeps a game's
// xrWaitFrame, which not every runtime serves without graphics; the test runtime does.
#include <openxr/openxr.h>
#include <playspace/openxr.h>
#include <playspace/playspace.h>

#include <chrono>
#include <cstring>
#include <iostream>
#include <stdexcept>
#include <thread>

namespace {

namespace xr = playspace::openxr;

// Unwinding closes the recording, and destroys the adapter before the session.
[[noreturn]] void Fail(const std::string& why) { throw std::runtime_error(why); }

void Must(XrResult result) {
  if (XR_FAILED(result)) Fail("OpenXR gave the error " + std::to_string(result));
}

void Must(const playspace::Status& status) {
  if (!status) Fail(status.error().message);
}

template <class T>
T Must(playspace::Result<T> result) {
  if (!result) Fail(result.error().message);
  return *std::move(result);
}

// What a game has before it meets Playspace.
struct Game {
  XrInstance instance = XR_NULL_HANDLE;
  XrSession session = XR_NULL_HANDLE;
  XrActionSet menus = XR_NULL_HANDLE;
  XrAction quit = XR_NULL_HANDLE;
  bool running = false;
  bool over = false;

  Game() {
    const char* const extension = XR_MND_HEADLESS_EXTENSION_NAME;
    const XrInstanceCreateInfo instance_info{
        .type = XR_TYPE_INSTANCE_CREATE_INFO,
        .applicationInfo = {"Example", 1, "", 0, XR_MAKE_VERSION(1, 0, 0)},
        .enabledExtensionCount = 1,
        .enabledExtensionNames = &extension};
    Must(xrCreateInstance(&instance_info, &instance));

    const XrSystemGetInfo wanted{XR_TYPE_SYSTEM_GET_INFO, nullptr,
                                 XR_FORM_FACTOR_HEAD_MOUNTED_DISPLAY};
    XrSessionCreateInfo session_info{XR_TYPE_SESSION_CREATE_INFO};
    Must(xrGetSystem(instance, &wanted, &session_info.systemId));
    Must(xrCreateSession(instance, &session_info, &session));

    const XrActionSetCreateInfo set_info{XR_TYPE_ACTION_SET_CREATE_INFO, nullptr, "menus", "Menus"};
    Must(xrCreateActionSet(instance, &set_info, &menus));
    const XrActionCreateInfo action_info{XR_TYPE_ACTION_CREATE_INFO,
                                         nullptr,
                                         "quit",
                                         XR_ACTION_TYPE_BOOLEAN_INPUT,
                                         0,
                                         nullptr,
                                         "Quit"};
    Must(xrCreateAction(menus, &action_info, &quit));
  }

  ~Game() {
    xrDestroySession(session);
    xrDestroyInstance(instance);
  }

  void HandleEvent(const XrEventDataBuffer& event) {
    if (event.type != XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED) return;
    XrEventDataSessionStateChanged change;
    std::memcpy(&change, &event, sizeof change);
    if (change.state == XR_SESSION_STATE_READY) {
      const XrSessionBeginInfo info{XR_TYPE_SESSION_BEGIN_INFO, nullptr,
                                    XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO};
      Must(xrBeginSession(session, &info));
      running = true;
    } else if (change.state == XR_SESSION_STATE_STOPPING) {
      Must(xrEndSession(session));
      running = false;
    }
    over |= change.state == XR_SESSION_STATE_EXITING;
  }

  void ObeyMenus() const {
    const XrActionStateGetInfo info{XR_TYPE_ACTION_STATE_GET_INFO, nullptr, quit};
    XrActionStateBoolean state{XR_TYPE_ACTION_STATE_BOOLEAN};
    Must(xrGetActionStateBoolean(session, &info, &state));
    if (state.currentState == XR_TRUE) Must(xrRequestExitSession(session));
  }
};

void RunFrame(const Game& game, const xr::Actions& actions, xr::Adapter& adapter,
              playspace::World& world) {
  XrFrameState timing{XR_TYPE_FRAME_STATE};
  Must(xrWaitFrame(game.session, nullptr, &timing));
  Must(xrBeginFrame(game.session, nullptr));

  // 4. Sync both sets in one call: a set that is left out goes inactive.
  const XrActiveActionSet active[] = {{game.menus, XR_NULL_PATH}, {actions.set(), XR_NULL_PATH}};
  const XrActionsSyncInfo sync{XR_TYPE_ACTIONS_SYNC_INFO, nullptr, 2, active};
  Must(xrSyncActions(game.session, &sync));
  game.ObeyMenus();

  // 5. A frame goes in, and haptics come out.
  world.Push(Must(adapter.FrameAt(timing.predictedDisplayTime)));
  world.AdvanceTo(timing.predictedDisplayTime);
  Must(adapter.PlayHaptics(world.events()));

  // Here a game would locate its views in adapter.space(), put them under the rig that
  // world.PlayerAt gives for the display time, and draw.
  const XrFrameEndInfo end{XR_TYPE_FRAME_END_INFO, nullptr, timing.predictedDisplayTime,
                           XR_ENVIRONMENT_BLEND_MODE_OPAQUE};
  Must(xrEndFrame(game.session, &end));
}

void Play(const char* scene_file, const char* recording) {
  const playspace::Scene scene = Must(playspace::Scene::Load(scene_file));
  Game game;

  // 1. Make Playspace's actions, and give it the game's own bindings to suggest with them.
  const xr::Binding bindings[] = {{"/interaction_profiles/oculus/touch_controller", game.quit,
                                   "/user/hand/left/input/menu/click"}};
  const xr::Actions actions = Must(xr::Actions::Create(game.instance, bindings));

  // 2. Attach both sets in the one call that a session allows.
  const XrActionSet sets[] = {game.menus, actions.set()};
  const XrSessionActionSetsAttachInfo attach{XR_TYPE_SESSION_ACTION_SETS_ATTACH_INFO, nullptr, 2,
                                             sets};
  Must(xrAttachSessionActionSets(game.session, &attach));
  xr::Adapter adapter = Must(xr::Adapter::Create(actions, game.session));

  const auto recorder = Must(playspace::Recorder::Create(recording, {.source = "live"}));
  playspace::World world(scene, recorder);
  while (!game.over && adapter.status()) {
    XrEventDataBuffer event{XR_TYPE_EVENT_DATA_BUFFER};
    const XrResult polled = xrPollEvent(game.instance, &event);
    Must(polled);
    if (polled == XR_SUCCESS) {
      // 3. The adapter sees every event.
      adapter.HandleEvent(event);
      game.HandleEvent(event);
    } else if (game.running) {
      RunFrame(game, actions, adapter, world);
    } else {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
  }
  Must(recorder->Close());
  Must(adapter.status());
  if (const auto player = world.Player(0))
    std::cout << "feet at a height of " << player->feet.y << " m after " << world.time() << " s\n";
}

}  // namespace

int main(int count, char** words) {
  try {
    if (count != 3) Fail("usage: playspace_openxr_host SCENE OUT.psrec");
    Play(words[1], words[2]);
  } catch (const std::runtime_error& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
