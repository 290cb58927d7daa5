// A glTF or GLB file, parsed by TinyGLTF.
#pragma once

#include <tiny_gltf.h>

#include <functional>
#include <string_view>
#include <vector>

#include "io/files/file.h"

namespace playspace {

inline constexpr std::uint64_t kLargestGltf = 2000U << 20U;
inline constexpr const char* kDracoExtension = "KHR_draco_mesh_compression";
inline constexpr std::array kMeshoptExtensions = {"EXT_meshopt_compression",
                                                  "KHR_meshopt_compression"};

struct GltfModel : tinygltf::Model {
  // An extension that is only used has a plain copy of its data, and is ignored.
  bool Requires(std::string_view extension) const;

  std::vector<Path> companions;  // The files of its buffers, relative to its folder.
};

// `check_outline` may see the model first without its buffers, to refuse one that is too large.
Result<GltfModel> LoadGltfModel(const Source& file,
                                const std::function<Status(const GltfModel&)>& check_outline);

// Null if the list has no such element.
template <class T>
const T* At(const std::vector<T>& list, int index) {
  return index >= 0 && static_cast<std::size_t>(index) < list.size() ? &list[index] : nullptr;
}

// A member of an extension's object that is a whole number from 0 up, or else `absent`.
std::int64_t WholeNumber(const tinygltf::Value& object, const std::string& name,
                         std::int64_t absent = -1);

}  // namespace playspace
