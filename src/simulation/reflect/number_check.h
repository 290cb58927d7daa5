// Checks invariant 1 of docs/determinism.md (valid numbers) on any struct with a field list.
#pragma once

#include <cmath>
#include <optional>
#include <string>

#include "simulation/reflect/pose_fields.h"

namespace playspace {

struct NumberCheck {
  template <class T>
  void operator()(std::string_view name, const T& value) {
    if constexpr (std::floating_point<T>) {
      if (!std::isfinite(value)) finding = std::string(name) + " is not finite";
    } else if constexpr (kIsArray<T> || kIsA<T, std::vector>) {
      for (const auto& element : value) (*this)(name, element);
    } else if constexpr (kIsA<T, std::optional>) {
      if (value) (*this)(name, *value);
    } else if constexpr (!Scalar<T> && !std::same_as<T, std::string>) {
      const bool sound = !finding;
      Fields(value, *this);
      if constexpr (std::same_as<T, Quat>) {
        if (std::fabs(value.squaredNorm() - 1) > 1e-6) finding = "length is not 1";
      }
      if (sound && finding) finding = std::string(name) + "." + *finding;
    }
  }

  std::optional<std::string> finding;
};

// Names a number that is not finite, or a quaternion that is not of unit length.
template <class T>
std::optional<std::string> FindInvalidNumber(std::string_view name, const T& value) {
  NumberCheck check;
  check(name, value);
  return check.finding;
}

}  // namespace playspace
