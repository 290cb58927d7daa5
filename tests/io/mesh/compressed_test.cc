// glTF as compressors write it. compressed/README.md describes the files.
#include "io/mesh/mesh_file.h"
#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

Path Sample(const std::string& name) { return SourcePath("tests/io/mesh/compressed/" + name); }

// The saddles are 20 m apart. Quantising to 14 bits moves a vertex by under a millimetre.
void ExpectSaddles(const Shape& shape, int copies) {
  ASSERT_EQ(shape.indices.size(), copies * 20 * 20 * 6);
  double ground = 0;
  for (std::size_t i = 0; i < shape.indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) { return ToVec3(shape.vertices[shape.indices[i + k]]); };
    const double facing_up = (corner(1) - corner(0)).cross(corner(2) - corner(0)).y() / 2;
    ASSERT_NEAR(facing_up, 0.125, 0.002);
    ground += facing_up;
  }
  EXPECT_NEAR(ground, copies * 100, 0.1);
  for (const auto& [far_x, y, z] : shape.vertices) {
    const double x = std::remainder(far_x, 20);
    ASSERT_LT(std::max({std::fabs(x), std::fabs(z), far_x - 20 * (copies - 1)}), 5.002);
    ASSERT_NEAR(y, (x * x - z * z) / 50, 0.002);
  }
}

TEST(CompressedGltf, HasTheShapeThatWasCompressed) {
  for (const char* name : {"draco.glb", "ext.glb", "fallback.gltf", "khr.glb", "khr-float.gltf",
                           "khr-exponential.glb"}) {
    SCOPED_TRACE(name);
    ExpectSaddles(Must(ReadMeshFile(Sample(name))).shape, 1);
  }
}

TEST(CompressedGltf, ASkinnedMeshIsPlacedByItsJointsAndNotByItsNode) {
  for (const char* name : {"draco-skinned.glb", "khr-skinned.glb"}) {
    SCOPED_TRACE(name);
    ExpectSaddles(Must(ReadMeshFile(Sample(name))).shape, 1);
  }
}

TEST(CompressedGltf, EveryInstanceIsThere) {
  ExpectSaddles(Must(ReadMeshFile(Sample("khr-instanced.glb"))).shape, 3);
}

TEST(CompressedGltf, WhatIsNotRequiredIsNotDecodedWhateverTheTextMentions) {
  const Scratch scratch;
  scratch.Write("fallback.bin", std::string(Contents(Sample("fallback.bin")).size(), 'x'));
  scratch.Write("fallback.fallback.bin", Contents(Sample("fallback.fallback.bin")));
  const std::string text =
      R"({"extras":["KHR_draco_mesh_compression"],)" + Contents(Sample("fallback.gltf")).substr(1);
  ExpectSaddles(Must(ReadMeshFile(scratch.Write("fallback.gltf", text))).shape, 1);
}

TEST(CompressedGltf, ADamagedStreamIsAnErrorThatNamesTheFileOrElseSomeMesh) {
  const Scratch scratch;
  for (const char* name : {"draco.glb", "ext.glb", "khr.glb"}) {
    const std::string whole = Contents(Sample(name));
    int refused = 0;
    for (std::size_t at = whole.find("BIN") + 4; at < whole.size(); at += 37) {
      std::string damaged = whole;
      damaged[at] = static_cast<char>(~damaged[at]);
      const Result<MeshFile> mesh = ReadMeshFile(scratch.Write("damaged.glb", damaged));
      if (mesh) continue;
      ++refused;
      EXPECT_THAT(mesh.error().message, Mentions("damaged.glb", "meshes[0]"));
    }
    EXPECT_GT(refused, 0) << name;
  }
}

}  // namespace
}  // namespace playspace::test
