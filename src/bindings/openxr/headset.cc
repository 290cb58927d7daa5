#include "bindings/openxr/headset.h"

#include "bindings/openxr/hand_tracker.h"
#include "bindings/openxr/system_clock.h"

namespace playspace::openxr {
namespace {

// Returns the extensions that we can use and the runtime offers.
Result<std::vector<const char*>> UsableExtensions() {
  std::vector<const char*> usable = OptionalExtensions();
  usable.insert(usable.end(), {XR_MND_HEADLESS_EXTENSION_NAME, ClockExtension()});
  const XrResult result = KeepOffered(xrEnumerateInstanceExtensionProperties, usable);
  if (XR_FAILED(result)) {
    return Error{"no OpenXR runtime was found (" + NameOf(result) +
                 "). Install one, such as Monado or SteamVR, and make it the active runtime, or "
                 "set XR_RUNTIME_JSON to its manifest"};
  }
  return usable;
}

Status CreateInstance(const std::vector<const char*>& extensions, Owned<XrInstance>& instance) {
  XrInstanceCreateInfo info{.type = XR_TYPE_INSTANCE_CREATE_INFO,
                            .enabledExtensionCount = static_cast<std::uint32_t>(extensions.size()),
                            .enabledExtensionNames = extensions.data()};
  CopyName("Playspace", info.applicationInfo.applicationName);
  // Not the header's version, which may be newer than the runtime.
  info.applicationInfo.apiVersion = XR_MAKE_VERSION(1, 0, 0);
  const XrResult result = xrCreateInstance(&info, instance.out());
  if (XR_SUCCEEDED(result)) return {};
  return Error{"the OpenXR runtime did not start (" + NameOf(result) + "). " +
               (result == XR_ERROR_API_LAYER_NOT_PRESENT
                    ? "Install the layers that XR_ENABLE_API_LAYERS names, or unset it"
                    : "See that its service is running, and read its log")};
}

Result<XrSystemId> FindSystem(XrInstance instance, const std::string& runtime) {
  const XrSystemGetInfo info{XR_TYPE_SYSTEM_GET_INFO, nullptr, XR_FORM_FACTOR_HEAD_MOUNTED_DISPLAY};
  XrSystemId system = XR_NULL_SYSTEM_ID;
  const XrResult result = xrGetSystem(instance, &info, &system);
  if (result == XR_ERROR_FORM_FACTOR_UNAVAILABLE) {
    return Error{runtime + " finds no headset. Connect it, wake it, and try again"};
  }
  if (result == XR_ERROR_FORM_FACTOR_UNSUPPORTED) {
    return Error{runtime + " supports no headset. Make your headset's runtime the active one"};
  }
  PS_TRY(Check(result, "xrGetSystem"));
  return system;
}

// Even an empty frame has to name a blend mode that the headset supports.
Result<XrEnvironmentBlendMode> PreferredBlendMode(XrInstance instance, XrSystemId system) {
  std::vector<XrEnvironmentBlendMode> modes;
  const auto ask = [&](auto... list) {
    return xrEnumerateEnvironmentBlendModes(instance, system,
                                            XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO, list...);
  };
  PS_TRY(Check(Enumerate(modes, XR_ENVIRONMENT_BLEND_MODE_OPAQUE, ask),
               "xrEnumerateEnvironmentBlendModes"));
  return modes.empty() ? XR_ENVIRONMENT_BLEND_MODE_OPAQUE : modes[0];
}

}  // namespace

Status Headset::Connect() {
  PS_ASSIGN(extensions, UsableExtensions());
  PS_TRY(CreateInstance(extensions, instance));
  XrInstanceProperties about_runtime{XR_TYPE_INSTANCE_PROPERTIES};
  PS_TRY(Check(xrGetInstanceProperties(instance.get(), &about_runtime), "xrGetInstanceProperties"));
  const std::string runtime = about_runtime.runtimeName;
  if (!Has(extensions, XR_MND_HEADLESS_EXTENSION_NAME)) {
    return Error{runtime +
                 " lacks XR_MND_headless, which a session without graphics needs. Record any "
                 "OpenXR game through the API layer instead: playspace record -o FILE -- GAME"};
  }

  PS_ASSIGN(system, FindSystem(instance.get(), runtime));
  XrSystemProperties about_system{XR_TYPE_SYSTEM_PROPERTIES};
  PS_TRY(
      Check(xrGetSystemProperties(instance.get(), system, &about_system), "xrGetSystemProperties"));
  name = std::string(about_system.systemName) + " on " + runtime;
  const std::string_view joints = XR_EXT_HAND_TRACKING_EXTENSION_NAME;
  if (Has(extensions, joints) && !TracksHands(instance.get(), system))
    std::erase(extensions, joints);
  has_clock = Has(extensions, ClockExtension());
  PS_ASSIGN(blend_mode, PreferredBlendMode(instance.get(), system));
  return {};
}

}  // namespace playspace::openxr
