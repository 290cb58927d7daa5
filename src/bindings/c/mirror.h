// Copies between a C struct and the C++ one that it mirrors.
//
//   PS_MIRROR(ps_velocity, Velocity, linear, angular)
//
// pairs the members of those names. An entry (size, extent) gives the C++ name and then the C one.
// It stops compiling when the C++ struct gains a member that it does not list.
#pragma once

#include <cstring>
#include <memory>
#include <span>
#include <string_view>
#include <utility>

#include "playspace/c.h"
#include "playspace/drawing.h"
#include "playspace/result.h"
#include "simulation/reflect/fields.h"

namespace playspace::capi {

template <class Cpp>
struct Mirrored;

#define PS_C_NAME(entry) PS_IF_PARENTHESISED(entry, PS_SECOND entry, entry)
#define PS_TEXT(name) PS_TEXT_NOW(name)
#define PS_TEXT_NOW(name) #name
#define PS_VISIT(entry) \
  visit(PS_TEXT(PS_C_NAME(entry)), in_c.PS_C_NAME(entry), in_cpp.PS_MEMBER_NAME(entry))

// NOLINTBEGIN(bugprone-macro-parentheses)
#define PS_MIRROR(C, Cpp, ...)                                                              \
  template <>                                                                               \
  struct Mirrored<Cpp> {                                                                    \
    using Type = C;                                                                         \
  };                                                                                        \
  void Members([[maybe_unused]] Is<C> auto& in_c, [[maybe_unused]] Is<Cpp> auto& in_cpp,    \
               [[maybe_unused]] auto& visit) {                                              \
    __VA_OPT__([[maybe_unused]] auto& [PS_FOR_EACH(PS_MEMBER_NAME, __VA_ARGS__)] = in_cpp;) \
    __VA_OPT__(PS_FOR_EACH(PS_VISIT, __VA_ARGS__);)                                         \
  }
// NOLINTEND(bugprone-macro-parentheses)

// Owns what the pointers in some C structs point at.
using KeepAlive = std::vector<std::shared_ptr<const void>>;

class ToC {
 public:
  explicit ToC(KeepAlive& keep) : keep_(keep) {}

  template <class C, class Cpp>
  void operator()(std::string_view name, C& in_c, const Cpp& in_cpp) {
    if constexpr (std::is_enum_v<Cpp>) {
      in_c = static_cast<C>(in_cpp);
    } else if constexpr (Scalar<Cpp>) {
      in_c = C{in_cpp};
    } else if constexpr (std::same_as<C, const char*>) {
      in_c = in_cpp.empty() ? "" : Own(std::string(in_cpp)).c_str();
    } else if constexpr (kIsA<Cpp, std::optional>) {
      in_c.present = in_cpp.has_value();
      (*this)(name, in_c.value, in_cpp.value_or(typename Cpp::value_type{}));
    } else if constexpr (std::is_array_v<C>) {
      static_assert(std::extent_v<C> == std::tuple_size_v<Cpp>);
      for (std::size_t i = 0; i < in_cpp.size(); ++i) (*this)(name, in_c[i], in_cpp[i]);
    } else if constexpr (requires { in_c.items[in_c.count]; }) {
      in_c = {};
      if (in_cpp.empty()) return;
      auto& items = Own(std::vector<std::remove_cvref_t<decltype(*in_c.items)>>(in_cpp.size()));
      for (std::size_t i = 0; i < items.size(); ++i) (*this)(name, items[i], in_cpp[i]);
      in_c = {items.data(), static_cast<std::uint32_t>(items.size())};
    } else {
      Members(in_c, in_cpp, *this);
    }
  }

  // Meshes are shared instead of copied, since a level is too large to copy for every frame.
  void operator()(std::string_view /*name*/, ps_triangles& in_c,
                  const std::shared_ptr<const Triangles>& mesh) {
    static_assert(sizeof(ps_vec3) == sizeof(Vector3));
    if (!mesh) return;
    keep_.push_back(mesh);
    in_c = {{reinterpret_cast<const ps_vec3*>(mesh->vertices.data()),
             static_cast<std::uint32_t>(mesh->vertices.size())},
            {mesh->indices.data(), static_cast<std::uint32_t>(mesh->indices.size())}};
  }

 private:
  template <class T>
  T& Own(T value) {
    auto owned = std::make_shared<T>(std::move(value));
    keep_.push_back(owned);
    return *owned;
  }

  KeepAlive& keep_;
};

class FromC {
 public:
  template <class C, class Cpp>
  void operator()(std::string_view name, const C& in_c, Cpp& in_cpp) {
    if constexpr (std::is_enum_v<Cpp>) {
      // Only checks that the value fits, since the cast would turn 256 into 0. The code that uses
      // the enum checks its range.
      if (!std::in_range<std::underlying_type_t<Cpp>>(in_c)) Fail(name, "is none of its choices");
      in_cpp = static_cast<Cpp>(in_c);
    } else if constexpr (Scalar<Cpp>) {
      in_cpp = Cpp{in_c};
    } else if constexpr (std::same_as<C, const char*>) {
      in_cpp = in_c != nullptr ? in_c : "";
    } else if constexpr (kIsA<Cpp, std::optional>) {
      if (in_c.present) (*this)(name, in_c.value, in_cpp.emplace());
    } else if constexpr (std::is_array_v<C>) {
      for (std::size_t i = 0; i < in_cpp.size(); ++i) (*this)(name, in_c[i], in_cpp[i]);
    } else if constexpr (kIsA<Cpp, std::vector>) {
      if (in_c.items == nullptr && in_c.count > 0) return Fail(name, "has a count and no items");
      in_cpp.resize(in_c.count);
      for (std::size_t i = 0; i < in_cpp.size(); ++i) (*this)(name, in_c.items[i], in_cpp[i]);
    } else {
      Members(in_c, in_cpp, *this);
    }
  }

  const Status& status() const { return status_; }

 private:
  void Fail(std::string_view name, std::string_view cause) {
    if (status_) status_ = Error{std::string(name).append(" ").append(cause)};
  }

  Status status_;
};

}  // namespace playspace::capi
