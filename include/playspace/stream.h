// Reading and writing without the file system, for a game whose files sit in an APK or a pack.
#pragma once

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "playspace/result.h"

namespace playspace {

// A host's own files. A path is UTF-8 with forward slashes: that of a Source, or one that a scene
// names, joined to the scene's folder. It is called on the thread that is reading, and must not
// throw. The library puts the path before the message of an error.
class HostFiles {
 public:
  virtual ~HostFiles() = default;
  // The file's length in bytes, or an error if there is no such file.
  virtual Result<std::uint64_t> SizeOf(const std::string& path) const = 0;
  // Fills all of `bytes` from that offset on. It is never asked to read past the file's end.
  virtual Status Read(const std::string& path, std::uint64_t offset,
                      std::span<char> bytes) const = 0;
};

// A file to read: on the disk, among a host's files, or in memory. Cheap to copy.
struct Source {
  // A file on the disk or, if they are given, among the host's files.
  template <std::convertible_to<std::filesystem::path> Name>
  Source(Name name, std::shared_ptr<const HostFiles> host_files = nullptr)
      : path(std::move(name)), files(std::move(host_files)) {}
  // One file, which can name no other. Messages call it `name`, whose extension also tells a bare
  // mesh from a scene.
  static Source InMemory(std::string bytes, const std::filesystem::path& name = "memory");

  std::filesystem::path path;
  std::shared_ptr<const HostFiles> files;
};

// Takes a file's bytes in order, a piece at a time. After an error it is not called again.
using Sink = std::function<Status(std::string_view bytes)>;

}  // namespace playspace
