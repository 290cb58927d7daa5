// For the law that a scene plays the same on a train as on land.
#pragma once

#include <span>
#include <string>

#include "playspace/input.h"
#include "simulation/world/description.h"

namespace playspace::test {

// As MakeScene reads it.
SceneDescription Described(const std::string& text, const std::vector<std::string>& settings = {});

// Plays the inputs in the scene, and in a copy that stands on a mover with that velocity. Returns
// the first way in which they differ relative to the mover, or the first broken invariant: a place
// by over 1 cm, a mode, or an event in anything but rounding. Empty if there is none.
std::string DifferenceOnATrain(const SceneDescription& scene, std::span<const Input> inputs,
                               const Vector3& velocity);

}  // namespace playspace::test
