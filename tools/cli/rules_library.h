#pragma once

#include "paths.h"
#include "playspace/rules.h"

namespace playspace::cli {

// The rules of a shared library in C or C++. It stays loaded until the program ends.
Result<Rules> LoadRules(const Path& file);

}  // namespace playspace::cli
