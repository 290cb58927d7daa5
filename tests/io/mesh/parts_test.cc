// Which parts of a level's mesh collide.
#include <fmt/format.h>

#include "playspace/harness.h"
#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

using Solid = std::vector<std::string>;

class MeshParts : public testing::Test {
 protected:
  // Part i is a triangle round x = 10 i. A name with a "/" is a child of what stands before that.
  Path Level(const std::vector<std::string>& names, const std::string& extension) {
    names_ = names;
    std::string text;
    std::string roots;
    int nodes = 0;
    for (int i = 0; i < std::ssize(names); ++i) {
      const std::size_t slash = names[i].find('/');
      const std::string parent = slash == std::string::npos ? "" : names[i].substr(0, slash);
      const std::string own = names[i].substr(slash + 1);
      if (extension == ".obj") {
        text += fmt::format("o {}\nv {} 0 1\nv {} 0 1\nv {} 0 -1\nf -3 -2 -1\n", names[i],
                            10 * i - 1, 10 * i + 1, 10 * i);
        continue;
      }
      text += fmt::format(
          R"({{"name":"{}","children":[{}]}},{{"name":"{}","mesh":0,"translation":[{},0,0]}},)",
          parent, nodes + 1, own, 10 * i);
      roots += fmt::format("{},", std::exchange(nodes, nodes + 2));
    }
    if (extension == ".obj") return scratch_.Write("level.obj", text);
    const std::array<float, 9> corners = {-1, 0, 1, 1, 0, 1, 0, 0, -1};
    scratch_.Write("level.bin", {reinterpret_cast<const char*>(corners.data()), sizeof corners});
    text.pop_back();
    roots.pop_back();
    return scratch_.Write("level.gltf", R"({"asset":{"version":"2.0"},"scenes":[{"nodes":[)" +
                                            roots + R"(]}],"nodes":[)" + text + R"(],
      "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
      "accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"}],
      "bufferViews":[{"buffer":0,"byteLength":36}],"buffers":[{"uri":"level.bin","byteLength":36}]})");
  }

  Solid SolidIn(const Scene& scene) const {
    const World world(scene);
    Solid solid;
    for (int i = 0; i < std::ssize(names_); ++i) {
      if (Must(world.Cast({.from = {{10.0 * i, 1, 0}}, .move = {0, -2, 0}})))
        solid.push_back(names_[i]);
    }
    return solid;
  }

  // The same from OBJ and from glTF.
  Solid SolidOf(const std::vector<std::string>& names, const Settings& settings = {}) {
    const Solid from_obj = SolidIn(Must(Scene::Load(Level(names, ".obj"), {.settings = settings})));
    const Scene scene = Must(Scene::Load(Level(names, ".gltf"), {.settings = settings}));
    notes_ = scene.notes();
    EXPECT_EQ(SolidIn(scene), from_obj);
    return from_obj;
  }

  Scratch scratch_;
  std::vector<std::string> names_;
  std::vector<std::string> notes_;
};

TEST_F(MeshParts, WithNoMarksAllCollideAndNothingIsSaid) {
  EXPECT_EQ(SolidOf({"Floor", "Protocol", "column"}), names_);
  EXPECT_THAT(notes_, testing::IsEmpty());
}

TEST_F(MeshParts, WhereSomeAreMarkedAsInGodotOnlyThoseCollide) {
  EXPECT_EQ(
      SolidOf({"Floor-col", "Grass", "Clip-colonly.001", "Rock-CONVCOL", "Old-noimp/Wall-col"}),
      Solid({"Floor-col", "Clip-colonly.001", "Rock-CONVCOL"}));
  EXPECT_THAT(notes_, testing::UnorderedElementsAre(
                          Mentions("level.gltf", "-noimp", "Wall-col", "1 triangle"),
                          Mentions("not marked -col", "Grass")));
  EXPECT_EQ(SolidOf({"Floor", "Guide-noimp", "Paths-navmesh"}), Solid({"Floor"}));
}

TEST_F(MeshParts, AnUnrealHullReplacesTheMeshThatItIsNamedAfter) {
  EXPECT_EQ(SolidOf({"Floor", "Arch_01", "UCX_Arch_01_00", "UCX_Arch_01_01", "Arch_02", "Tree",
                     "UBX_Tree"}),
            Solid({"Floor", "UCX_Arch_01_00", "UCX_Arch_01_01", "Arch_02", "UBX_Tree"}));
  EXPECT_THAT(notes_, testing::ElementsAre(Mentions("UCX_", "Arch_01", "Tree")));
  EXPECT_EQ(SolidOf({"Wall", "UCX_Wal"}), Solid({"Wall", "UCX_Wal"}));
  EXPECT_THAT(notes_, testing::ElementsAre(Mentions("no part to replace", "UCX_Wal")));
}

TEST_F(MeshParts, AScenesOwnPatternsHaveTheLastWord) {
  const Solid parts = {"Floor-col", "Foliage/Big Fern-col", "Wall", "Wall.001"};
  EXPECT_EQ(SolidOf(parts, {"actors[0].exclude=foliage"}), Solid({"Floor-col"}));
  EXPECT_EQ(
      SolidOf(parts, {R"(actors[0].include=["Wall*", "*/big fern*"])", "actors[0].exclude=*.00?"}),
      Solid({"Foliage/Big Fern-col", "Wall"}));
  EXPECT_EQ(SolidOf(parts, {"collide_by_name=false", "actors[0].exclude=Wal"}), parts);
  EXPECT_THAT(notes_, testing::ElementsAre(Mentions("no part matches", "did you mean \"Wall\"")));
  EXPECT_THAT(ErrorOf(Scene::Load(Level(parts, ".obj"), {.settings = {"actors[0].exclude=*"}})),
              Mentions("leave nothing"));
  EXPECT_THAT(ErrorOf(Scene::Parse("actors { box: [1, 1, 1] exclude: 'x' }")),
              Mentions("need a mesh"));
}

TEST_F(MeshParts, AtRevisionOneAllCollideAndItsSavesOpenAtTheNext) {
  const Solid parts = {"Floor-col", "Grass"};
  EXPECT_EQ(SolidOf(parts, {"revision=1"}), parts);
  const Path level = Level(parts, ".obj");
  ASSERT_TRUE(
      World(Must(Scene::Load(level, {.default_revision = 1}))).Save(scratch_ / "old.pssave"));
  EXPECT_EQ(ErrorOf(World(Must(Scene::Load(level))).Load(scratch_ / "old.pssave")), "no error");
}

TEST_F(MeshParts, TheChoiceSurvivesARecordingAndAnExport) {
  const Path level =
      Level({"climb wall-col", "Grass", "Props/Big Rock-col", "Props/Log-col"}, ".gltf");
  const Scene scene = Must(Scene::Parse(
      fmt::format("actors {{ mesh: '{}' exclude: 'props/big rock*' }}", PathText(level))));
  ASSERT_EQ(SolidIn(scene), Solid({"climb wall-col", "Props/Log-col"}));
  const auto recorder = Must(Recorder::Create(scratch_ / "run.psrec", {}));
  World(scene, recorder).AdvanceTo(0);
  ASSERT_TRUE(recorder->Close());
  EXPECT_EQ(Must(Scene::Load(scratch_ / "run.psrec")).hash(), scene.hash());
  ASSERT_TRUE(ExportScene(scene, scratch_ / "out"));
  EXPECT_EQ(Must(Scene::Load(scratch_ / "out/scene.txtpb")).hash(), scene.hash());
}

}  // namespace
}  // namespace playspace::test
