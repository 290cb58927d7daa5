#include "bindings/openxr/calls.h"

#include <openxr/openxr_reflection.h>

#include <algorithm>

namespace playspace::openxr {

std::string NameOf(XrResult result) {
#define PS_NAME_OF(name, value) \
  if (result == (name)) return #name;
  XR_LIST_ENUM_XrResult(PS_NAME_OF);
#undef PS_NAME_OF
  return "XrResult " + std::to_string(result);
}

Status Check(XrResult result, std::string_view call) {
  if (XR_SUCCEEDED(result)) return {};
  const std::string failure = std::string(call) + " gave " + NameOf(result);
  switch (result) {
    case XR_ERROR_SESSION_LOST: return Error{"the OpenXR session was lost: " + failure};
    case XR_ERROR_INSTANCE_LOST: return Error{"the OpenXR runtime was lost: " + failure};
    case XR_ERROR_ACTIONSET_NOT_ATTACHED:
      return Error{failure + ": give Actions::set() to xrAttachSessionActionSets"};
    default: return Error{failure};
  }
}

Result<XrPath> ToPath(XrInstance instance, const std::string& text) {
  XrPath path = XR_NULL_PATH;
  PS_TRY(Check(xrStringToPath(instance, text.c_str(), &path), "xrStringToPath of " + text));
  return path;
}

std::string TextOf(XrInstance instance, XrPath path) {
  char text[XR_MAX_PATH_LENGTH] = "";
  std::uint32_t length = 0;
  const bool known = path != XR_NULL_PATH &&
                     XR_SUCCEEDED(xrPathToString(instance, path, sizeof text, &length, text));
  return known ? text : "";
}

bool Has(Extensions extensions, std::string_view name) {
  return std::find(extensions.begin(), extensions.end(), name) != extensions.end();
}

XrResult KeepOffered(PFN_xrEnumerateInstanceExtensionProperties enumerate,
                     std::vector<const char*>& wanted) {
  std::vector<XrExtensionProperties> offered;
  const XrResult result = Enumerate(offered, {XR_TYPE_EXTENSION_PROPERTIES},
                                    [&](auto... list) { return enumerate(nullptr, list...); });
  std::erase_if(wanted, [&](std::string_view name) {
    return std::none_of(offered.begin(), offered.end(), [&](const XrExtensionProperties& one) {
      return one.extensionName == name;
    });
  });
  return result;
}

}  // namespace playspace::openxr
