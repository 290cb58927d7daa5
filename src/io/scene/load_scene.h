// From a scene file to the plain description that a config is built from.
#pragma once

#include <map>
#include <vector>

#include "io/files/file.h"
#include "playspace/scene.h"
#include "simulation/world/description.h"

namespace playspace {

struct LoadedScene {
  SceneDescription description;
  std::vector<Path> files;  // Everything that was read, the scene first.
  // Those that are named by an absolute path, by their field in the scene.
  std::map<std::string, Path> absolute_paths;
  // A setting that gives the narrative without its files. Empty if it has none.
  std::string narrative_setting;
};

// The file that a scene in that folder names. Empty for no name.
Path PathInScene(const Path& folder, std::string name);

Result<LoadedScene> LoadScene(const Path& file, const SceneOptions& options);

}  // namespace playspace
