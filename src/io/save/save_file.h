// A saved game: a snapshot as a file that later releases read.
#pragma once

#include "io/chunks/chunk_file.h"
#include "io/files/file.h"
#include "simulation/world/simulation.h"

namespace playspace {

inline constexpr ChunkFormat kSaveFormat{"\x89PSSAV\r\n", 1, "save"};

Status WriteSave(const Path& file, const SnapshotData& snapshot, const SceneIdentity& scene);

struct SavedGame {
  SceneIdentity scene;
  SnapshotData snapshot;  // Its `scene_hash` is not set.
  int revision = 0;       // The behaviour revision of the release that saved it.
};
// With `resuming`, the frames that follow the load may be on a different clock from the saved ones.
// `scene_actors` is how many actors its scene has.
Result<SavedGame> ReadSave(const Source& file, bool resuming, std::size_t scene_actors);

}  // namespace playspace
