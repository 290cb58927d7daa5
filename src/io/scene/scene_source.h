// All that a scene was made from, kept where no file has it, so that a recording can carry it.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "import/mesh_file.h"
#include "playspace/scene.h"
#include "scene/load_scene.h"

namespace playspace {

struct SceneSource {
  std::string text;
  SceneOptions options;
  std::map<std::string, MeshFile> meshes;  // By the name that the text or a setting gives.
};

// Neither reads a file. Messages call the text `name`.
Result<LoadedScene> LoadScene(const SceneSource& source, const Path& name);
Result<Scene> BuildScene(std::shared_ptr<const SceneSource> source, const Path& name);

}  // namespace playspace
