#include <algorithm>

#include "io/files/file.h"

namespace playspace {
namespace {

class MemoryFile final : public HostFiles {
 public:
  MemoryFile(std::string name, std::string bytes)
      : name_(std::move(name)), bytes_(std::move(bytes)) {}

  Result<std::uint64_t> SizeOf(const std::string& path) const override {
    if (PathFromText(path).lexically_normal() == PathFromText(name_).lexically_normal())
      return std::uint64_t{bytes_.size()};
    return Error{"only " + name_ + " was given in memory"};
  }

  Status Read(const std::string& /*path*/, std::uint64_t offset,
              std::span<char> bytes) const override {
    std::copy_n(bytes_.data() + offset, bytes.size(), bytes.data());
    return {};
  }

 private:
  std::string name_;
  std::string bytes_;
};

}  // namespace

Source Source::InMemory(std::string bytes, const Path& name) {
  return {name, std::make_shared<const MemoryFile>(PathText(name), std::move(bytes))};
}

}  // namespace playspace
