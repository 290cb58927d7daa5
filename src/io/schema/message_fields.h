// Copies between a struct and a message whose fields have the same names, by the struct's field
// list. A field that the message lacks is left alone.
#pragma once

#include <google/protobuf/message.h>

#include <string>
#include <string_view>

#include "core/fields.h"

namespace playspace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

// Each sets a single field, or appends to a repeated one. A double holds any number that we store.
void AddNumber(Message& message, const FieldDescriptor& field, double number);
void AddText(Message& message, const FieldDescriptor& field, const std::string& text);
Message& AddMessage(Message& message, const FieldDescriptor& field);

// `index` is ignored for a single field.
double GetNumber(const Message& message, const FieldDescriptor& field, int index);
const Message& GetMessage(const Message& message, const FieldDescriptor& field, int index);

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
  if constexpr (Scalar<T>) {
    AddNumber(message, field, static_cast<double>(value));
  } else if constexpr (std::same_as<T, std::string>) {
    AddText(message, field, value);
  } else if constexpr (kDoublesIn<T> > 0) {
    auto add = [&](std::string_view /*name*/, double part) { AddNumber(message, field, part); };
    Fields(value, add);
  } else if constexpr (kIsA<T, std::optional>) {
    if (value) AddValue(message, field, *value);
  } else if constexpr (kIsA<T, std::vector>) {
    for (const auto& element : value) AddValue(message, field, element);
  } else {
    ToMessage(value, AddMessage(message, field));
  }
}

template <class T>
void GetValue(const Message& message, const FieldDescriptor& field, int index, T& value) {
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  if constexpr (std::is_enum_v<T>) {
    value = static_cast<T>(static_cast<std::int64_t>(GetNumber(message, field, index)));
  } else if constexpr (Scalar<T>) {
    value = static_cast<T>(GetNumber(message, field, index));
  } else if constexpr (std::same_as<T, std::string>) {
    value = field.is_repeated() ? reflection.GetRepeatedString(message, &field, index)
                                : reflection.GetString(message, &field);
  } else if constexpr (kDoublesIn<T> > 0) {
    int next = index * kDoublesIn<T>;
    auto get = [&](std::string_view /*name*/, double& part) {
      part = GetNumber(message, field, next++);
    };
    if (next + kDoublesIn<T> <= reflection.FieldSize(message, &field)) Fields(value, get);
  } else if constexpr (kIsA<T, std::optional>) {
    if (reflection.HasField(message, &field)) GetValue(message, field, 0, value.emplace());
  } else if constexpr (kIsA<T, std::vector>) {
    const int count =
        reflection.FieldSize(message, &field) / std::max(1, kDoublesIn<typename T::value_type>);
    value.resize(count);
    for (int i = 0; i < count; ++i) GetValue(message, field, i, value[i]);
  } else {
    FromMessage(GetMessage(message, field, index), value);
  }
}

template <class T>
void ToMessage(const T& value, Message& message) {
  auto add = [&](std::string_view name, const auto& member) {
    const FieldDescriptor* field = message.GetDescriptor()->FindFieldByName(std::string(name));
    if (field != nullptr) AddValue(message, *field, member);
  };
  Fields(value, add);
}

template <class T>
void FromMessage(const Message& message, T& value) {
  auto get = [&](std::string_view name, auto& member) {
    const FieldDescriptor* field = message.GetDescriptor()->FindFieldByName(std::string(name));
    if (field != nullptr) GetValue(message, *field, 0, member);
  };
  Fields(value, get);
}

}  // namespace playspace
