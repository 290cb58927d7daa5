#include "io/mesh/draco_mesh.h"

#include <draco/attributes/attribute_quantization_transform.h>
#include <draco/compression/decode.h>

#include <exception>

#include "simulation/base/limits.h"

namespace playspace {
namespace {

double LargestOf(draco::DataType type) {
  switch (type) {
    case draco::DT_INT8: return INT8_MAX;
    case draco::DT_UINT8: return UINT8_MAX;
    case draco::DT_INT16: return INT16_MAX;
    case draco::DT_UINT16: return UINT16_MAX;
    default: return 1;
  }
}

}  // namespace

Result<DracoMesh> DracoMesh::Decode(std::span<const unsigned char> bytes) try {
  draco::DecoderBuffer buffer;
  buffer.Init(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  draco::Decoder decoder;
  // Attribute does this step, since a build of Draco may fuse its multiply and add.
  decoder.SetSkipAttributeTransform(draco::GeometryAttribute::POSITION);
  auto decoded = decoder.DecodeMeshFromBuffer(&buffer);
  if (!decoded.ok())
    return Error{"its Draco data does not decode: " + decoded.status().error_msg_string()};
  DracoMesh mesh;
  mesh.mesh_ = std::move(decoded).value();
  if (std::max(mesh.mesh_->num_faces(), mesh.mesh_->num_points() / 3) > kMaxMeshTriangles)
    return Error{"its Draco data is over the limit of triangles"};
  return mesh;
} catch (const std::exception&) {
  return Error{"its Draco data does not decode: it claims more memory than there is"};
}

std::vector<double> DracoMesh::Indices() const {
  std::vector<double> indices;
  for (draco::FaceIndex face(0); face < mesh_->num_faces(); ++face) {
    for (const draco::PointIndex& corner : mesh_->face(face)) indices.push_back(corner.value());
  }
  return indices;
}

Result<std::vector<double>> DracoMesh::Attribute(std::uint32_t id, int width,
                                                 bool normalized) const {
  const draco::PointAttribute* attribute = mesh_->GetAttributeByUniqueId(id);
  if (attribute == nullptr || attribute->num_components() != width)
    return Error{"its Draco data lacks an attribute that it names"};
  draco::AttributeQuantizationTransform grid;
  const bool quantized = grid.InitFromAttribute(*attribute) && grid.quantization_bits() > 0 &&
                         grid.quantization_bits() < 31;
  const float step =
      quantized ? grid.range() / static_cast<float>((1 << grid.quantization_bits()) - 1) : 0;
  const double scale = normalized ? LargestOf(attribute->data_type()) : 1;
  draco::GeometryAttribute plain = *attribute;  // NOLINT(cppcoreguidelines-slicing)
  plain.set_normalized(false);

  std::vector<double> values;
  for (draco::PointIndex point(0); point < mesh_->num_points(); ++point) {
    std::array<float, 4> parts{};
    const draco::AttributeValueIndex index = attribute->mapped_index(point);
    if (index.value() >= attribute->size() ||
        !plain.ConvertValue(index, static_cast<std::int8_t>(width), parts.data()))
      return Error{"its Draco data is damaged"};
    for (int i = 0; i < width; ++i) {
      values.push_back(quantized ? parts.at(i) * step + grid.min_value(i)
                                 : std::max(parts.at(i) / scale, normalized ? -1.0 : -INFINITY));
    }
  }
  return values;
}

}  // namespace playspace
