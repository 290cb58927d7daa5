// Helpers for a system's Check functions. `what` names the value in the error message.
#pragma once

#include <string>
#include <vector>

#include "playspace/result.h"
#include "playspace/transform.h"
#include "simulation/base/try.h"
#include "simulation/system/scene_checks.h"

namespace playspace {

// The bound on damage, stats and the like.
inline constexpr double kMaxCommandAmount = 1e9;

// Each of these checks rejects NaN.
Status CheckRange(std::string_view what, double value, double min, double max);
Status CheckVector(std::string_view what, const Vector3& vector, double most);
Status CheckPose(const Transform& pose);
Status CheckText(std::string_view what, const std::string& text, std::size_t shortest);

// Fails unless an element of `known` has that name, and suggests the nearest.
template <class Named, class Key = decltype(&Named::name)>
Status CheckKnown(std::string_view what, const std::string& name, const std::vector<Named>& known,
                  Key key = &Named::name) {
  std::vector<std::string> names;
  for (const Named& one : known) {
    if (one.*key == name) return {};
    names.push_back(one.*key);
  }
  return Error{NoSuch(what, name, names)};
}

}  // namespace playspace
