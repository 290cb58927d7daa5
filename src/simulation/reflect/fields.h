// Each struct lists its members once, under its definition:
//
//   PS_FIELDS(Ground, supported, point);
//
// That list drives the snapshot and the hash (flat.h), the diff and the baseline (field_table.h),
// the save, and the copy to and from protobuf. A member that is missing from it fails the build.
// The order and the names are stored in users' files, so an entry may also be:
//
//   (grab, "carriage")     a member that is stored under another name
//   (link, kInline)        a struct whose fields count as this one's
//   (identity, kUnlisted)  a member that is left out on purpose
#pragma once

#include <array>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <variant>
#include <vector>

#include "playspace/transform.h"
#include "simulation/reflect/for_each.h"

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

inline constexpr struct Inline {
} kInline;
inline constexpr struct Unlisted {
} kUnlisted;

void VisitMember(auto& field, auto& member, std::string_view name) { field(name, member); }
void VisitMember(auto& field, auto& member, Inline /*how*/) { Fields(member, field); }
void VisitMember(auto& /*field*/, auto& /*member*/, Unlisted /*how*/) {}

// Defines Fields(value, field), which calls field(name, member) for each entry. The structured
// binding is what compiles only when the list names every member, and none twice.
#define PS_FIELDS(Struct, ...)                                                         \
  inline void CheckFieldList(const Struct& listed_) {                                  \
    [[maybe_unused]] const auto& [PS_FOR_EACH(PS_MEMBER_NAME, __VA_ARGS__)] = listed_; \
  }                                                                                    \
  void Fields(Is<Struct> auto& listed_, auto& field_) {                                \
    PS_FOR_EACH(PS_VISIT_MEMBER, __VA_ARGS__);                                         \
  }                                                                                    \
  static_assert(true)

#define PS_MEMBER_NAME(entry) PS_IF_PARENTHESISED(entry, PS_FIRST entry, entry)
#define PS_VISIT_MEMBER(entry)                       \
  VisitMember(field_, listed_.PS_MEMBER_NAME(entry), \
              PS_IF_PARENTHESISED(entry, PS_SECOND entry, #entry))

template <class Struct>
requires std::is_empty_v<Struct>
void Fields(Struct& /*listed*/, auto& /*field*/) {}

// The fields of each struct in turn.
template <class Tuple>
requires kIsA<std::remove_const_t<Tuple>, std::tuple>
void Fields(Tuple& structs, auto& field) {
  std::apply([&](auto&... one) { (Fields(one, field), ...); }, structs);
}

PS_FIELDS(Vector3, x, y, z);

PS_FIELDS(Quaternion, x, y, z, w);

PS_FIELDS(Transform, position, rotation);

// Makes a variant hold its alternative of that index, and returns whether there is one.
template <class... Types>
bool Emplace(std::variant<Types...>& variant, std::size_t index) {
  std::size_t at = 0;
  return ((at++ == index && (variant.template emplace<Types>(), true)) || ...);
}

}  // namespace playspace
