// Copies between a C struct and the C++ one that it mirrors.
//
//   PS_MIRROR(ps_velocity, Velocity, linear, angular)
//
// pairs the members of those names. It stops compiling when the C++ struct gains a member that it
// does not list, so nothing can be forgotten.
#pragma once

#include <cstring>
#include <memory>
#include <span>
#include <string_view>
#include <utility>

#include "core/fields.h"
#include "playspace/c.h"
#include "playspace/drawing.h"
#include "playspace/result.h"

namespace playspace::capi {

template <class Cpp>
struct Mirrored;

// Each scan visits one more member, and this makes 40 of them.
#define PS_RESCAN(...) PS_RESCAN_9(PS_RESCAN_9(PS_RESCAN_9(__VA_ARGS__)))
#define PS_RESCAN_9(...) PS_RESCAN_3(PS_RESCAN_3(PS_RESCAN_3(__VA_ARGS__)))
#define PS_RESCAN_3(...) PS_SAME(PS_SAME(PS_SAME(__VA_ARGS__)))
#define PS_SAME(...) __VA_ARGS__
#define PS_NO_ARGUMENTS ()
#define PS_VISIT_REST() PS_VISIT
#define PS_VISIT(member, ...)                 \
  visit(#member, in_c.member, in_cpp.member); \
  __VA_OPT__(PS_VISIT_REST PS_NO_ARGUMENTS(__VA_ARGS__))

// NOLINTBEGIN(bugprone-macro-parentheses)
#define PS_MIRROR(C, Cpp, ...)                                        \
  template <>                                                         \
  struct Mirrored<Cpp> {                                              \
    using Type = C;                                                   \
  };                                                                  \
  void Members(Is<C> auto& in_c, Is<Cpp> auto& in_cpp, auto& visit) { \
    [[maybe_unused]] auto& [__VA_ARGS__] = in_cpp;                    \
    PS_RESCAN(PS_VISIT(__VA_ARGS__, ))                                \
  }
// NOLINTEND(bugprone-macro-parentheses)

// Owns what the pointers in some C structs point at.
using Keep = std::vector<std::shared_ptr<const void>>;

class ToC {
 public:
  explicit ToC(Keep& keep) : keep_(keep) {}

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
    } else if constexpr (requires { in_c.count; }) {
      in_c = {};
      if (in_cpp.empty()) return;
      auto& items = Own(std::vector<std::remove_cvref_t<decltype(*in_c.items)>>(in_cpp.size()));
      for (std::size_t i = 0; i < items.size(); ++i) (*this)(name, items[i], in_cpp[i]);
      in_c = {items.data(), static_cast<std::uint32_t>(items.size())};
    } else {
      Members(in_c, in_cpp, *this);
    }
  }

  // A level is too large to copy for every frame.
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

  Keep& keep_;
};

class FromC {
 public:
  template <class C, class Cpp>
  void operator()(std::string_view name, const C& in_c, Cpp& in_cpp) {
    if constexpr (std::is_enum_v<Cpp>) {
      // Whoever uses it checks the rest, but could not see 256 for 0.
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
