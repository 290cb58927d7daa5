// What a case expects of a box's load, and of a stack's summary.
#pragma once

#include <optional>
#include <string>

#include "io/scene/document.h"
#include "playspace/harness/schema/case.pb.h"
#include "playspace/world.h"

namespace playspace {

// Refuses figures that have no item, or that could not fail or could not pass.
Status CheckStackFigures(const schema::Expectation& expectation, const std::string& path,
                         const Document& document);
// Says which figures are out of their spans now, if any are.
std::optional<std::string> StackFault(const schema::Expectation& expectation, const World& world);

}  // namespace playspace
