// OBJ, glTF and GLB, each as a level that a player then walks in.
#include "target.h"

namespace playspace::fuzz {
namespace {

void VisitMesh(std::string_view name, std::string_view bytes) {
  const Result<Scene> scene = Scene::Load(Put(name, bytes));
  if (Accepted(scene)) Visit(*scene);
}

void ReadGltfAndBuffer(std::string_view bytes) {
  const auto [json, buffer] = Halves(bytes);
  Put("level.bin", buffer);
  VisitMesh("level.gltf", json);
}

std::string Compressed(const std::string& name) {
  return Contents(SourcePath("tests/io/mesh/compressed/" + name));
}

}  // namespace

Target MeshTarget() {
  return {
      {[](std::string_view bytes) { VisitMesh("level.obj", bytes); }, {Frozen("meshes/level.obj")}},
      {ReadGltfAndBuffer, {Joined(Frozen("meshes/level.gltf"), Frozen("meshes/level.bin"))}},
      {[](std::string_view bytes) { VisitMesh("level.glb", bytes); },
       {Frozen("meshes/level.glb"), Compressed("ext.glb"), Compressed("khr-instanced.glb"),
        Compressed("khr-skinned.glb"), Compressed("draco.glb")}}};
}

}  // namespace playspace::fuzz
