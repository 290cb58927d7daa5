// Finds the runtime and its headset, or says which is missing and what to do about it.
#pragma once

#include "bindings/openxr/calls.h"

namespace playspace::openxr {

struct Headset {
  Owned<XrInstance> instance{xrDestroyInstance};
  std::vector<const char*> extensions;  // Those that are enabled, and of use here.
  XrSystemId system = XR_NULL_SYSTEM_ID;
  std::string name;        // The headset's and the runtime's.
  bool has_clock = false;  // TimeNow works.
  XrEnvironmentBlendMode blend_mode = XR_ENVIRONMENT_BLEND_MODE_OPAQUE;

  // Makes an instance that allows headless sessions.
  Status Connect();
};

}  // namespace playspace::openxr
