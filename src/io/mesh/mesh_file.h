// Collision meshes from OBJ, glTF and GLB files. Materials and textures are never opened.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "io/files/file.h"
#include "playspace/command.h"

namespace playspace {

struct MeshFile {
  Shape shape{.kind = Shape::Kind::kMesh};
  std::vector<std::uint8_t> climbable;  // For each triangle.
  std::vector<Path> companions;         // Other files that it needs, relative to its folder.
};

// Whether the extension, in any letter case, is that of a mesh format.
bool IsMeshFile(const Path& file);
Result<MeshFile> ReadMeshFile(const Source& file);

Result<MeshFile> ReadObj(const Source& file);
Result<MeshFile> ReadGltf(const Source& file);

// Whether a group or node of that name can be climbed.
bool NamesClimbable(std::string_view name);

}  // namespace playspace
