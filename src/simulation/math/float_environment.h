#pragma once

#include <cfenv>
#include <cstdint>

namespace playspace {

// For this object's lifetime, the thread's arithmetic rounds to nearest, keeps denormals and traps
// nothing, whatever the host has set.
class DefaultFloatEnvironment {
 public:
  DefaultFloatEnvironment();
  ~DefaultFloatEnvironment();
  DefaultFloatEnvironment(const DefaultFloatEnvironment&) = delete;
  DefaultFloatEnvironment& operator=(const DefaultFloatEnvironment&) = delete;

 private:
  std::uint64_t hosts_register_ = 0;
  // Used on processors other than x86-64 and ARM64.
  [[maybe_unused]] std::fenv_t hosts_environment_;
};

}  // namespace playspace
