// Makes a case. It is put together in a hidden folder and then renamed, so it appears whole.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "core/file.h"
#include "playspace/harness.h"
#include "world/portable.h"

namespace playspace {

struct CaseRecipe {
  Path scene;
  // Writes the input to that file, and returns the lines that end case.txtpb.
  std::function<Result<std::string>(const Path&)> write_input;
  Path source{};                                 // What messages call the input.
  const SceneSource* scene_in_memory = nullptr;  // In place of `scene`.
};

// Plays it once, and writes its first baseline unless the case says that it has none.
Result<RunSummary> MakeCase(const Path& folder, const CaseRecipe& recipe,
                            const RunOptions& options);

// Lines of a case.
std::string StartLines(double mover_time, std::span<const PlayerStart> starts);
std::string AdviceLines();
// In quotes, and escaped.
std::string Literal(const std::string& text);

}  // namespace playspace
