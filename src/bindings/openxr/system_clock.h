// The present moment as an XrTime. This is the adapter's only use of the operating system.
#pragma once

#include "bindings/openxr/calls.h"

namespace playspace::openxr {

// The extension that TimeNow needs on this system.
const char* ClockExtension();
Result<XrTime> TimeNow(XrInstance instance);

}  // namespace playspace::openxr
