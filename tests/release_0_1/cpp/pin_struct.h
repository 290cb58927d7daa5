// PIN_STRUCT(Type, (type, name, default)...) holds a struct's first fields to these types, names,
// places and defaults. More may follow them. A default that is left out is `type{}`.
#pragma once

#include <concepts>
#include <type_traits>

#include "support.h"

namespace playspace::release_0_1 {

// Initialises a field of type T, and of no other type.
template <class T>
struct Exactly {
  template <std::same_as<T> Same>
  operator Same() const;
};

template <class T>
constexpr bool kIsArrayOfNumbers = requires(T array) {
  array.fill(0);
};

template <class T>
bool IsDefault(const T& value, const T& expected) {
  if constexpr (std::is_scalar_v<T> || std::is_same_v<T, std::string> || kIsArrayOfNumbers<T>) {
    return value == expected;
  } else if constexpr (requires { value.w; }) {
    return value.x == 0 && value.y == 0 && value.z == 0 && value.w == 1;
  } else if constexpr (requires { value.z; }) {
    return value.x == expected.x && value.y == expected.y && value.z == expected.z;
  } else if constexpr (requires { value.rotation; }) {
    return IsDefault(value.position, {}) && IsDefault(value.rotation, {});
  } else if constexpr (std::is_aggregate_v<T>) {
    return true;  // It has a PIN_STRUCT of its own.
  } else if constexpr (requires { value.empty(); }) {
    return value.empty();
  } else {
    return !value;
  }
}

// Finds a field that was put between two others, which would shift a positional initialiser.
class FieldWalk {
 public:
  FieldWalk(const char* type, const void* start)
      : type_(type), next_free_(reinterpret_cast<std::uintptr_t>(start)) {}

  void Next(const char* name, const void* field, std::size_t size, std::size_t alignment,
            bool is_default) {
    const auto address = reinterpret_cast<std::uintptr_t>(field);
    EXPECT_LT(address - next_free_, alignment) << type_ << "::" << name << " has moved";
    EXPECT_TRUE(is_default) << type_ << "::" << name << " has another default";
    next_free_ = address + size;
  }

 private:
  const char* type_;
  std::uintptr_t next_free_;
};

}  // namespace playspace::release_0_1

// Types and designators cannot be put in parentheses.
// NOLINTBEGIN(bugprone-macro-parentheses)

// Applies a macro to each of up to 32 fields. Each scan expands one more.
#define PIN_EACH(macro, ...) PIN_SCAN(PIN_SCAN(PIN_SCAN(PIN_SCAN(PIN_FIRST(macro, __VA_ARGS__, )))))
#define PIN_FIRST(macro, field, ...) macro field __VA_OPT__(PIN_REST PIN_CALL(macro, __VA_ARGS__))
#define PIN_REST() PIN_FIRST
#define PIN_CALL ()
#define PIN_SCAN(...) PIN_SCAN_4(PIN_SCAN_4(__VA_ARGS__))
#define PIN_SCAN_4(...) PIN_SCAN_1(PIN_SCAN_1(PIN_SCAN_1(__VA_ARGS__)))
#define PIN_SCAN_1(...) __VA_ARGS__

#define PIN_POSITIONAL(Type, ...) Exactly<Type>{},
#define PIN_DESIGNATED(Type, ...) .PIN_NAME(__VA_ARGS__, ) = std::declval<Type>(),
#define PIN_NAME(name, ...) name
#define PIN_FIELD(Type, ...) PIN_CHECK(Type, __VA_ARGS__, )
#define PIN_CHECK(Type, name, ...)                            \
  static_assert(std::is_same_v<decltype(pinned.name), Type>); \
  walk.Next(#name, &pinned.name, sizeof(Type), alignof(Type), \
            IsDefault(pinned.name, Type{__VA_ARGS__}));

#define PIN_STRUCT(Struct, ...)                                                              \
  {                                                                                          \
    static_assert(std::is_class_v<decltype(Struct{PIN_EACH(PIN_POSITIONAL, __VA_ARGS__)})>); \
    static_assert(std::is_class_v<decltype(Struct{PIN_EACH(PIN_DESIGNATED, __VA_ARGS__)})>); \
    const Struct pinned{};                                                                   \
    FieldWalk walk(#Struct, &pinned);                                                        \
    PIN_EACH(PIN_FIELD, __VA_ARGS__)                                                         \
  }

// NOLINTEND(bugprone-macro-parentheses)
