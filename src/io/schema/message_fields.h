// Copies between a struct and a message whose fields have the same names, by the struct's field
// list. A field that the message lacks is left alone.
#pragma once

#include <google/protobuf/message.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "simulation/reflect/fields.h"

namespace playspace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

// In protobuf's text format.
std::string MessageText(const Message& message, bool lists_in_brackets = false);

// Null if the message's type has no such field.
const FieldDescriptor* FieldNamed(const Message& message, std::string_view name);

// Each Add function sets a single field, or appends to a repeated one.
void AddText(Message& message, const FieldDescriptor& field, const std::string& text);
Message& AddMessage(Message& message, const FieldDescriptor& field);

// For a field of any type but string or message. The number is cast straight to the field's type.
template <class Number>
void AddNumber(Message& message, const FieldDescriptor& field, Number number) {
  using Reflection = google::protobuf::Reflection;
  const auto store =
      [&]<class T>(void (Reflection::*set)(Message*, const FieldDescriptor*, T) const, auto add) {
        (message.GetReflection()->*(field.is_repeated() ? add : set))(&message, &field,
                                                                      static_cast<T>(number));
      };
  switch (field.cpp_type()) {
    case FieldDescriptor::CPPTYPE_BOOL: return store(&Reflection::SetBool, &Reflection::AddBool);
    case FieldDescriptor::CPPTYPE_ENUM:
      return store(&Reflection::SetEnumValue, &Reflection::AddEnumValue);
    case FieldDescriptor::CPPTYPE_INT32: return store(&Reflection::SetInt32, &Reflection::AddInt32);
    case FieldDescriptor::CPPTYPE_UINT32:
      return store(&Reflection::SetUInt32, &Reflection::AddUInt32);
    case FieldDescriptor::CPPTYPE_INT64: return store(&Reflection::SetInt64, &Reflection::AddInt64);
    case FieldDescriptor::CPPTYPE_UINT64:
      return store(&Reflection::SetUInt64, &Reflection::AddUInt64);
    case FieldDescriptor::CPPTYPE_FLOAT: return store(&Reflection::SetFloat, &Reflection::AddFloat);
    default: return store(&Reflection::SetDouble, &Reflection::AddDouble);
  }
}

// Each Get function ignores `index` for a single field.
const Message& GetMessage(const Message& message, const FieldDescriptor& field, int index);
void GetText(const Message& message, const FieldDescriptor& field, int index, std::string& text);

// The reverse of AddNumber. Only a 64-bit integer holds every value of a 64-bit field.
template <class Number = double>
Number GetNumber(const Message& message, const FieldDescriptor& field, int index) {
  using Reflection = google::protobuf::Reflection;
  const auto load = [&](auto single, auto repeated) {
    const Reflection& reflection = *message.GetReflection();
    return static_cast<Number>(field.is_repeated() ? (reflection.*repeated)(message, &field, index)
                                                   : (reflection.*single)(message, &field));
  };
  switch (field.cpp_type()) {
    case FieldDescriptor::CPPTYPE_BOOL:
      return load(&Reflection::GetBool, &Reflection::GetRepeatedBool);
    case FieldDescriptor::CPPTYPE_ENUM:
      return load(&Reflection::GetEnumValue, &Reflection::GetRepeatedEnumValue);
    case FieldDescriptor::CPPTYPE_INT32:
      return load(&Reflection::GetInt32, &Reflection::GetRepeatedInt32);
    case FieldDescriptor::CPPTYPE_UINT32:
      return load(&Reflection::GetUInt32, &Reflection::GetRepeatedUInt32);
    case FieldDescriptor::CPPTYPE_INT64:
      return load(&Reflection::GetInt64, &Reflection::GetRepeatedInt64);
    case FieldDescriptor::CPPTYPE_UINT64:
      return load(&Reflection::GetUInt64, &Reflection::GetRepeatedUInt64);
    case FieldDescriptor::CPPTYPE_FLOAT:
      return load(&Reflection::GetFloat, &Reflection::GetRepeatedFloat);
    default: return load(&Reflection::GetDouble, &Reflection::GetRepeatedDouble);
  }
}

// Structs that a message holds as a run of doubles.
template <class T>
inline constexpr int kDoublesIn = std::same_as<T, Vector3>      ? 3
                                  : std::same_as<T, Quaternion> ? 4
                                                                : 0;

template <class T>
void ToMessage(const T& value, Message& message);
template <class T>
void FromMessage(const Message& message, T& value);

template <class T>
void AddValue(Message& message, const FieldDescriptor& field, const T& value) {
  if constexpr (std::is_enum_v<T>) {
    AddNumber(message, field, static_cast<std::int64_t>(value));
  } else if constexpr (Scalar<T>) {
    AddNumber(message, field, value);
  } else if constexpr (std::same_as<T, std::string>) {
    AddText(message, field, value);
  } else if constexpr (kDoublesIn<T> > 0) {
    auto add = [&](std::string_view /*name*/, double part) { AddNumber(message, field, part); };
    Fields(value, add);
  } else if constexpr (kIsA<T, std::optional>) {
    if (value) AddValue(message, field, *value);
  } else if constexpr (kIsA<T, std::vector>) {
    for (const typename T::value_type& element : value) AddValue(message, field, element);
  } else {
    ToMessage(value, AddMessage(message, field));
  }
}

template <class T>
void GetValue(const Message& message, const FieldDescriptor& field, int index, T& value) {
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  if constexpr (std::is_enum_v<T>) {
    value = static_cast<T>(GetNumber<std::int64_t>(message, field, index));
  } else if constexpr (Scalar<T>) {
    value = GetNumber<T>(message, field, index);
  } else if constexpr (std::same_as<T, std::string>) {
    GetText(message, field, index, value);
  } else if constexpr (kDoublesIn<T> > 0) {
    int next = index * kDoublesIn<T>;
    auto get = [&](std::string_view /*name*/, double& part) {
      part = GetNumber(message, field, next++);
    };
    if (next + kDoublesIn<T> <= reflection.FieldSize(message, &field)) Fields(value, get);
  } else if constexpr (kIsA<T, std::optional>) {
    const bool given = field.is_repeated() ? reflection.FieldSize(message, &field) > 0
                                           : reflection.HasField(message, &field);
    if (given) GetValue(message, field, 0, value.emplace());
  } else if constexpr (kIsA<T, std::vector>) {
    const int count =
        reflection.FieldSize(message, &field) / std::max(1, kDoublesIn<typename T::value_type>);
    value.resize(count);
    for (int i = 0; i < count; ++i) {
      if constexpr (std::same_as<T, std::vector<bool>>) {
        value[i] = GetNumber<bool>(message, field, i);  // Its elements have no address.
      } else {
        GetValue(message, field, i, value[i]);
      }
    }
  } else {
    FromMessage(GetMessage(message, field, index), value);
  }
}

template <class T>
void ToMessage(const T& value, Message& message) {
  auto add = [&](std::string_view name, const auto& member) {
    const FieldDescriptor* field = FieldNamed(message, name);
    if (field != nullptr) AddValue(message, *field, member);
  };
  Fields(value, add);
}

template <class T>
void FromMessage(const Message& message, T& value) {
  auto get = [&](std::string_view name, auto& member) {
    const FieldDescriptor* field = FieldNamed(message, name);
    if (field != nullptr) GetValue(message, *field, 0, member);
  };
  Fields(value, get);
}

}  // namespace playspace
