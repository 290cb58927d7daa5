#include "io/files/platform.h"

#include <cerrno>

#ifdef _WIN32
#include <io.h>
#include <process.h>
#else
#include <unistd.h>
#endif

namespace playspace {

#ifdef _WIN32

std::FILE* OpenFile(const std::filesystem::path& path, bool for_writing) {
  return _wfopen(path.c_str(), for_writing ? L"wb" : L"rb");
}
bool SyncFile(std::FILE* file) { return std::fflush(file) == 0 && _commit(_fileno(file)) == 0; }
int ProcessId() { return _getpid(); }

#else

std::FILE* OpenFile(const std::filesystem::path& path, bool for_writing) {
  return std::fopen(path.c_str(), for_writing ? "wb" : "rb");
}
bool SyncFile(std::FILE* file) {
  // EINVAL: a pipe or terminal, which has no disk to reach.
  return std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
}
int ProcessId() { return getpid(); }

#endif

}  // namespace playspace
