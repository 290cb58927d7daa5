// Each struct lists its fields once:
//
//   void Fields(Is<Ground> auto& s, auto& field) {
//     field("supported", s.supported);
//     field("point", s.point);
//   }
//
// That list drives the snapshot and the hash (flat.h), the diff and the baseline (field_table.h),
// and the copy to and from protobuf (scene/message_fields.h).
#pragma once

#include <array>
#include <concepts>
#include <optional>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include "playspace/transform.h"

namespace playspace {

// Matches a struct, const or not, so that one list serves reading and writing.
template <class T, class Struct>
concept Is = std::same_as<std::remove_const_t<T>, Struct>;

template <class T, template <class...> class Template>
inline constexpr bool kIsA = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool kIsA<Template<Arguments...>, Template> = true;

template <class T>
inline constexpr bool kIsArray = false;
template <class T, std::size_t kSize>
inline constexpr bool kIsArray<std::array<T, kSize>> = true;

template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

void Fields(Is<Vector3> auto& s, auto& field) {
  field("x", s.x);
  field("y", s.y);
  field("z", s.z);
}

void Fields(Is<Quaternion> auto& s, auto& field) {
  field("x", s.x);
  field("y", s.y);
  field("z", s.z);
  field("w", s.w);
}

void Fields(Is<Transform> auto& s, auto& field) {
  field("position", s.position);
  field("rotation", s.rotation);
}

// Makes a variant hold its alternative of that index, and returns whether there is one.
template <class... Types>
bool Emplace(std::variant<Types...>& variant, std::size_t index) {
  std::size_t at = 0;
  return ((at++ == index && (variant.template emplace<Types>(), true)) || ...);
}

}  // namespace playspace
