// All that a scene was made from, kept where no file has it, so that a recording can carry it.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "io/mesh/mesh_file.h"
#include "io/scene/load_scene.h"
#include "playspace/scene.h"

namespace playspace {

struct SceneSource {
  std::string text;
  SceneOptions options;
  std::map<std::string, MeshFile> meshes;  // By the name that the text or a setting gives.
};

// Neither reads a file. Messages call the text `name`.
Result<LoadedScene> LoadScene(const SceneSource& source, const Path& name);
Result<Scene> BuildScene(std::shared_ptr<const SceneSource> source, const Path& name);
// Loads a scene that keeps what it was made from, as one from memory does.
Result<Scene> LoadWithSource(const Source& file, const SceneOptions& options);
// As Scene::Build, with the text in place of the host's `file`. A mesh that is not given, and any
// other file, is looked for beside that.
Result<Scene> BuildAmong(const Source& file, std::string text, std::vector<NamedMesh> meshes,
                         const SceneOptions& options);

}  // namespace playspace
