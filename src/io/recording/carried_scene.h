// Embeds a scene in a recording, for a scene that a host built in memory and that has no file.
#pragma once

#include <optional>

#include "io/chunks/chunk_file.h"
#include "io/scene/scene_source.h"

namespace playspace {

// Call right after writing the recording's header.
void WriteCarriedScene(const SceneSource& source, ChunkWriter& chunks);

// Empty for a file that is not a recording. A recording without a whole scene is an error.
// `more` goes on top of the options that the host had, but the scene keeps its revision.
Result<std::optional<SceneSource>> ReadCarriedScene(const Source& file, const SceneOptions& more);

}  // namespace playspace
