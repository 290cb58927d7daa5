#include "core/platform.h"

#include <cerrno>

#ifdef _WIN32
#include <io.h>
#include <process.h>
#else
#include <unistd.h>
#endif

#if defined(__x86_64__) || defined(_M_X64)
#include <xmmintrin.h>
#endif

namespace playspace {

// Touching the control register costs a few cycles, where fesetenv costs hundreds.
#if defined(__x86_64__) || defined(_M_X64)

namespace {
constexpr unsigned kDefaultMxcsr = 0x1f80;
constexpr unsigned kMxcsrControlBits = 0xffc0;
bool IsDefault(std::uint64_t mxcsr) { return (mxcsr & kMxcsrControlBits) == kDefaultMxcsr; }
}  // namespace

DefaultFloatEnvironment::DefaultFloatEnvironment() : hosts_register_(_mm_getcsr()) {
  if (!IsDefault(hosts_register_)) _mm_setcsr(kDefaultMxcsr);
}
DefaultFloatEnvironment::~DefaultFloatEnvironment() {
  if (!IsDefault(hosts_register_)) _mm_setcsr(static_cast<unsigned>(hosts_register_));
}

#elif defined(__aarch64__) && defined(__GNUC__)

DefaultFloatEnvironment::DefaultFloatEnvironment() {
  asm volatile("mrs %0, fpcr" : "=r"(hosts_register_));
  if (hosts_register_ != 0) asm volatile("msr fpcr, xzr" : : : "memory");
}
DefaultFloatEnvironment::~DefaultFloatEnvironment() {
  if (hosts_register_ != 0) asm volatile("msr fpcr, %0" : : "r"(hosts_register_) : "memory");
}

#else

DefaultFloatEnvironment::DefaultFloatEnvironment() {
  std::fegetenv(&hosts_environment_);
  std::fesetenv(FE_DFL_ENV);
}
DefaultFloatEnvironment::~DefaultFloatEnvironment() { std::fesetenv(&hosts_environment_); }

#endif

#ifdef _WIN32

std::FILE* OpenFile(const std::filesystem::path& path, bool for_writing) {
  return _wfopen(path.c_str(), for_writing ? L"wb" : L"rb");
}
bool SyncFile(std::FILE* file) { return std::fflush(file) == 0 && _commit(_fileno(file)) == 0; }
int ProcessId() { return _getpid(); }
bool ErrorStreamIsTerminal() { return _isatty(2) != 0; }

#else

std::FILE* OpenFile(const std::filesystem::path& path, bool for_writing) {
  return std::fopen(path.c_str(), for_writing ? "wb" : "rb");
}
bool SyncFile(std::FILE* file) {
  // EINVAL: a pipe or terminal, which has no disk to reach.
  return std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
}
int ProcessId() { return getpid(); }
bool ErrorStreamIsTerminal() { return isatty(STDERR_FILENO) != 0; }

#endif

}  // namespace playspace
