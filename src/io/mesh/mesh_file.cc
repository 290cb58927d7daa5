#include "io/mesh/mesh_file.h"

#include <absl/strings/ascii.h>

#include "io/files/text_reader.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

std::string Extension(const Path& file) {
  return absl::AsciiStrToLower(PathText(file.extension()));
}

}  // namespace

bool IsMeshFile(const Path& file) {
  const std::string extension = Extension(file);
  return extension == ".obj" || extension == ".gltf" || extension == ".glb";
}

Result<MeshFile> ReadMeshFile(const Source& file) {
  if (!IsMeshFile(file.path)) return FileError(file, "a mesh must be an .obj, .gltf or .glb file");
  PS_ASSIGN(MeshFile mesh, Extension(file.path) == ".obj" ? ReadObj(file) : ReadGltf(file));
  if (mesh.shape.indices.empty()) return FileError(file, "has no faces");
  return mesh;
}

bool NamesClimbable(std::string_view name) { return FoldedName(name).starts_with("climb"); }

}  // namespace playspace
