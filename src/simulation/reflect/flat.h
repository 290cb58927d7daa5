// Field values as bytes, in the order of their lists and without padding. Snapshots and the state
// hash use this form. It changes with the build's structs, so it is never written to a file that
// users keep.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "simulation/reflect/fields.h"

namespace playspace {

static_assert(std::endian::native == std::endian::little);

// A vector or string of scalars, whose memory is already in the flat form and is copied at once.
template <class T>
concept ScalarList = (kIsA<T, std::vector> ||
                      std::same_as<T, std::string>)&&Scalar<typename T::value_type> &&
                     !std::same_as<typename T::value_type, bool>;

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
    } else if constexpr (ScalarList<T>) {
      Write(static_cast<std::uint32_t>(value.size()));
      if (!value.empty()) Append(value.data(), value.size() * sizeof value[0]);
    } else if constexpr (kIsA<T, std::vector>) {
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
  // Empties the writer, but keeps its buffer.
  void Clear() { size_ = 0; }

 private:
  void Append(const void* data, std::size_t size) {
    const std::size_t start = size_;
    if (start + size > buffer_.size()) Grow(size);
    std::memcpy(&buffer_[start], data, size);
    size_ = start + size;
  }
  void Grow(std::size_t more);

  std::string buffer_;
  std::size_t size_ = 0;
};

// Reads into existing values, so that strings and lists reuse their memory. ok() turns false if the
// bytes run out, or name an alternative that a variant lacks.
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
      Take(&value, sizeof value);
    } else if constexpr (kIsArray<T>) {
      for (auto& element : value) Read(element);
    } else if constexpr (ScalarList<T>) {
      value.resize(NextCount());
      if (!value.empty()) Take(value.data(), value.size() * sizeof value[0]);
    } else if constexpr (kIsA<T, std::vector>) {
      value.resize(NextCount());
      for (auto& element : value) Read(element);
    } else if constexpr (kIsA<T, std::optional>) {
      if (!Next<bool>()) return value.reset();
      Read(value ? *value : value.emplace());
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
  void Take(void* data, std::size_t size) {
    const std::string_view rest = rest_;
    if (rest.size() < size) {
      ok_ = false;
      rest_ = {};
      return;
    }
    std::memcpy(data, rest.data(), size);
    rest_ = {rest.data() + size, rest.size() - size};
  }

  // Reads a list's length, capped by the bytes left so that bad data cannot allocate much.
  std::size_t NextCount() {
    const std::size_t claimed = Next<std::uint32_t>();
    return std::min(claimed, rest_.size());
  }

  template <class T>
  T Next() {
    T value{};
    Read(value);
    return value;
  }

  std::string_view rest_;
  bool ok_ = true;
};

// The 64-bit XXH3 hash, from xxHash.
std::uint64_t HashBytes(std::string_view bytes, std::uint64_t seed = 0);
// The hash as sixteen hexadecimal digits.
std::string HashText(std::uint64_t hash);

template <class T>
std::uint64_t HashFields(const T& value) {
  FlatWriter writer;
  writer.Write(value);
  return HashBytes(writer.bytes());
}

}  // namespace playspace
