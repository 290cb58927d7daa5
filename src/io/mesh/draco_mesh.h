// A mesh that Draco has compressed.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "playspace/result.h"

namespace draco {
class Mesh;
}  // namespace draco

namespace playspace {

class DracoMesh {
 public:
  static Result<DracoMesh> Decode(std::span<const unsigned char> bytes);

  // Three for each triangle.
  std::vector<double> Indices() const;
  // `width` numbers for each vertex. With `normalized`, whole numbers become fractions.
  Result<std::vector<double>> Attribute(std::uint32_t id, int width, bool normalized) const;

 private:
  std::shared_ptr<const draco::Mesh> mesh_;
};

}  // namespace playspace
