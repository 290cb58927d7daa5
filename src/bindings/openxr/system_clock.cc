#include "bindings/openxr/system_clock.h"

#ifdef _WIN32
#define XR_USE_PLATFORM_WIN32
#include <unknwn.h>
#include <windows.h>
#else
#define XR_USE_TIMESPEC
#include <ctime>
#endif

#include <openxr/openxr_platform.h>

namespace playspace::openxr {
namespace {

template <class Function, class Reading>
Result<XrTime> Convert(XrInstance instance, const char* name, const Reading& reading) {
  Function function = nullptr;
  PS_TRY(FindFunction(instance, name, function));
  XrTime time = 0;
  PS_TRY(Check(function(instance, &reading, &time), name));
  return time;
}

}  // namespace

#ifdef _WIN32

const char* ClockExtension() {
  return XR_KHR_WIN32_CONVERT_PERFORMANCE_COUNTER_TIME_EXTENSION_NAME;
}

Result<XrTime> TimeNow(XrInstance instance) {
  LARGE_INTEGER now{};
  QueryPerformanceCounter(&now);
  return Convert<PFN_xrConvertWin32PerformanceCounterToTimeKHR>(
      instance, "xrConvertWin32PerformanceCounterToTimeKHR", now);
}

#else

const char* ClockExtension() { return XR_KHR_CONVERT_TIMESPEC_TIME_EXTENSION_NAME; }

Result<XrTime> TimeNow(XrInstance instance) {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  return Convert<PFN_xrConvertTimespecTimeToTimeKHR>(instance, "xrConvertTimespecTimeToTimeKHR",
                                                     now);
}

#endif

}  // namespace playspace::openxr
