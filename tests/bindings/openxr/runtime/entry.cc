// How the loader finds our functions.
#include "bindings/openxr/loader_interface.h"
#include "runtime.h"

namespace playspace::test_runtime {
namespace {

XrResult GetInstanceProcAddr(XrInstance /*instance*/, const char* name,
                             PFN_xrVoidFunction* function) {
  static const Calls kAll = [] {
    Calls all = {PS_CALL(GetInstanceProcAddr)};
    for (Calls some : {InstanceCalls(), SessionCalls(), SpaceCalls(), JointCalls(), ActionCalls()})
      all.merge(some);
    return all;
  }();
  // The functions of an extension are there only once it is enabled.
  const bool hidden = JointCalls().contains(name) &&
                      !(runtime && runtime->Enabled(XR_EXT_HAND_TRACKING_EXTENSION_NAME));
  const auto found = hidden ? kAll.end() : kAll.find(name);
  *function = found == kAll.end() ? nullptr : found->second;
  return found == kAll.end() ? XR_ERROR_FUNCTION_UNSUPPORTED : XR_SUCCESS;
}

}  // namespace
}  // namespace playspace::test_runtime

extern "C" [[gnu::visibility("default")]] XrResult xrNegotiateLoaderRuntimeInterface(
    const playspace::openxr::LoaderInfo* loader, playspace::openxr::RuntimeRequest* request) {
  if (!loader->SpeaksOurVersion() || request->header.size != sizeof *request)
    return XR_ERROR_INITIALIZATION_FAILED;
  *request = {request->header, playspace::openxr::kLoaderInterface, XR_MAKE_VERSION(1, 0, 0),
              playspace::test_runtime::GetInstanceProcAddr};
  return XR_SUCCESS;
}
