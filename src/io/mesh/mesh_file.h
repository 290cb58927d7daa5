// Collision meshes from OBJ, glTF and GLB files. Materials and textures are never opened.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "io/files/file.h"
#include "playspace/command.h"

namespace playspace {

// A run of triangles that has a name. It lasts until the next part's first triangle.
struct MeshPart {
  // Names with "/" between them. In glTF they are the node's ancestors, the node and its mesh, and
  // in OBJ the object and the group. The last two are always there, though they may be empty.
  std::string path;
  std::uint32_t first_triangle = 0;
};

struct MeshFile {
  Shape shape{.kind = Shape::Kind::kMesh};
  std::vector<std::uint8_t> climbable;  // For each triangle.
  std::vector<MeshPart> parts;          // Empty if nothing in it has a name.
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
