// Helpers for OpenXR calls: results as errors, owned handles, and enumeration.
#pragma once

#include <openxr/openxr.h>

#include <cstddef>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "bindings/openxr/newer.h"
#include "playspace/openxr.h"
#include "simulation/base/try.h"

#ifdef XR_NO_PROTOTYPES
#include "bindings/openxr/next_layer.h"
#endif

namespace playspace::openxr {

static_assert(std::is_same_v<Handle<XrSpace_T>, XrSpace>);

inline constexpr XrPosef kIdentity{{0, 0, 0, 1}, {0, 0, 0}};
inline constexpr XrSpaceLocationFlags kValid =
    XR_SPACE_LOCATION_POSITION_VALID_BIT | XR_SPACE_LOCATION_ORIENTATION_VALID_BIT;
inline constexpr XrSpaceLocationFlags kTracked =
    XR_SPACE_LOCATION_POSITION_TRACKED_BIT | XR_SPACE_LOCATION_ORIENTATION_TRACKED_BIT;

inline std::array<float, 3> ToArray(const XrVector3f& v) { return {v.x, v.y, v.z}; }
inline std::array<float, 4> ToArray(const XrQuaternionf& q) { return {q.x, q.y, q.z, q.w}; }

inline std::string HandPath(Side side) {
  return side == kLeft ? "/user/hand/left" : "/user/hand/right";
}

// The names of an instance's extensions.
using Extensions = std::span<const char* const>;
bool Has(Extensions extensions, std::string_view name);
// Those of `wanted` that the runtime lists. `enumerate` is xrEnumerateInstanceExtensionProperties.
XrResult KeepOffered(PFN_xrEnumerateInstanceExtensionProperties enumerate,
                     std::vector<const char*>& wanted);

// Such as "XR_ERROR_SESSION_LOST". Unlike xrResultToString, it needs no living instance.
std::string NameOf(XrResult result);
// Any success code passes, XR_SESSION_NOT_FOCUSED and XR_SESSION_LOSS_PENDING among them.
Status Check(XrResult result, std::string_view call);

Result<XrPath> ToPath(XrInstance instance, const std::string& text);
// Empty for the null path, or for one that the instance does not know.
std::string TextOf(XrInstance instance, XrPath path);

// The loader exports no function of an extension.
template <class Function>
Status FindFunction(XrInstance instance, const char* name, Function& function) {
  PFN_xrVoidFunction found = nullptr;
  PS_TRY(Check(xrGetInstanceProcAddr(instance, name, &found), name));
  function = reinterpret_cast<Function>(found);
  return {};
}

template <std::size_t kSize>
void CopyName(std::string_view name, char (&field)[kSize]) {
  field[name.copy(field, kSize - 1)] = '\0';
}

// Copies the event, because reading the buffer through another type would break C++'s aliasing
// rules.
template <class Data>
Data EventAs(const XrEventDataBuffer& event) {
  Data data;
  std::memcpy(&data, &event, sizeof data);
  return data;
}

// OpenXR's two-call idiom: asks for the size, then the content. `ask` takes capacity, count and
// array.
template <class Element>
XrResult Enumerate(std::vector<Element>& list, const Element& blank, const auto& ask) {
  std::uint32_t count = 0;
  if (const XrResult result = ask(0, &count, nullptr); XR_FAILED(result)) return result;
  list.assign(count, blank);
  return ask(count, &count, list.data());
}

template <class Object>
class Owned {
 public:
  using Destroy = XrResult(XRAPI_PTR*)(Object);

  explicit Owned(Destroy destroy) : destroy_(destroy) {}
  Owned(const Owned&) = delete;
  Owned& operator=(const Owned&) = delete;
  ~Owned() {
    if (handle_ != XR_NULL_HANDLE) destroy_(handle_);
  }

  Object get() const { return handle_; }
  // The out parameter for the call that creates the handle.
  Object* out() { return &handle_; }

 private:
  Destroy destroy_;
  Object handle_ = XR_NULL_HANDLE;
};

struct OwnedSpace : Owned<XrSpace> {
  OwnedSpace() : Owned(xrDestroySpace) {}
};

}  // namespace playspace::openxr
