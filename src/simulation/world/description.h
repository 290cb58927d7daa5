// A scene as plain values, with its meshes read in. io/schema/scene.proto and each system's
// spec.proto document the fields.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "simulation/base/revision.h"
#include "simulation/world/systems.h"

namespace playspace {

// Hashes of what the scene's author wrote. Unlike the hash of a description, they stay the same
// when a release adds a field, so a save can name its scene by them.
struct SceneIdentity {
  std::uint64_t content = 0;
  std::uint64_t layout = 0;  // Leaves out the tuning, and covers only what a state depends on.
  // Leaves out more: the numbers of items and gravity, and texts that name nothing. A save opens in
  // any scene with the same, since only the things in it and the level's shape are left.
  std::uint64_t structure = 0;
};

using KindCheck = std::function<MaybeMistake(const std::vector<KindSpec>&)>;
// Parses the text of an AddItemKinds, and names the line of any mistake that `check` finds.
using KindParser = Result<std::vector<KindSpec>> (*)(std::string_view text, const KindCheck& check);

struct SceneDescription {
  Globals globals;
  PawnSettings pawn;
  LevelSpec level;
  Systems::Specs systems;
  std::vector<SettingRange> ranges;
  // No tick reads these three, so they are no part of the hash.
  int revision = kBehaviourRevision;  // Whose defaults the settings above were given.
  SceneIdentity identity;
  std::vector<std::string> notes;
  KindParser parse_kinds = nullptr;  // The scene's loader gives it, since the parser is in io.
};
PS_FIELDS(SceneDescription, (globals, kInline), pawn, (level, kInline), (systems, kInline), ranges,
          (revision, kUnlisted), (identity, kUnlisted), (notes, kUnlisted),
          (parse_kinds, kUnlisted));

}  // namespace playspace
