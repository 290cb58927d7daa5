// Reads a glTF model's arrays as numbers, whether they are plain, sparse or compressed.
#pragma once

#include <map>
#include <optional>
#include <span>

#include "io/mesh/gltf_model.h"

namespace playspace {

// What we use of a primitive. An attribute that it lacks is empty.
struct GltfPrimitive {
  int mode = TINYGLTF_MODE_TRIANGLES;
  std::vector<double> indices{};
  std::vector<double> positions{};  // Three for each vertex.
  std::vector<double> joints{};     // Four for each vertex, as are the weights.
  std::vector<double> weights{};
};

class GltfAccessors {
 public:
  explicit GltfAccessors(const GltfModel& model) : model_(model) {}

  // `type` is one of TINYGLTF_TYPE_*.
  Result<std::vector<double>> Read(int index, int type);
  // It must have a POSITION. The joints and weights are read only if it is `skinned`.
  Result<GltfPrimitive> Read(const tinygltf::Primitive& primitive, bool skinned);

 private:
  using Bytes = std::span<const unsigned char>;

  struct Run {
    int view = 0;
    std::size_t offset = 0;
    std::size_t count = 0;
    std::size_t width = 0;
    int type = 0;
    bool normalized = false;
  };

  // From the start of the view to the end of its buffer.
  Result<Bytes> BytesOf(int index);
  Result<std::vector<unsigned char>> Decompress(const tinygltf::Value& extension) const;
  Result<std::vector<double>> ReadRun(const Run& run);
  Result<std::vector<double>> ReadValues(const tinygltf::Accessor& accessor, std::size_t width);
  Result<GltfPrimitive> ReadDraco(const tinygltf::Primitive& primitive, bool skinned);

  const GltfModel& model_;
  std::map<int, std::vector<unsigned char>> decompressed_;  // By buffer view.
  std::size_t decompressed_bytes_ = 0;
};

}  // namespace playspace
