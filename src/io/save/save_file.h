// A saved game: a snapshot as a file that later releases read.
#pragma once

#include "core/file.h"
#include "replay/chunk_file.h"
#include "world/simulation.h"

namespace playspace {

inline constexpr ChunkFormat kSaveFormat{"\x89PSSAV\r\n", 1, "save"};

Status WriteSave(const Path& file, const SnapshotData& snapshot, const SceneIdentity& scene);

struct SavedGame {
  SceneIdentity scene;
  SnapshotData snapshot;  // Without a scene's hash.
};
// With `resuming`, the input that follows may be on any clock.
Result<SavedGame> ReadSave(const Path& file, bool resuming);

}  // namespace playspace
