// How the OpenXR loader finds the layer, and how the layer joins an instance's chain of calls.
#include <utility>

#include "bindings/api_layer/log.h"
#include "bindings/api_layer/platform.h"
#include "bindings/api_layer/playing.h"
#include "bindings/api_layer/stand_in.h"
#include "bindings/openxr/loader_interface.h"

namespace playspace::api_layer {
namespace {

// What lasts from one instance to the next. It is never destroyed: at exit, its thread may be gone.
struct Process {
  std::unique_ptr<FrameWriter> writer;
  std::unique_ptr<Performance> performance;
  Hooks hooks;
};

Process& TheProcess() {
  static auto* const kProcess = [] {
    KeepLoaded();
    CallAtExit([] {
      if (Interceptor::active != nullptr) Interceptor::active->Exit();
    });
    return new Process;
  }();
  return *kProcess;
}

XrResult XRAPI_CALL DestroyInstance(XrInstance instance) {
  TheProcess().hooks.clear();
  delete std::exchange(Interceptor::active, nullptr);
  return xrDestroyInstance(instance);
}

XrResult XRAPI_CALL GetInstanceProcAddr(XrInstance instance, const char* name,
                                        PFN_xrVoidFunction* function) {
  if (xrGetInstanceProcAddr == nullptr) return XR_ERROR_HANDLE_INVALID;
  const XrResult result = xrGetInstanceProcAddr(instance, name, function);
  if (XR_FAILED(result) || *function == nullptr) return result;
  const auto hook = TheProcess().hooks.find(name);
  if (hook == TheProcess().hooks.end()) return result;
  *function = hook->second;
  return *function != nullptr ? result : XR_ERROR_FUNCTION_UNSUPPORTED;
}

// The extensions for hand joints that the runtime has and the game has not asked for.
std::vector<const char*> ExtensionsToAdd(Extensions games, const LayerLink* link) {
  // A layer need not answer before there is an instance. The end of the chain does.
  while (link->next != nullptr) link = link->next;
  PFN_xrVoidFunction enumerate = nullptr;
  link->get_address(XR_NULL_HANDLE, "xrEnumerateInstanceExtensionProperties", &enumerate);
  if (enumerate == nullptr) return {};
  std::vector<const char*> added = {XR_EXT_HAND_TRACKING_EXTENSION_NAME, kDataSourceExtension};
  KeepOffered(reinterpret_cast<PFN_xrEnumerateInstanceExtensionProperties>(enumerate), added);
  std::erase_if(added, [&](const char* name) { return Has(games, name); });
  return added;
}

// A function that the runtime lacks stays null. It is one that the game cannot call either.
void FindNextCalls(XrInstance instance, PFN_xrGetInstanceProcAddr get_address) {
  xrGetInstanceProcAddr = get_address;
#define PS_FIND(name) static_cast<void>(FindFunction(instance, "xr" #name, xr##name));
  PS_EACH_NEXT_CALL(PS_FIND)
#undef PS_FIND
}

// An editor may name another file between one instance and the next.
Status Prepare(const Path& to_play, const Path& to_record) {
  Process& process = TheProcess();
  if (!to_play.empty() && !to_record.empty())
    return Error{"both PLAYSPACE_PLAY and PLAYSPACE_RECORD are set"};
  std::unique_ptr<Performance>& performance = process.performance;
  if (!to_play.empty() && (!performance || performance->over || performance->file != to_play)) {
    PS_ASSIGN(Playback playback, Playback::Open(to_play));
    performance = std::make_unique<Performance>(Performance{to_play, std::move(playback)});
  }
  if (!to_record.empty() && (!process.writer || process.writer->file() != to_record)) {
    PS_TRY(OutputFile::CreateWhole(to_record));  // A trial, so that a wrong name shows at once.
    process.writer = std::make_unique<FrameWriter>(to_record);
  }
  return {};
}

// The game may change its folder later.
Path AbsolutePathIn(const char* variable) {
  const Path path = PathIn(variable);
  return path.empty() ? path : std::filesystem::absolute(path);
}

XrResult XRAPI_CALL CreateInstance(const XrInstanceCreateInfo* info,
                                   const LayerCreateInfo* layer_info,
                                   XrInstance* instance) noexcept {
  // The loader loads a layer twice if it finds two manifests for it.
  const LayerLink* link = layer_info->link;
  while (link->next != nullptr && std::strcmp(link->next->name, link->name) == 0) link = link->next;
  LayerCreateInfo next_info = *layer_info;
  next_info.link = link->next;

  Path to_play;
  Path to_record;
  Status prepared;
  try {
    to_play = AbsolutePathIn("PLAYSPACE_PLAY");
    to_record = AbsolutePathIn("PLAYSPACE_RECORD");
    prepared = Prepare(to_play, to_record);
  } catch (const std::exception& error) {
    prepared = Error{error.what()};
  }
  if (!prepared) {
    Warn((to_play.empty() ? "cannot record: " : "cannot play: ") + prepared.error().message);
    // A game that is not played would wait for a player for ever.
    if (!to_play.empty()) return XR_ERROR_INITIALIZATION_FAILED;
    to_record.clear();
  }

  const Extensions games(info->enabledExtensionNames, info->enabledExtensionCount);
  const auto added = to_record.empty() ? std::vector<const char*>() : ExtensionsToAdd(games, link);
  std::vector<const char*> all(games.begin(), games.end());
  all.insert(all.end(), added.begin(), added.end());
  XrInstanceCreateInfo with_added = *info;
  with_added.enabledExtensionCount = static_cast<std::uint32_t>(all.size());
  with_added.enabledExtensionNames = all.data();
  const XrResult result = link->create_instance(&with_added, &next_info, instance);
  if (XR_FAILED(result)) return result;

  Log("loaded");
  FindNextCalls(*instance, link->get_address);
  try {
    Process& process = TheProcess();
    process.hooks["xrGetInstanceProcAddr"] =
        reinterpret_cast<PFN_xrVoidFunction>(GetInstanceProcAddr);
    process.hooks["xrDestroyInstance"] = reinterpret_cast<PFN_xrVoidFunction>(DestroyInstance);
    if (!to_play.empty()) Interceptor::active = new Playing(*instance, games, *process.performance);
    if (!to_record.empty())
      Interceptor::active = new StandIn(*instance, games, added, *process.writer);
    if (Interceptor::active != nullptr) process.hooks.merge(Interceptor::active->ListHooks());
  } catch (const std::bad_alloc&) {
    return XR_ERROR_OUT_OF_MEMORY;
  }
  return result;
}

}  // namespace

extern "C" XrResult XRAPI_CALL xrNegotiateLoaderApiLayerInterface(const LoaderInfo* loader,
                                                                  const char* /*name*/,
                                                                  LayerRequest* request) {
  if (loader == nullptr || request == nullptr || !loader->SpeaksOurVersion() ||
      request->header.size != sizeof *request)
    return XR_ERROR_INITIALIZATION_FAILED;
  *request = {request->header, kLoaderInterface, XR_MAKE_VERSION(1, 0, 0), GetInstanceProcAddr,
              CreateInstance};
  return XR_SUCCESS;
}

}  // namespace playspace::api_layer
