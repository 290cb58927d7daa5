// Makes a C++ function a method that GDScript can call.
//
// A Status comes back as a String, which is empty for success. Any other failure is printed as
// Godot's own errors are, and gives an empty value. So does a view that is absent.
#pragma once

#include <functional>
#include <tuple>

#include "bindings/godot/session.h"

namespace playspace::godot {

struct Method {
  const char* name = "";
  VariantType returns = GDEXTENSION_VARIANT_TYPE_NIL;
  std::function<Result<Variant>(Session&, std::span<const GDExtensionConstVariantPtr>)> call;
};

template <class T>
constexpr VariantType ReturnedType() {
  if constexpr (std::is_void_v<T> || std::same_as<T, Status>) {
    return GDEXTENSION_VARIANT_TYPE_STRING;
  } else if constexpr (kIsA<T, Result>) {
    return ReturnedType<std::remove_cvref_t<decltype(*std::declval<T>())>>();
  } else if constexpr (kIsA<T, std::optional>) {
    constexpr VariantType kHeld = TypeInGodot<typename T::value_type>();
    return kHeld == GDEXTENSION_VARIANT_TYPE_DICTIONARY ? kHeld : GDEXTENSION_VARIANT_TYPE_NIL;
  } else {
    return TypeInGodot<T>();
  }
}

template <class T>
Result<Variant> Returned(const T& value) {
  if constexpr (std::same_as<T, Status>) {
    return value ? Result<Variant>(Variant()) : value.error();
  } else if constexpr (kIsA<T, Result>) {
    return value ? Returned(*value) : value.error();
  } else {
    return ToGodot(value);
  }
}

template <class Parameter>
using Argument = std::conditional_t<std::same_as<Parameter, std::string_view>, std::string,
                                    std::remove_cvref_t<Parameter>>;

// `function` takes a Session or a World, and then the parameters.
template <class Object, class Returns, class... Parameters>
Method MethodOf(const char* name, auto function) {
  const auto call = [function](
                        Session& session,
                        std::span<const GDExtensionConstVariantPtr> given) -> Result<Variant> {
    Object* object = nullptr;
    if constexpr (std::same_as<Object, World>) {
      object = session.world();
    } else {
      object = &session;
    }
    if (object == nullptr) return NotRunning();
    if (given.size() != sizeof...(Parameters))
      return Error{fmt::format("needs {} arguments", sizeof...(Parameters))};
    const auto run = [&](auto&... argument) -> Result<Variant> {
      Status read;
      [[maybe_unused]] std::size_t next = 0;
      ((read = read ? FromGodot(Variant::Copy(given[next++]), argument) : read), ...);
      PS_TRY(read);
      if constexpr (std::is_void_v<Returns>) {
        std::invoke(function, *object, std::move(argument)...);
        return Variant();
      } else {
        return Returned(std::invoke(function, *object, std::move(argument)...));
      }
    };
    std::tuple<Argument<Parameters>...> arguments;
    return std::apply(run, arguments);
  };
  return {name, ReturnedType<Returns>(), call};
}

template <class Returns, class... Parameters>
Method Bind(const char* name, Returns (*function)(Parameters...)) {
  return MethodOf<Session, Returns, Parameters...>(
      name, [function](Session&, Parameters... given) { return function(given...); });
}

template <class Returns, class Object, class... Parameters>
Method Bind(const char* name, Returns (Object::*function)(Parameters...)) {
  return MethodOf<Object, Returns, Parameters...>(name, function);
}

template <class Returns, class Object, class... Parameters>
Method Bind(const char* name, Returns (Object::*function)(Parameters...) const) {
  return MethodOf<Object, Returns, Parameters...>(name, function);
}

}  // namespace playspace::godot
