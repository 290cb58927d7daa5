#pragma once

#include "simulation/reflect/fields.h"

namespace playspace {

// Calls `visit` with each value of the type Wanted that is anywhere inside `value`.
template <class Wanted, class T>
void VisitAll(T& value, const auto& visit) {
  using Plain = std::remove_const_t<T>;
  if constexpr (std::same_as<Plain, Wanted>) {
    visit(value);
  } else if constexpr (kIsArray<Plain> || kIsA<Plain, std::vector>) {
    for (auto& element : value) VisitAll<Wanted>(element, visit);
  } else if constexpr (kIsA<Plain, std::optional>) {
    if (value) VisitAll<Wanted>(*value, visit);
  } else if constexpr (!Scalar<Plain> && !std::same_as<Plain, std::string>) {
    auto member = [&](std::string_view /*name*/, auto& one) { VisitAll<Wanted>(one, visit); };
    Fields(value, member);
  }
}

}  // namespace playspace
