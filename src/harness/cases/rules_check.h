// Finds rules that depend on something outside the world, such as a clock or a variable of their
// own, by running each second of a case twice from a snapshot.
#pragma once

#include "harness/cases/case_file.h"

namespace playspace {

// The first tick after which the two runs' commands differ, if any. `scene` has to have rules.
Result<std::optional<Failure>> CheckRules(const Case& played, const Scene& scene);

}  // namespace playspace
