#include <fmt/format.h>

#include "io/mesh/mesh_file.h"
#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

double Area(const Shape& shape) {
  double area = 0;
  for (std::size_t i = 0; i < shape.indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) { return ToVec3(shape.vertices[shape.indices[i + k]]); };
    area += (corner(1) - corner(0)).cross(corner(2) - corner(0)).norm() / 2;
  }
  return area;
}

const std::string kSquare = "v -5 0 -5\nv 5 0 -5\nv 5 0 5\nv -5 0 5\n";

TEST(Obj, APolygonThatIsNotConvexIsCoveredExactlyFromAnyCornerEitherWayRound) {
  const Scratch scratch;
  // A U of area 7, with a corner in the middle of a straight side.
  const std::string vertices =
      "v 0 0 0\nv 1.5 0 0\nv 3 0 0\nv 3 0 3\nv 2 0 3\nv 2 0 1\nv 1 0 1\nv 1 0 3\nv 0 0 3\n";
  for (int start = 0; start < 9; ++start) {
    for (const int way : {1, 8}) {
      std::string face = "f";
      for (int i = 0; i < 9; ++i) face += fmt::format(" {}", (start + way * i) % 9 + 1);
      EXPECT_NEAR(Area(Must(ReadMeshFile(scratch.Write("u.obj", vertices + face))).shape), 7, 1e-12)
          << face;
    }
  }
}

TEST(Obj, WhatExportersWriteIsOrdinary) {
  const Scratch scratch;
  for (const char* faces :
       {"f 1 2 3 4", "f 4 3 2 1", "mtllib gone.mtl\nusemtl x\nf 1/1/1 2//1 3/1 4 # floor",
        "f -4 -3 \\\n -2 -1", "f 1 1 2\nf 1 2 2 1\nv 0 0 -5\nf 1 5 2\r\nF\t1 2 3 4\r\nl 1 2"}) {
    const Scene scene =
        Must(Scene::Load(scratch.Write("level.OBJ", "\xef\xbb\xbf" + kSquare + faces)));
    const auto run = Play(scene, Standing().Stick(0, 1, Seconds(1)).inputs());
    EXPECT_THAT(run.End().feet, Near({0, 0, -2})) << faces;
    EXPECT_THAT(run, Always(Mode::kWalking));
  }
}

TEST(Obj, GroupsNamedClimbAreClimbable) {
  const Scratch scratch;
  const Path file = scratch.Write(
      "a.obj",
      kSquare + "f 1 2 3\ng Climb_wall\nf 1 2 3 4\ng wall\nf 1 2 3\no climbing\nf 1 2 3\n");
  EXPECT_THAT(Must(ReadMeshFile(file)).climbable, testing::ElementsAre(0, 1, 1, 0, 1));
}

TEST(Obj, AMistakeNamesItsLine) {
  const Scratch scratch;
  const auto complaint = [&](const std::string& text) {
    return ErrorOf(Scene::Load(scratch.Write("bad.obj", kSquare + text)));
  };
  EXPECT_THAT(complaint("f 1 2 9"), Mentions("bad.obj:5", "vertex 9"));
  EXPECT_THAT(complaint("f 0 1 2"), Mentions("bad.obj:5", "counted from 1"));
  EXPECT_THAT(complaint("\nv 1 x 2"), Mentions("bad.obj:6", "\"x\" is not a number"));
  EXPECT_THAT(complaint("v 1 nan 2"), Mentions("bad.obj:5"));
  EXPECT_THAT(complaint("f 1 2"), Mentions("bad.obj:5", "corners"));
  EXPECT_THAT(complaint(""), Mentions("bad.obj", "no faces"));
}

// A unit square in the XZ plane, as a strip.
std::string SquareBuffer() {
  const std::array<float, 12> points = {0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 1};
  return {reinterpret_cast<const char*>(points.data()), sizeof points};
}

std::string GltfText(const std::string& uri) {
  return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
    "nodes": [{"translation": [10, 1, 0], "rotation": [0, 0.7071067811865476, 0, 0.7071067811865476], "children": [1]},
              {"name": "climb", "mesh": 0, "matrix": [2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 3, 0, 0, 5, 0, 1]}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 5}]}], "images": [{"uri": "gone.png"}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"}],
    "bufferViews": [{"buffer": 0, "byteLength": 48}], "buffers": [{)" +
         uri + R"("byteLength": 48}]})";
}

std::string Glb() {
  std::string json = GltfText("");
  json.resize((json.size() + 3) / 4 * 4, ' ');
  const auto word = [](std::size_t value) {
    const auto narrow = static_cast<std::uint32_t>(value);
    return std::string(reinterpret_cast<const char*>(&narrow), sizeof narrow);
  };
  return "glTF" + word(2) + word(28 + json.size() + 48) + word(json.size()) + "JSON" + json +
         word(48) + std::string("BIN\0", 4) + SquareBuffer();
}

TEST(Gltf, NodeTransformsAndTheScenesScaleApply) {
  const Scratch scratch;
  scratch.Write("my data.bin", SquareBuffer());
  for (const Path& file : {scratch.Write("a.gltf", GltfText(R"("uri": "my%20data.bin", )")),
                           scratch.Write("a.glb", Glb())}) {
    const MeshFile mesh = Must(ReadMeshFile(file));
    // (1, 0, 1) is scaled to (2, 5, 3), turned to (3, 5, -2), and moved.
    EXPECT_THAT(mesh.shape.vertices.at(3), Near({13, 6, -2}, 1e-12));
    EXPECT_NEAR(Area(mesh.shape), 6, 1e-12);
    EXPECT_THAT(mesh.climbable, testing::ElementsAre(1, 1));
  }
  const Scene scene =
      Must(Scene::Load(scratch.Write("s.txtpb", "actors { mesh: 'a.glb' scale: 2 }"),
                       {.spawn = Vector3{23, 13, -2}}));
  EXPECT_THAT(Play(scene, Standing().Wait(Seconds(1)).inputs()).End().feet, Near({23, 12, -2}));
}

TEST(Gltf, ItsBuffersAreReadFromItsFolderAndItsImagesAreNot) {
  const Scratch scratch;
  scratch.Write("level/a.bin", SquareBuffer());
  scratch.Write("level/wall.bmp", "an image");
  const std::string text = Replaced(GltfText(R"("uri": "a.bin", )"), "gone.png", "wall.bmp");
  EXPECT_THAT(Must(ReadMeshFile(scratch.Write("level/a.gltf", text))).companions,
              testing::ElementsAre(Path("a.bin")));
}

TEST(Gltf, AMistakeIsNamed) {
  const Scratch scratch;
  scratch.Write("a.bin", SquareBuffer());
  const std::string good = GltfText(R"("uri": "a.bin", )");
  const auto complaint = [&](std::string_view from, std::string_view to) {
    return ErrorOf(ReadMeshFile(scratch.Write("bad.gltf", Replaced(good, from, to))));
  };
  EXPECT_THAT(complaint("\"count\": 4", "\"count\": 5"),
              Mentions("bad.gltf", "accessors[0] reaches past"));
  EXPECT_THAT(complaint("\"children\": [1]", "\"children\": [0]"),
              Mentions("more than one parent"));
  EXPECT_THAT(complaint("a.bin", "gone.bin"), Mentions("gone.bin"));
  const std::string glb = Glb();
  for (std::size_t size = 0; size < glb.size(); size += 7)
    EXPECT_FALSE(ReadMeshFile(scratch.Write("cut.glb", glb.substr(0, size)))) << size;
}

}  // namespace
}  // namespace playspace::test
