#include "bindings/openxr/calls.h"

#include <openxr/openxr_reflection.h>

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

}  // namespace playspace::openxr
