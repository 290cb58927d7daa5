// From a scene file to the plain description that a config is built from.
#pragma once

#include <map>
#include <vector>

#include "core/file.h"
#include "playspace/scene.h"
#include "world/description.h"

namespace playspace {

struct LoadedScene {
  SceneDescription description;
  std::vector<Path> files;              // Everything that was read, the scene first.
  std::map<int, Path> absolute_meshes;  // By actor, for those named by an absolute path.
};

Result<LoadedScene> LoadScene(const Path& file, const SceneOptions& options);

}  // namespace playspace
