#include "bindings/godot/variant.h"

#include <cstring>

namespace playspace::godot {
namespace {

constexpr VariantType kBytes = GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY;
using PackedArray = std::array<void*, 2>;

}  // namespace

Text::Text(VariantType type, std::string_view utf8) : type_(type) {
  if (utf8.empty()) return;
  if (type == GDEXTENSION_VARIANT_TYPE_STRING) {
    engine.string_new_with_utf8_chars_and_len2(raw(), utf8.data(), std::ssize(utf8));
  } else {
    engine.string_name_new_with_utf8_chars_and_len(raw(), utf8.data(), std::ssize(utf8));
  }
}

Text::~Text() { engine.variant_get_ptr_destructor(type_)(raw()); }

std::string Text::Utf8() const {
  std::string utf8(engine.string_to_utf8_chars(&data_, nullptr, 0), '\0');
  engine.string_to_utf8_chars(&data_, utf8.data(), std::ssize(utf8));
  return utf8;
}

Variant Variant::Copy(GDExtensionConstVariantPtr variant) {
  Variant copy;
  engine.variant_new_copy(&copy, variant);
  return copy;
}

Variant Variant::Empty(VariantType type) {
  Variant variant;
  GDExtensionCallError error{};
  engine.variant_construct(type, &variant, nullptr, 0, &error);
  return variant;
}

Variant Variant::List(VariantType type, std::size_t size) {
  Variant list = Empty(type);
  const Variant count = OfInt(static_cast<std::int64_t>(size));
  if (size > 0) list.Call("resize", &count);
  return list;
}

Variant Variant::OfText(std::string_view utf8) {
  Text text(GDEXTENSION_VARIANT_TYPE_STRING, utf8);
  Variant variant;
  engine.get_variant_from_type_constructor(GDEXTENSION_VARIANT_TYPE_STRING)(&variant, text.raw());
  return variant;
}

Variant Variant::OfBytes(std::string_view bytes) {
  auto packed = List(kBytes, bytes.size()).As<PackedArray>(kBytes);
  if (!bytes.empty())
    std::memcpy(engine.packed_byte_array_operator_index(&packed, 0), bytes.data(), bytes.size());
  Variant variant = Of(kBytes, packed);
  engine.variant_get_ptr_destructor(kBytes)(&packed);
  return variant;
}

std::string Variant::TypeName() const {
  Text name(GDEXTENSION_VARIANT_TYPE_STRING, "");
  engine.variant_get_type_name(type(), name.raw());
  return name.Utf8();
}

std::string Variant::AsText() const {
  Text text(GDEXTENSION_VARIANT_TYPE_STRING, "");
  engine.variant_stringify(this, text.raw());
  return text.Utf8();
}

std::string Variant::AsBytes() const {
  std::string bytes(Call("size").AsInt(), '\0');
  auto packed = As<PackedArray>(kBytes);
  if (!bytes.empty())
    std::memcpy(bytes.data(), engine.packed_byte_array_operator_index(&packed, 0), bytes.size());
  engine.variant_get_ptr_destructor(kBytes)(&packed);
  return bytes;
}

Variant Variant::Get(const Variant& key) const {
  Variant value;
  GDExtensionBool valid = 0;
  engine.variant_get(this, &key, &value, &valid);
  return value;
}

void Variant::Set(const Variant& key, const Variant& value) {
  GDExtensionBool valid = 0;
  engine.variant_set(this, &key, &value, &valid);
}

Variant Variant::Call(std::string_view method, const Variant* argument) const {
  Variant result;
  GDExtensionCallError error{};
  const GDExtensionConstVariantPtr arguments = argument;
  engine.variant_call(const_cast<Variant*>(this), StringNameOf(method).raw(), &arguments,
                      argument != nullptr ? 1 : 0, &result, &error);
  return result;
}

}  // namespace playspace::godot
