// Chooses the parts of a mesh that collide, by the marks in their names and by a scene's patterns.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/mesh/mesh_file.h"

namespace playspace {

// For the readers. `above` is empty, or what PathBelow has returned.
std::string PathBelow(const std::string& above, std::string_view name);
std::string PartPath(const std::string& above, std::string_view node, std::string_view mesh);
// The triangles that are added from now on belong to that part.
void BeginPart(std::string path, MeshFile& mesh);

struct PartRules {
  bool by_name = false;  // Follow Godot's suffixes and Unreal's prefixes.
  std::vector<std::string> include;
  std::vector<std::string> exclude;
};

struct ChosenParts {
  std::optional<MeshFile> mesh;  // Empty if nothing is left out.
  std::vector<std::string> notes;
};

// Fails if the patterns leave nothing.
Result<ChosenParts> ChooseParts(const MeshFile& mesh, const PartRules& rules);

}  // namespace playspace
