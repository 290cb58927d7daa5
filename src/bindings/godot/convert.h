// Converts between our values and Godot's. A struct is a Dictionary, an enum is its value's name in
// lower case, and an empty optional is null. Our axes and units are Godot's.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>
#include <utility>

#include "bindings/godot/described.h"
#include "bindings/godot/variant.h"
#include "harness/cases/case_results.h"
#include "simulation/base/try.h"
#include "simulation/input/input_fields.h"
#include "simulation/system/scene_checks.h"

namespace playspace {

// These cross nowhere else by a field list.
PS_FIELDS(Probe, kind, size, from, move, layers, items, ignore, pawns, ignore_player);
PS_FIELDS(ProbeHit, distance, point, normal, actor, tag, item, component, pawn, player);
PS_FIELDS(Triangles, vertices, indices);
PS_FIELDS(NamedMesh, name, triangles);
PS_FIELDS(RuleSetting, name, value, min, max);
PS_FIELDS(HostVerifyOptions, settings, tolerance, bless, scene, anchor, check_rules);

}  // namespace playspace

namespace playspace::godot {

// The hand-written enums. Side stays a number, since it is an index.
constexpr auto ChoicesOf(Tracking /*value*/) { return std::array{"lost", "inferred", "tracked"}; }
constexpr auto ChoicesOf(TrackingSpace /*value*/) { return std::array{"floor_level", "eye_level"}; }
constexpr auto ChoicesOf(TurnStyle /*value*/) {
  return std::array{"scene_default", "snap", "smooth"};
}
constexpr auto ChoicesOf(MoveDirection /*value*/) {
  return std::array{"scene_default", "head", "hand"};
}
constexpr auto ChoicesOf(Probe::Kind /*value*/) {
  return std::array{"ray", "sphere", "capsule", "box"};
}

using Floats3 = std::array<float, 3>;
using Floats4 = std::array<float, 4>;

template <class T>
concept Choice = requires(T value) {
  ChoicesOf(value);
};
template <class T>
concept Textual = std::convertible_to<T, std::string_view>;
template <class T>
concept Point = std::same_as<T, Vector3> || std::same_as<T, Floats3>;

// A file's bytes, which are no text.
struct Bytes {
  std::string bytes;
};

template <class T>
constexpr VariantType TypeInGodot() {
  if constexpr (std::same_as<T, bool>)
    return GDEXTENSION_VARIANT_TYPE_BOOL;
  else if constexpr (std::floating_point<T>)
    return GDEXTENSION_VARIANT_TYPE_FLOAT;
  else if constexpr (Textual<T> || Choice<T> || std::same_as<T, EventType>)
    return GDEXTENSION_VARIANT_TYPE_STRING;
  else if constexpr (Scalar<T>)
    return GDEXTENSION_VARIANT_TYPE_INT;
  else if constexpr (Point<T>)
    return GDEXTENSION_VARIANT_TYPE_VECTOR3;
  else if constexpr (std::same_as<T, Floats4>)
    return GDEXTENSION_VARIANT_TYPE_QUATERNION;
  else if constexpr (std::same_as<T, Transform>)
    return GDEXTENSION_VARIANT_TYPE_TRANSFORM3D;
  else if constexpr (std::same_as<T, Bytes>)
    return GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY;
  else if constexpr (std::same_as<T, Variant> || kIsA<T, std::optional>)
    return GDEXTENSION_VARIANT_TYPE_NIL;
  else if constexpr (!requires { typename T::value_type; })
    return GDEXTENSION_VARIANT_TYPE_DICTIONARY;
  else if constexpr (Point<typename T::value_type>)
    return GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY;
  else if constexpr (std::same_as<typename T::value_type, std::uint32_t>)
    return GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY;
  else
    return GDEXTENSION_VARIANT_TYPE_ARRAY;
}

void ForEachMember(auto& value, auto&& field) {
  if constexpr (requires { Describe(value, field); }) {
    Describe(value, field);
  } else {
    Fields(value, field);
  }
}

Variant TransformToGodot(const Transform& transform);
// Any scale is dropped.
Transform TransformFromGodot(const Variant& transform);

void SetField(Variant& dictionary, std::string_view name, const Variant& value);

template <class T>
Variant ToGodot(const T& value) {
  constexpr VariantType kType = TypeInGodot<T>();
  if constexpr (std::same_as<T, Variant>) {
    return value;
  } else if constexpr (kIsA<T, std::optional>) {
    return value ? ToGodot(*value) : Variant();
  } else if constexpr (std::same_as<T, EventType>) {
    return Variant::OfText(Name(value));
  } else if constexpr (Choice<T>) {
    return Variant::OfText(ChoicesOf(value).at(static_cast<std::size_t>(value)));
  } else if constexpr (Textual<T>) {
    return Variant::OfText(value);
  } else if constexpr (kType == GDEXTENSION_VARIANT_TYPE_INT) {
    return Variant::OfInt(static_cast<std::int64_t>(value));
  } else if constexpr (std::floating_point<T>) {
    return Variant::Of(kType, double{value});
  } else if constexpr (std::same_as<T, bool> || std::same_as<T, Floats3>) {
    return Variant::Of(kType, value);
  } else if constexpr (std::same_as<T, Vector3>) {
    return ToGodot(Floats3{static_cast<float>(value.x), static_cast<float>(value.y),
                           static_cast<float>(value.z)});
  } else if constexpr (std::same_as<T, Transform>) {
    return TransformToGodot(value);
  } else if constexpr (std::same_as<T, Bytes>) {
    return Variant::OfBytes(value.bytes);
  } else if constexpr (kType == GDEXTENSION_VARIANT_TYPE_DICTIONARY) {
    Variant dictionary = Variant::Empty(kType);
    ForEachMember(value, [&](std::string_view name, const auto& member) {
      SetField(dictionary, name, ToGodot(member));
    });
    return dictionary;
  } else {
    Variant list = Variant::List(kType, value.size());
    for (std::int64_t i = 0; i < std::ssize(value); ++i)
      list.Set(Variant::OfInt(i), ToGodot(value[i]));
    return list;
  }
}

// Fails unless a value of the one type can stand for the other: an int or a bool for a float, a
// whole float for an int, a StringName for a String, or any array for another.
Status CheckType(const Variant& given, VariantType wanted);

// A key that a Dictionary lacks keeps the member as it is. An error names the keys that lead to it.
template <class T>
Status FromGodot(const Variant& given, T& value);

template <class T>
Status ChoiceFromGodot(const std::string& name, T& value) {
  const auto choices = ChoicesOf(value);
  const auto found = std::find(choices.begin(), choices.end(), name);
  if (found == choices.end())
    return Error{NoSuch("choice", name, {choices.begin(), choices.end()})};
  value = static_cast<T>(found - choices.begin());
  return {};
}

template <class T>
Status IntegerFromGodot(std::int64_t number, T& value) {
  using Integer = std::conditional_t<std::is_enum_v<T>, int, T>;
  if (!std::in_range<Integer>(number)) return Error{fmt::format("{} is out of range", number)};
  value = static_cast<T>(number);
  return {};
}

// A member of any type, so that every struct is read by the same code.
struct StructMember {
  std::string_view name;
  void* value = nullptr;
  Status (*read)(const Variant& given, void* value) = nullptr;
};

Status MembersFromGodot(const Variant& given, std::span<const StructMember> members);

template <class T>
Status MemberFromGodot(const Variant& given, void* value) {
  return FromGodot(given, *static_cast<T*>(value));
}

template <class T>
Status StructFromGodot(const Variant& given, T& value) {
  std::vector<StructMember> members;
  ForEachMember(value, [&]<class M>(std::string_view name, M& member) {
    members.push_back({name, &member, MemberFromGodot<M>});
  });
  return MembersFromGodot(given, members);
}

template <class T>
Status ListFromGodot(const Variant& given, T& value) {
  const std::int64_t size = given.Call("size").AsInt();
  if constexpr (!kIsArray<T>) value.resize(size);
  if (size != std::ssize(value)) return Error{fmt::format("needs {} elements", value.size())};
  for (std::int64_t i = 0; i < size; ++i) {
    const Status read = FromGodot(given.Get(Variant::OfInt(i)), value[i]);
    if (!read) return Error{fmt::format("element {}: {}", i, read.error().message)};
  }
  return {};
}

template <class T>
Status FromGodot(const Variant& given, T& value) {
  constexpr VariantType kType = TypeInGodot<T>();
  PS_TRY(CheckType(given, kType));
  if constexpr (std::same_as<T, Variant>) {
    value = given;
  } else if constexpr (kIsA<T, std::optional>) {
    if (given.type() != GDEXTENSION_VARIANT_TYPE_NIL) return FromGodot(given, value.emplace());
  } else if constexpr (Choice<T>) {
    return ChoiceFromGodot(given.AsText(), value);
  } else if constexpr (Textual<T>) {
    value = given.AsText();
  } else if constexpr (kType == GDEXTENSION_VARIANT_TYPE_INT) {
    return IntegerFromGodot(given.AsInt(), value);
  } else if constexpr (std::floating_point<T>) {
    value = static_cast<T>(given.As<double>(kType));
  } else if constexpr (std::same_as<T, bool> || std::same_as<T, Floats3> ||
                       std::same_as<T, Floats4>) {
    value = given.As<T>(kType);
  } else if constexpr (std::same_as<T, Vector3>) {
    const auto [x, y, z] = given.As<Floats3>(kType);
    value = {x, y, z};
  } else if constexpr (std::same_as<T, Transform>) {
    value = TransformFromGodot(given);
  } else if constexpr (std::same_as<T, Bytes>) {
    value.bytes = given.AsBytes();
  } else if constexpr (kType == GDEXTENSION_VARIANT_TYPE_DICTIONARY) {
    return StructFromGodot(given, value);
  } else {
    return ListFromGodot(given, value);
  }
  return {};
}

}  // namespace playspace::godot
