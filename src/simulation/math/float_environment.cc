#include "simulation/math/float_environment.h"

#if defined(__x86_64__) || defined(_M_X64)
#include <xmmintrin.h>
#endif

namespace playspace {

// Using the floating-point control register directly costs a few cycles. fesetenv costs hundreds.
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

}  // namespace playspace
