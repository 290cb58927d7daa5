// How the loader finds our functions.
#include "runtime.h"

namespace playspace::test_runtime {
namespace {

// Version 1 of the loader's interface, which older OpenXR headers leave out.
struct NegotiationHeader {
  std::uint32_t struct_type;
  std::uint32_t struct_version;
  std::size_t struct_size;
};

struct LoaderInfo {
  NegotiationHeader header;
  std::uint32_t min_interface;
  std::uint32_t max_interface;
  XrVersion min_api;
  XrVersion max_api;
};

struct RuntimeRequest {
  NegotiationHeader header;
  std::uint32_t interface;
  XrVersion api;
  PFN_xrGetInstanceProcAddr get_address;
};

XrResult GetInstanceProcAddr(XrInstance /*instance*/, const char* name,
                             PFN_xrVoidFunction* function) {
  static const Calls kAll = [] {
    Calls all = {PS_CALL(GetInstanceProcAddr)};
    for (Calls some : {InstanceCalls(), SessionCalls(), SpaceCalls(), ActionCalls()})
      all.merge(some);
    return all;
  }();
  const auto found = kAll.find(name);
  *function = found == kAll.end() ? nullptr : found->second;
  return found == kAll.end() ? XR_ERROR_FUNCTION_UNSUPPORTED : XR_SUCCESS;
}

}  // namespace
}  // namespace playspace::test_runtime

extern "C" [[gnu::visibility("default")]] XrResult xrNegotiateLoaderRuntimeInterface(
    const void* loader_info, void* runtime_request) {
  using namespace playspace::test_runtime;
  const auto& loader = *static_cast<const LoaderInfo*>(loader_info);
  auto& request = *static_cast<RuntimeRequest*>(runtime_request);
  if (loader.header.struct_size != sizeof loader || request.header.struct_size != sizeof request ||
      loader.min_interface > 1 || loader.max_interface < 1) {
    return XR_ERROR_INITIALIZATION_FAILED;
  }
  request = {request.header, 1, XR_MAKE_VERSION(1, 0, 0), GetInstanceProcAddr};
  return XR_SUCCESS;
}
