// Converts vectors and transforms between an engine's axes and units and Playspace's, which are
// OpenXR's: metres, right-handed, +Y up, -Z forward. These functions cannot fail.
#pragma once

#include <cstdint>

#include "playspace/transform.h"

namespace playspace {

// The engine whose conventions a value is in.
enum class Engine : std::uint8_t {
  kUnity,   // Metres, left-handed, +Y up, +Z forward.
  kUnreal,  // Centimetres (the default world scale), left-handed, +Z up, +X forward.
  kGodot,   // The same as Playspace, so nothing is converted.
};

// What a vector stands for, which decides whether it is scaled and which signs change.
enum class Quantity : std::uint8_t {
  kLength,     // A position, a velocity or an acceleration. It is scaled to the other unit.
  kDirection,  // A direction or a normal. It is not scaled.
  // An angular velocity, or an axis times an angle. It keeps its angular unit, and is reversed by a
  // change of handedness.
  kSpin,
  kSize,  // The side lengths of a box. They are scaled and reordered, but never negated.
};

// Converts a vector from the engine's axes and units to Playspace's.
Vector3 FromEngine(Engine engine, Quantity quantity, const Vector3& vector);

// Converts a vector from Playspace's axes and units to the engine's.
Vector3 ToEngine(Engine engine, Quantity quantity, const Vector3& vector);

// Converts a transform from the engine's axes and units to Playspace's. An object that faces the
// engine's forward axis comes out facing -Z, and likewise for up and right.
Transform FromEngine(Engine engine, const Transform& transform);

// Converts a transform from Playspace's axes and units to the engine's.
Transform ToEngine(Engine engine, const Transform& transform);

}  // namespace playspace
