#include "playspace/axes.h"
#include "simulation/math/float_environment.h"

namespace playspace {
namespace {

double UnitsInAMetre(Engine engine, Quantity quantity) {
  const bool has_length = quantity == Quantity::kLength || quantity == Quantity::kSize;
  return engine == Engine::kUnreal && has_length ? 100 : 1;
}

// Unity and Unreal are left-handed, so the forward axis is mirrored. A mirror also reverses a
// rotation, so for a spin the other two axes change sign instead.
Vector3 Mirrored(Engine engine, Quantity quantity, const Vector3& v) {
  if (engine == Engine::kGodot || quantity == Quantity::kSize) return v;
  return quantity == Quantity::kSpin ? Vector3{-v.x, -v.y, v.z} : Vector3{v.x, v.y, -v.z};
}

Transform ConvertedBy(Vector3 (*convert)(Engine, Quantity, const Vector3&), Engine engine,
                      const Transform& transform) {
  const Quaternion& q = transform.rotation;
  const Vector3 axis = convert(engine, Quantity::kSpin, {q.x, q.y, q.z});
  return {convert(engine, Quantity::kLength, transform.position), {axis.x, axis.y, axis.z, q.w}};
}

}  // namespace

Vector3 FromEngine(Engine engine, Quantity quantity, const Vector3& vector) {
  const DefaultFloatEnvironment environment;
  const double units = UnitsInAMetre(engine, quantity);
  const Vector3 v{vector.x / units, vector.y / units, vector.z / units};
  return Mirrored(engine, quantity, engine == Engine::kUnreal ? Vector3{v.y, v.z, v.x} : v);
}

Vector3 ToEngine(Engine engine, Quantity quantity, const Vector3& vector) {
  const DefaultFloatEnvironment environment;
  const double units = UnitsInAMetre(engine, quantity);
  const Vector3 v =
      Mirrored(engine, quantity, {vector.x * units, vector.y * units, vector.z * units});
  return engine == Engine::kUnreal ? Vector3{v.z, v.x, v.y} : v;
}

Transform FromEngine(Engine engine, const Transform& transform) {
  return ConvertedBy(FromEngine, engine, transform);
}

Transform ToEngine(Engine engine, const Transform& transform) {
  return ConvertedBy(ToEngine, engine, transform);
}

}  // namespace playspace
