// An engine's axes and units, to and from ours, which are OpenXR's.
#pragma once

#include <cstdint>

#include "playspace/transform.h"

namespace playspace {

enum class Engine : std::uint8_t {
  kUnity,   // Metres, left-handed, +Y up, +Z forward.
  kUnreal,  // Centimetres, left-handed, +Z up, +X forward.
  kGodot,   // The same as ours.
};

// What a vector stands for decides how it converts.
enum class Quantity : std::uint8_t {
  kLength,     // A position, a velocity or gravity.
  kDirection,  // It has no unit.
  kSpin,       // An axis times an angle, whose unit is kept. A mirror reverses it.
  kSize,       // The sides of a box, which have no sign.
};

Vector3 FromEngine(Engine engine, Quantity quantity, const Vector3& vector);
Vector3 ToEngine(Engine engine, Quantity quantity, const Vector3& vector);
// What faces the engine's forward faces ours, and likewise up and right.
Transform FromEngine(Engine engine, const Transform& transform);
Transform ToEngine(Engine engine, const Transform& transform);

}  // namespace playspace
