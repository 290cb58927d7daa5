// Has the console show the command's output as UTF-8, for as long as the command runs.
#include <windows.h>

namespace {

struct Utf8Console {
  Utf8Console() { SetConsoleOutputCP(CP_UTF8); }
  ~Utf8Console() { SetConsoleOutputCP(before); }

  UINT before = GetConsoleOutputCP();
};

const Utf8Console kConsole;

}  // namespace
