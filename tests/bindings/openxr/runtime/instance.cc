// The instance, its system, paths and events.
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>

#include "runtime.h"
#include "simulation/base/limits.h"
#include "simulation/base/try.h"

#define XR_USE_TIMESPEC
#include <openxr/openxr_platform.h>

namespace playspace::test_runtime {
namespace {

constexpr XrSystemId kSystem = 7;

std::string Variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::vector<std::string> OfferedExtensions() {
  // Bad options are reported once, when the instance is made.
  const Result<Options> parsed = ParseOptions(Variable("PLAYSPACE_XR_OPTIONS"));
  const Options options = parsed ? *parsed : Options{};
  std::vector<std::string> offered;
  if (!options.Has("no_headless")) offered.emplace_back(XR_MND_HEADLESS_EXTENSION_NAME);
  if (options.Has("local_floor")) offered.emplace_back("XR_EXT_local_floor");
  if (options.Has("clock")) offered.emplace_back(XR_KHR_CONVERT_TIMESPEC_TIME_EXTENSION_NAME);
  if (options.Has("hands") || options.Has("hand_source"))
    offered.emplace_back(XR_EXT_HAND_TRACKING_EXTENSION_NAME);
  if (options.Has("hand_source")) offered.emplace_back(openxr::kDataSourceExtension);
  if (options.Has("priorities")) offered.emplace_back(openxr::kPriorityExtension);
  if (const std::string_view own = FindModel(options.controller)->extension; !own.empty())
    offered.emplace_back(own);
  return offered;
}

XrResult EnumerateInstanceExtensionProperties(const char* /*layer*/, std::uint32_t capacity,
                                              std::uint32_t* count, XrExtensionProperties* out) {
  std::vector<XrExtensionProperties> all;
  for (const std::string& name : OfferedExtensions()) {
    all.push_back({.type = XR_TYPE_EXTENSION_PROPERTIES, .extensionVersion = 1});
    name.copy(all.back().extensionName, name.size());
  }
  return Fill<XrExtensionProperties>(all, capacity, count, out);
}

Status Start(std::vector<std::string> extensions) {
  PS_ASSIGN(Options options, ParseOptions(Variable("PLAYSPACE_XR_OPTIONS")));
  const std::string file = Variable("PLAYSPACE_XR_PLAY");
  if (file.empty()) return Error{"set PLAYSPACE_XR_PLAY to a recording, such as a pose CSV"};
  PS_ASSIGN(Playback playback, Playback::Load(PathFromText(file)));
  runtime = std::make_unique<Runtime>();
  runtime->now = -static_cast<std::int64_t>(options.lead_in * kSecondNs);
  runtime->announced_until = -kMaxTimeNs;
  runtime->options = std::move(options);
  runtime->playback = std::move(playback);
  runtime->extensions = std::move(extensions);
  return {};
}

XrResult CreateInstance(const XrInstanceCreateInfo* info, XrInstance* instance) {
  if (runtime) return XR_ERROR_LIMIT_REACHED;
  std::vector<std::string> asked;
  for (std::uint32_t i = 0; i < info->enabledExtensionCount; ++i) {
    asked.emplace_back(info->enabledExtensionNames[i]);
    if (!Contains(OfferedExtensions(), asked.back())) return XR_ERROR_EXTENSION_NOT_PRESENT;
  }
  if (const Status started = Start(std::move(asked)); !started) {
    std::cerr << "test runtime: " << started.error().message << '\n';
    return XR_ERROR_RUNTIME_FAILURE;
  }
  *instance = reinterpret_cast<XrInstance>(runtime.get());
  return XR_SUCCESS;
}

XrResult DestroyInstance(XrInstance /*instance*/) {
  Log("instance destroyed");
  runtime.reset();
  return XR_SUCCESS;
}

XrResult GetInstanceProperties(XrInstance /*instance*/, XrInstanceProperties* properties) {
  properties->runtimeVersion = XR_MAKE_VERSION(1, 0, 0);
  std::strcpy(properties->runtimeName, "Playspace's test runtime");
  return XR_SUCCESS;
}

XrResult GetSystem(XrInstance /*instance*/, const XrSystemGetInfo* info, XrSystemId* system) {
  if (info->formFactor != XR_FORM_FACTOR_HEAD_MOUNTED_DISPLAY)
    return XR_ERROR_FORM_FACTOR_UNSUPPORTED;
  if (runtime->options.Has("no_headset")) return XR_ERROR_FORM_FACTOR_UNAVAILABLE;
  *system = kSystem;
  return XR_SUCCESS;
}

XrResult GetSystemProperties(XrInstance /*instance*/, XrSystemId system,
                             XrSystemProperties* properties) {
  if (system != kSystem) return XR_ERROR_SYSTEM_INVALID;
  properties->systemId = system;
  if (auto* hands = static_cast<XrSystemHandTrackingPropertiesEXT*>(properties->next))
    hands->supportsHandTracking = XR_TRUE;
  properties->trackingProperties = {XR_TRUE, XR_TRUE};
  std::strcpy(properties->systemName, "Simulated headset");
  return XR_SUCCESS;
}

XrResult EnumerateEnvironmentBlendModes(XrInstance /*instance*/, XrSystemId system,
                                        XrViewConfigurationType /*views*/, std::uint32_t capacity,
                                        std::uint32_t* count, XrEnvironmentBlendMode* out) {
  if (system != kSystem) return XR_ERROR_SYSTEM_INVALID;
  return Fill<XrEnvironmentBlendMode>(std::array{XR_ENVIRONMENT_BLEND_MODE_OPAQUE}, capacity, count,
                                      out);
}

XrResult StringToPath(XrInstance /*instance*/, const char* characters, XrPath* path) {
  const std::string_view text = characters;
  if (!text.starts_with('/') || text.ends_with('/') ||
      text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_./") != text.npos) {
    return XR_ERROR_PATH_FORMAT_INVALID;
  }
  *path = runtime->ToPath(text);
  return XR_SUCCESS;
}

XrResult PathToString(XrInstance /*instance*/, XrPath path, std::uint32_t capacity,
                      std::uint32_t* count, char* out) {
  if (path == XR_NULL_PATH || path > runtime->paths.size()) return XR_ERROR_PATH_INVALID;
  const std::string& text = runtime->TextOf(path);
  return Fill<char>({text.c_str(), text.size() + 1}, capacity, count, out);
}

XrResult PollEvent(XrInstance /*instance*/, XrEventDataBuffer* event) {
  if (runtime->lost) return XR_ERROR_INSTANCE_LOST;
  if (runtime->events.empty()) {
    Idle();
    return XR_EVENT_UNAVAILABLE;
  }
  *event = runtime->events.front();
  runtime->events.pop_front();
  return XR_SUCCESS;
}

XrResult ConvertTimespecTimeToTimeKHR(XrInstance /*instance*/, const timespec* moment,
                                      XrTime* time) {
  if (!runtime->Enabled(XR_KHR_CONVERT_TIMESPEC_TIME_EXTENSION_NAME))
    return XR_ERROR_FUNCTION_UNSUPPORTED;
  // On Linux, steady_clock is CLOCK_MONOTONIC.
  const std::chrono::nanoseconds start = runtime->started_at.time_since_epoch();
  const auto lead_in = static_cast<std::int64_t>(runtime->options.lead_in * kSecondNs);
  const std::int64_t now = moment->tv_sec * kSecondNs + moment->tv_nsec - start.count() - lead_in;
  if (!runtime->options.Has("notices_in_wait")) AdvanceTo(now);
  *time = kEpoch + now;
  return XR_SUCCESS;
}

}  // namespace

bool Runtime::Enabled(std::string_view extension) const { return Contains(extensions, extension); }

XrPath Runtime::ToPath(std::string_view text) {
  if (!Contains(paths, text)) paths.emplace_back(text);
  return std::find(paths.begin(), paths.end(), text) - paths.begin() + 1;
}

void Log(const std::string& line) {
  const std::string file = Variable("PLAYSPACE_XR_LOG");
  if (!file.empty()) std::ofstream(file, std::ios::app) << line << '\n';
}

Calls InstanceCalls() {
  return {PS_CALL(EnumerateInstanceExtensionProperties),
          PS_CALL(CreateInstance),
          PS_CALL(DestroyInstance),
          PS_CALL(GetInstanceProperties),
          PS_CALL(GetSystem),
          PS_CALL(GetSystemProperties),
          PS_CALL(EnumerateEnvironmentBlendModes),
          PS_CALL(StringToPath),
          PS_CALL(PathToString),
          PS_CALL(PollEvent),
          PS_CALL(ConvertTimespecTimeToTimeKHR)};
}

}  // namespace playspace::test_runtime
