// A saved game: a snapshot as a file that later releases read.
#pragma once

#include "io/chunks/chunk_file.h"
#include "io/files/file.h"
#include "simulation/world/simulation.h"

namespace playspace {

inline constexpr ChunkFormat kSaveFormat{"\x89PSSAV\r\n", 1, "save"};

Status WriteSave(const Path& file, const SnapshotData& snapshot);
Status WriteSaveTo(const Sink& sink, const SnapshotData& snapshot);

// What a save holds. Nothing in its state has been checked.
struct SavedGame {
  SceneIdentity scene;
  std::uint64_t scene_hash = 0;  // 0 from release 0.1.
  int revision = 0;              // The behaviour revision of the release that saved it.
  State state{};
  Pending pending{};
  Level::Meshes meshes{};
};
Result<SavedGame> ReadSave(const Source& file);

// Checks a game in full against the scene, which may be tuned otherwise than the one that it was
// saved in. An error names `file`.
Result<SnapshotData> CheckedSnapshot(SavedGame game, const std::shared_ptr<const Config>& config,
                                     const Source& file);

}  // namespace playspace
