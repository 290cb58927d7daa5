// A scene in a few named values. A baseline keeps them, so that a failure can name what was edited.
#pragma once

#include <string>
#include <vector>

#include "playspace/world.h"
#include "simulation/world/description.h"

namespace playspace {

struct SceneFact {
  std::string name;   // As for `--set`: "pawn.step_height" or "actors[door].position".
  std::string value;  // A value that is too large to spell out is given as a hash.
};

std::vector<SceneFact> FactsOf(const SceneDescription& description);
std::vector<FieldDifference> DiffFacts(const std::vector<SceneFact>& first,
                                       const std::vector<SceneFact>& second);

}  // namespace playspace
