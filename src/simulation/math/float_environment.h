// The only place with system calls and compiler extensions.
#pragma once

#include <cfenv>
#include <cstdint>
#include <cstdio>
#include <filesystem>

namespace playspace {

// While it lives, arithmetic rounds to nearest, keeps denormals and traps nothing, whatever the
// host has set.
class DefaultFloatEnvironment {
 public:
  DefaultFloatEnvironment();
  ~DefaultFloatEnvironment();
  DefaultFloatEnvironment(const DefaultFloatEnvironment&) = delete;
  DefaultFloatEnvironment& operator=(const DefaultFloatEnvironment&) = delete;

 private:
  std::uint64_t hosts_register_ = 0;
  [[maybe_unused]] std::fenv_t hosts_environment_;  // Where we do not know the register.
};

// Like fopen, for paths in any script. Binary.
std::FILE* OpenFile(const std::filesystem::path& path, bool for_writing);
// Returns once the data is on the disk. False on failure, with errno set.
bool SyncFile(std::FILE* file);
int ProcessId();
bool ErrorStreamIsTerminal();

}  // namespace playspace
