// Field values as bytes, in the order of their lists and without padding. This is the snapshot and
// what the hash covers. It follows the build's structs, so it is never a file that users keep.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "core/fields.h"

namespace playspace {

static_assert(std::endian::native == std::endian::little);

class FlatWriter {
 public:
  template <class T>
  void operator()(std::string_view /*name*/, const T& value) {
    Write(value);
  }

  template <class T>
  void Write(const T& value) {
    if constexpr (Scalar<T>) {
      Append(&value, sizeof value);
    } else if constexpr (kIsArray<T>) {
      for (const auto& element : value) Write(element);
    } else if constexpr (kIsA<T, std::vector> || std::same_as<T, std::string>) {
      Write(static_cast<std::uint32_t>(value.size()));
      for (const auto& element : value) Write(element);
    } else if constexpr (kIsA<T, std::optional>) {
      Write(value.has_value());
      if (value) Write(*value);
    } else if constexpr (kIsA<T, std::variant>) {
      Write(static_cast<std::uint32_t>(value.index()));
      std::visit([this](const auto& held) { this->Write(held); }, value);
    } else {
      Fields(value, *this);
    }
  }

  std::string_view bytes() const { return {buffer_.data(), size_}; }
  // Keeps the memory.
  void Clear() { size_ = 0; }

 private:
  void Append(const void* data, std::size_t size) {
    if (size_ + size > buffer_.size()) Grow();
    std::memcpy(&buffer_[size_], data, size);
    size_ += size;
  }
  void Grow();

  std::string buffer_;
  std::size_t size_ = 0;
};

class FlatReader {
 public:
  explicit FlatReader(std::string_view bytes) : rest_(bytes) {}

  template <class T>
  void operator()(std::string_view /*name*/, T& value) {
    Read(value);
  }

  template <class T>
  void Read(T& value) {
    if constexpr (Scalar<T>) {
      ok_ = ok_ && rest_.size() >= sizeof value;
      if (!ok_) return;
      std::memcpy(&value, rest_.data(), sizeof value);
      rest_.remove_prefix(sizeof value);
    } else if constexpr (kIsArray<T>) {
      for (auto& element : value) Read(element);
    } else if constexpr (kIsA<T, std::vector> || std::same_as<T, std::string>) {
      value.resize(std::min<std::size_t>(Next<std::uint32_t>(), rest_.size()));
      for (auto& element : value) Read(element);
    } else if constexpr (kIsA<T, std::optional>) {
      value.reset();
      if (Next<bool>()) Read(value.emplace());
    } else if constexpr (kIsA<T, std::variant>) {
      ok_ = Emplace(value, Next<std::uint32_t>()) && ok_;
      std::visit([this](auto& held) { this->Read(held); }, value);
    } else {
      Fields(value, *this);
    }
  }

  bool ok() const { return ok_; }
  bool AtEnd() const { return rest_.empty(); }

 private:
  template <class T>
  T Next() {
    T value{};
    Read(value);
    return value;
  }

  std::string_view rest_;
  bool ok_ = true;
};

// XXH3, 64 bits.
std::uint64_t HashBytes(std::string_view bytes, std::uint64_t seed = 0);
// Sixteen hexadecimal digits.
std::string HashText(std::uint64_t hash);

template <class T>
std::uint64_t HashFields(const T& value) {
  FlatWriter writer;
  writer.Write(value);
  return HashBytes(writer.bytes());
}

}  // namespace playspace
