#include "io/mesh/meshopt.h"

#include <meshoptimizer.h>

#include "io/mesh/meshopt_attributes.h"

namespace playspace {
namespace {

using Decoder = decltype(meshopt_decodeVertexBuffer);

// No stream unpacks to more than this many times its size.
constexpr std::int64_t kBestRatio = 1024;

// The library asserts these rules of the extension.
bool IsValid(const MeshoptView& view) {
  if (view.count < 0 || view.count * view.stride > kBestRatio * std::ssize(view.bytes))
    return false;
  if (view.mode == "ATTRIBUTES") {
    return view.stride >= 4 && view.stride <= 256 && view.stride % 4 == 0 &&
           (view.filter != "QUATERNION" || view.stride == 8);
  }
  return (view.stride == 2 || view.stride == 4) &&
         (view.mode == "INDICES" || (view.mode == "TRIANGLES" && view.count % 3 == 0));
}

}  // namespace

Result<std::vector<unsigned char>> DecodeMeshopt(const MeshoptView& view) {
  if (!IsValid(view)) return Error{"has meshopt data whose mode, count or stride is invalid"};
  const auto count = static_cast<std::size_t>(view.count);
  const auto stride = static_cast<std::size_t>(view.stride);
  std::vector<unsigned char> plain(count * stride);
  if (plain.empty()) return plain;
  Decoder* decode = meshopt_decodeVertexBuffer;
  if (view.mode == "TRIANGLES") decode = meshopt_decodeIndexBuffer;
  if (view.mode == "INDICES") decode = meshopt_decodeIndexSequence;
  const bool decoded =
      view.mode == "ATTRIBUTES" && view.bytes[0] == kMeshoptVersion1
          ? DecodeMeshoptVersion1(view.bytes, stride, plain)
          : decode(plain.data(), count, stride, view.bytes.data(), view.bytes.size()) == 0;
  if (!decoded) return Error{"has meshopt data that does not decode"};
  if (view.mode != "ATTRIBUTES") return plain;
  // The other filters are for normals and colours, which are never read.
  if (view.filter == "EXPONENTIAL") meshopt_decodeFilterExp(plain.data(), count, stride);
  if (view.filter == "QUATERNION") meshopt_decodeFilterQuat(plain.data(), count, stride);
  return plain;
}

}  // namespace playspace
