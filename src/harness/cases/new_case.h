// Makes a case.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "io/files/file.h"
#include "playspace/harness.h"
#include "simulation/world/portable.h"

namespace playspace {

struct CaseRecipe {
  Path scene;
  // Writes the input to that file, and returns the lines that end case.txtpb.
  std::function<Result<std::string>(const Path&)> write_input;
  Path source{};                                 // What messages call the input.
  const SceneSource* scene_in_memory = nullptr;  // In place of `scene`.
  bool pins_spawn = false;                       // A default spawn is written into the case.
};

// Writes the case and plays it once. Also writes its first baseline, unless the case says that it
// has none.
Result<RunSummary> MakeCase(const Path& folder, const CaseRecipe& recipe,
                            const RunOptions& options);

// Both return lines for case.txtpb.
std::string StartLines(double mover_time, std::span<const PlayerStart> starts);
std::string ExampleExpectationLines();
// Returns the text quoted and escaped for protobuf text.
std::string StringLiteral(const std::string& text);

}  // namespace playspace
