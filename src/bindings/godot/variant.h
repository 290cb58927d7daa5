// Godot's Variant and its two kinds of text, for a build of Godot in single precision.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "bindings/godot/engine.h"

namespace playspace::godot {

using VariantType = GDExtensionVariantType;

// A String or a StringName. Each is one pointer, and is empty when that is null.
class Text {
 public:
  Text(VariantType type, std::string_view utf8);
  Text(const Text&) = delete;
  Text& operator=(const Text&) = delete;
  ~Text();

  void* raw() { return &data_; }
  // Only for a String.
  std::string Utf8() const;

 private:
  VariantType type_;
  void* data_ = nullptr;
};

inline Text StringNameOf(std::string_view utf8) {
  return {GDEXTENSION_VARIANT_TYPE_STRING_NAME, utf8};
}

class Variant {
 public:
  Variant() = default;  // All zeros is null.
  Variant(const Variant& other) : Variant(Copy(&other)) {}
  Variant(Variant&& other) noexcept { data_.swap(other.data_); }
  Variant& operator=(Variant other) noexcept {
    data_.swap(other.data_);
    return *this;
  }
  ~Variant() { engine.variant_destroy(this); }

  static Variant Copy(GDExtensionConstVariantPtr variant);
  static Variant Empty(VariantType type);
  // An array of any kind, with that many elements.
  static Variant List(VariantType type, std::size_t size);
  // `plain` has the layout of that type in Godot.
  static Variant Of(VariantType type, auto plain) {
    Variant variant;
    engine.get_variant_from_type_constructor(type)(&variant, &plain);
    return variant;
  }
  static Variant OfInt(std::int64_t number) { return Of(GDEXTENSION_VARIANT_TYPE_INT, number); }
  static Variant OfText(std::string_view utf8);
  static Variant OfBytes(std::string_view bytes);

  VariantType type() const { return engine.variant_get_type(this); }
  std::string TypeName() const;
  // The reverse of Of.
  template <class Plain>
  Plain As(VariantType type) const {
    Plain plain{};
    engine.get_variant_to_type_constructor(type)(&plain, const_cast<Variant*>(this));
    return plain;
  }
  std::int64_t AsInt() const { return As<std::int64_t>(GDEXTENSION_VARIANT_TYPE_INT); }
  std::string AsText() const;
  // Only for a PackedByteArray.
  std::string AsBytes() const;

  // By a dictionary's key or an array's index.
  Variant Get(const Variant& key) const;
  void Set(const Variant& key, const Variant& value);
  // Calls a method with no argument or with one. Null if that fails.
  Variant Call(std::string_view method, const Variant* argument = nullptr) const;

 private:
  std::array<std::uint64_t, 3> data_{};
};

}  // namespace playspace::godot
