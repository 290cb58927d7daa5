// The only place with system calls.
#pragma once

#include <cstdio>
#include <filesystem>

namespace playspace {

// Like fopen in binary mode, but it takes any Unicode path on Windows too.
std::FILE* OpenFile(const std::filesystem::path& path, bool for_writing);
// Returns once the data is on the disk. False on failure, with errno set.
bool SyncFile(std::FILE* file);
int ProcessId();

}  // namespace playspace
