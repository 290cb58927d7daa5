// The scene in a recording, for one that a host made in memory and no file has.
#pragma once

#include <optional>

#include "replay/chunk_file.h"
#include "scene/scene_source.h"

namespace playspace {

// Call it right after the header.
void WriteCarriedScene(const SceneSource& source, ChunkWriter& chunks);

// Empty for a file that is not a recording. A recording without a whole scene is an error.
// `more` goes on top of the options that the host had.
Result<std::optional<SceneSource>> ReadCarriedScene(const Path& file, const SceneOptions& more);

}  // namespace playspace
