#include "bindings/godot/convert.h"

#include "simulation/math/pose.h"

namespace playspace::godot {
namespace {

// The rows of the basis, and then the origin.
using Transform3D = std::array<Floats3, 4>;

bool IsList(VariantType type) { return type >= GDEXTENSION_VARIANT_TYPE_ARRAY; }

// As JSON gives every number.
bool IsWholeFloat(const Variant& given) {
  if (given.type() != GDEXTENSION_VARIANT_TYPE_FLOAT) return false;
  const auto number = given.As<double>(GDEXTENSION_VARIANT_TYPE_FLOAT);
  return number == std::floor(number) && std::fabs(number) < 0x1p53;
}

}  // namespace

Variant TransformToGodot(const Transform& transform) {
  const Pose pose = ToPose(transform);
  const Eigen::Matrix3d basis = pose.rotation.toRotationMatrix();
  Transform3D plain{};
  for (int i = 0; i < 3; ++i) {
    for (int k = 0; k < 3; ++k) plain[i][k] = static_cast<float>(basis(i, k));
    plain[3][i] = static_cast<float>(pose.position[i]);
  }
  return Variant::Of(GDEXTENSION_VARIANT_TYPE_TRANSFORM3D, plain);
}

Transform TransformFromGodot(const Variant& transform) {
  const auto plain = transform.As<Transform3D>(GDEXTENSION_VARIANT_TYPE_TRANSFORM3D);
  Eigen::Matrix3d basis;
  for (int k = 0; k < 3; ++k)
    basis.col(k) = Vec3(plain[0][k], plain[1][k], plain[2][k]).normalized();
  return ToPublic(Pose{{plain[3][0], plain[3][1], plain[3][2]}, Quat(basis).normalized()});
}

void SetField(Variant& dictionary, std::string_view name, const Variant& value) {
  dictionary.Set(Variant::OfText(name), value);
}

Status MembersFromGodot(const Variant& given, std::span<const StructMember> members) {
  const Variant keys = given.Call("keys");
  for (std::int64_t i = keys.Call("size").AsInt(); i-- > 0;) {
    const Variant key = keys.Get(Variant::OfInt(i));
    const std::string wanted = key.AsText();
    const auto member = std::ranges::find(members, wanted, &StructMember::name);
    if (member == members.end()) {
      std::vector<std::string_view> names;
      for (const StructMember& each : members) names.push_back(each.name);
      return Error{fmt::format("has no field {}, only {}", Quoted(wanted), fmt::join(names, ", "))};
    }
    if (const Status read = member->read(given.Get(key), member->value); !read)
      return Error{fmt::format("{}: {}", wanted, read.error().message)};
  }
  return {};
}

Status CheckType(const Variant& given, VariantType wanted) {
  const VariantType type = given.type();
  const bool fits =
      type == wanted || wanted == GDEXTENSION_VARIANT_TYPE_NIL ||
      (wanted == GDEXTENSION_VARIANT_TYPE_FLOAT && type == GDEXTENSION_VARIANT_TYPE_INT) ||
      (wanted == GDEXTENSION_VARIANT_TYPE_FLOAT && type == GDEXTENSION_VARIANT_TYPE_BOOL) ||
      (wanted == GDEXTENSION_VARIANT_TYPE_INT && IsWholeFloat(given)) ||
      (wanted == GDEXTENSION_VARIANT_TYPE_STRING && type == GDEXTENSION_VARIANT_TYPE_STRING_NAME) ||
      (wanted != GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY && IsList(wanted) && IsList(type));
  if (fits) return {};
  return Error{fmt::format("needs {}, and was given {}", Variant::Empty(wanted).TypeName(),
                           given.TypeName())};
}

}  // namespace playspace::godot
