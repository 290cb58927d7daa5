#include "bindings/api_layer/platform.h"

#include <cstdlib>
#include <string>

#ifdef _WIN32
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace playspace::api_layer {

#ifdef _WIN32

// Not getenv, whose copy misses what an editor with another C runtime has set.
std::filesystem::path PathIn(const char* variable) {
  const std::filesystem::path name = variable;
  std::wstring value(GetEnvironmentVariableW(name.c_str(), nullptr, 0), L'\0');
  value.resize(
      GetEnvironmentVariableW(name.c_str(), value.data(), static_cast<DWORD>(value.size())));
  return value;
}

void KeepLoaded() {
  static const wchar_t kInside = 0;
  HMODULE library = nullptr;
  GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                     &kInside, &library);
}

void CallAtExit(void (* /*function*/)()) {}

#else

std::filesystem::path PathIn(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr ? value : "";
}

void KeepLoaded() {}  // The linker's flag nodelete does it.

void CallAtExit(void (*function)()) {
  static void (*const kFunction)() = function;
  // A forked child has none of our threads.
  static const pid_t kProcess = getpid();
  static_cast<void>(std::atexit([] {
    if (getpid() == kProcess) kFunction();
  }));
}

#endif

}  // namespace playspace::api_layer
