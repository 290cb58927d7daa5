#include "io/mesh/gltf_accessors.h"

#include <fmt/format.h>

#include <cstring>
#include <limits>
#include <numeric>

#include "io/mesh/draco_mesh.h"
#include "io/mesh/meshopt.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

template <class T>
double Load(const unsigned char* bytes, bool normalized) {
  T value{};
  std::memcpy(&value, bytes, sizeof value);
  const auto number = static_cast<double>(value);
  return normalized && std::integral<T> ? std::max(number / std::numeric_limits<T>::max(), -1.0)
                                        : number;
}

double LoadComponent(const unsigned char* bytes, int type, bool normalized) {
  switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return Load<std::int8_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return Load<std::uint8_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_SHORT: return Load<std::int16_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return Load<std::uint16_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return Load<float>(bytes, normalized);
    default: return Load<std::uint32_t>(bytes, normalized);
  }
}

std::string TextMember(const tinygltf::Value& object, const std::string& name) {
  return object.Has(name) && object.Get(name).IsString() ? object.Get(name).Get<std::string>() : "";
}

}  // namespace

Result<std::vector<unsigned char>> GltfAccessors::Decompress(
    const tinygltf::Value& extension) const {
  const tinygltf::Buffer* buffer =
      At(model_.buffers, static_cast<int>(WholeNumber(extension, "buffer")));
  const std::int64_t offset = WholeNumber(extension, "byteOffset", 0);
  const std::int64_t length = WholeNumber(extension, "byteLength");
  if (buffer == nullptr || offset < 0 || length < 0 || offset + length > std::ssize(buffer->data))
    return Error{"has meshopt data that reaches past the end of its buffer"};
  const MeshoptView view{Bytes(buffer->data).subspan(offset, length),
                         WholeNumber(extension, "count"), WholeNumber(extension, "byteStride"),
                         TextMember(extension, "mode"), TextMember(extension, "filter")};
  if (view.count * view.stride > static_cast<std::int64_t>(kLargestGltf - decompressed_bytes_))
    return Error{fmt::format("unpacks to over the limit of {} MiB", kLargestGltf >> 20U)};
  return DecodeMeshopt(view);
}

Result<GltfAccessors::Bytes> GltfAccessors::BytesOf(int index) {
  const tinygltf::BufferView* view = At(model_.bufferViews, index);
  if (view == nullptr) return Error{"has no buffer"};
  for (const char* name : kMeshoptExtensions) {
    const auto extension = view->extensions.find(name);
    if (extension == view->extensions.end() || !model_.Requires(name)) continue;
    if (!decompressed_.contains(index)) {
      PS_ASSIGN(decompressed_[index], Decompress(extension->second));
      decompressed_bytes_ += decompressed_[index].size();
    }
    return Bytes(decompressed_[index]);
  }
  const tinygltf::Buffer* buffer = At(model_.buffers, view->buffer);
  if (buffer == nullptr) return Error{"has no buffer"};
  if (view->byteOffset > buffer->data.size()) return Error{"reaches past the end of its buffer"};
  return Bytes(buffer->data).subspan(view->byteOffset);
}

Result<std::vector<double>> GltfAccessors::ReadRun(const Run& run) {
  PS_ASSIGN(const Bytes bytes, BytesOf(run.view));
  const int size = tinygltf::GetComponentSizeInBytes(run.type);
  if (size < 1 || size > 4) return Error{"has an unknown component type"};
  const std::size_t element = run.width * size;
  const std::size_t stride = std::max(model_.bufferViews[run.view].byteStride, element);
  if (std::max(run.offset, run.count) > bytes.size() ||
      run.offset + run.count * stride > bytes.size() + (stride - element)) {
    return Error{"reaches past the end of its buffer"};
  }
  std::vector<double> values;
  for (std::size_t i = 0; i < run.count * run.width; ++i) {
    const std::size_t at = run.offset + i / run.width * stride + i % run.width * size;
    values.push_back(LoadComponent(&bytes[at], run.type, run.normalized));
  }
  return values;
}

Result<std::vector<double>> GltfAccessors::ReadValues(const tinygltf::Accessor& accessor,
                                                      std::size_t width) {
  // An accessor without a buffer is all zeros, so only this check bounds its memory.
  if (accessor.bufferView < 0) {
    std::size_t bytes = 0;
    for (const tinygltf::Buffer& buffer : model_.buffers) bytes += buffer.data.size();
    if (accessor.count > bytes) return Error{"has more elements than the file has bytes of data"};
  }
  Run run{accessor.bufferView,    accessor.byteOffset, accessor.count, width,
          accessor.componentType, accessor.normalized};
  std::vector<double> values;
  if (run.view >= 0) {
    PS_ASSIGN(values, ReadRun(run));
  }
  values.resize(accessor.count * width);
  if (!accessor.sparse.isSparse) return values;

  const auto& sparse = accessor.sparse;
  run.view = sparse.values.bufferView;
  run.offset = static_cast<std::size_t>(sparse.values.byteOffset);
  run.count = static_cast<std::size_t>(sparse.count);
  PS_ASSIGN(const std::vector<double> replacements, ReadRun(run));
  PS_ASSIGN(const std::vector<double> places,
            ReadRun({sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
                     run.count, 1, sparse.indices.componentType}));
  for (std::size_t i = 0; i < run.count; ++i) {
    if (!(places[i] >= 0 && places[i] < static_cast<double>(accessor.count)))
      return Error{"has a sparse index past its end"};
    std::copy_n(&replacements[i * width], width,
                &values[static_cast<std::size_t>(places[i]) * width]);
  }
  return values;
}

Result<std::vector<double>> GltfAccessors::Read(int index, int type) {
  const tinygltf::Accessor* accessor = At(model_.accessors, index);
  if (accessor == nullptr || accessor->type != type) {
    return Error{fmt::format("accessors[{}] does not exist, or is of the wrong type", index)};
  }
  Result<std::vector<double>> values =
      ReadValues(*accessor, tinygltf::GetNumComponentsInType(type));
  if (!values) return Error{fmt::format("accessors[{}] {}", index, values.error().message)};
  return values;
}

Result<GltfPrimitive> GltfAccessors::ReadDraco(const tinygltf::Primitive& primitive, bool skinned) {
  const tinygltf::Value& extension = primitive.extensions.at(kDracoExtension);
  const auto view = static_cast<int>(WholeNumber(extension, "bufferView"));
  const Result<Bytes> bytes = BytesOf(view);
  if (!bytes || !extension.Has("attributes")) return Error{"its Draco data is missing"};
  const std::size_t length = std::min(bytes->size(), model_.bufferViews[view].byteLength);
  PS_ASSIGN(const DracoMesh mesh, DracoMesh::Decode(bytes->first(length)));

  const auto attribute = [&](const std::string& name, int type) -> Result<std::vector<double>> {
    const int index = primitive.attributes.at(name);
    const std::int64_t id = WholeNumber(extension.Get("attributes"), name);
    const tinygltf::Accessor* accessor = At(model_.accessors, index);
    if (id < 0 || accessor == nullptr) return Read(index, type);
    return mesh.Attribute(static_cast<std::uint32_t>(id), tinygltf::GetNumComponentsInType(type),
                          accessor->normalized);
  };
  GltfPrimitive read{.indices = mesh.Indices()};
  PS_ASSIGN(read.positions, attribute("POSITION", TINYGLTF_TYPE_VEC3));
  if (!skinned) return read;
  PS_ASSIGN(read.joints, attribute("JOINTS_0", TINYGLTF_TYPE_VEC4));
  PS_ASSIGN(read.weights, attribute("WEIGHTS_0", TINYGLTF_TYPE_VEC4));
  return read;
}

Result<GltfPrimitive> GltfAccessors::Read(const tinygltf::Primitive& primitive, bool skinned) {
  const std::map<std::string, int>& attributes = primitive.attributes;
  skinned = skinned && attributes.contains("JOINTS_0") && attributes.contains("WEIGHTS_0");
  if (primitive.extensions.contains(kDracoExtension) && model_.Requires(kDracoExtension))
    return ReadDraco(primitive, skinned);
  GltfPrimitive read{primitive.mode};
  PS_ASSIGN(read.positions, Read(attributes.at("POSITION"), TINYGLTF_TYPE_VEC3));
  if (primitive.indices >= 0) {
    PS_ASSIGN(read.indices, Read(primitive.indices, TINYGLTF_TYPE_SCALAR));
  } else {
    read.indices.resize(read.positions.size() / 3);
    std::iota(read.indices.begin(), read.indices.end(), 0);
  }
  if (!skinned) return read;
  PS_ASSIGN(read.joints, Read(attributes.at("JOINTS_0"), TINYGLTF_TYPE_VEC4));
  PS_ASSIGN(read.weights, Read(attributes.at("WEIGHTS_0"), TINYGLTF_TYPE_VEC4));
  return read;
}

}  // namespace playspace
