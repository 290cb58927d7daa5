// A scene from memory as files that a person can edit: protobuf text, and an OBJ for each mesh.
#pragma once

#include "io/scene/scene_source.h"

namespace playspace {

inline constexpr std::string_view kWrittenSceneName = "scene.txtpb";

// `source` must be one that loads. Its settings go into the text; its spawn is left to the caller.
Status WriteSceneFiles(const SceneSource& source, const Path& folder);

}  // namespace playspace
