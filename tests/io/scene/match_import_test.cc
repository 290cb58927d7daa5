#include <fmt/format.h>

#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

// Three steps of different heights, at places that no turn or mirroring maps onto each other.
constexpr std::array<Vector3, 3> kLandmarks = {{{5, 1, 2}, {-3, 2, 7}, {1, 3, -9}}};

std::string LandmarksObj() {
  std::string obj;
  for (const auto& [x, y, z] : kLandmarks) {
    obj += fmt::format("v {} {} {}\nv {} {} {}\nv {} {} {}\nf -3 -2 -1\n", x - 0.5, y, z - 0.5,
                       x + 0.5, y, z - 0.5, x, y, z + 0.5);
  }
  return obj;
}

// Whether a ray that the engine casts down at each landmark, where it draws that, finds it there.
bool Agrees(const std::string& setting, Engine engine, Vector3 (*imported)(const Vector3&)) {
  const Scratch scratch;
  scratch.Write("level.obj", LandmarksObj());
  const World world(Must(
      Scene::Load(scratch.Write("a.txtpb", "actors { mesh: 'level.obj' } spawns {} " + setting))));
  return std::all_of(kLandmarks.begin(), kLandmarks.end(), [&](const Vector3& landmark) {
    const Vector3 drawn = imported(landmark);
    const Vector3 ours = FromEngine(engine, Quantity::kLength, drawn);
    const auto hit =
        Must(world.Cast({.from = {.position = {ours.x, 10, ours.z}}, .move = {0, -20, 0}}));
    return hit && Distance(ToEngine(engine, Quantity::kLength, hit->point), drawn) < 1e-6;
  });
}

Vector3 ByGodot(const Vector3& v) { return v; }
// UnityGLTF's CoordinateSpaceConversionScale is (-1, 1, 1).
Vector3 ByUnityGltf(const Vector3& v) { return {-v.x, v.y, v.z}; }
// Unreal's glTF importer swaps Y and Z, and scales metres to centimetres.
Vector3 ByUnreal(const Vector3& v) { return {100 * v.x, 100 * v.z, 100 * v.y}; }

TEST(MatchImport, PutsALevelWhereEachEngineDrawsIt) {
  EXPECT_TRUE(Agrees("", Engine::kGodot, ByGodot));
  EXPECT_TRUE(Agrees("match_import: UNITY_GLTF", Engine::kUnity, ByUnityGltf));
  EXPECT_TRUE(Agrees("match_import: UNREAL_GLTF", Engine::kUnreal, ByUnreal));
}

TEST(MatchImport, IsNeededByUnityAndUnreal) {
  EXPECT_FALSE(Agrees("", Engine::kUnity, ByUnityGltf));
  EXPECT_FALSE(Agrees("", Engine::kUnreal, ByUnreal));
  EXPECT_FALSE(Agrees("match_import: UNITY_GLTF", Engine::kUnreal, ByUnreal));
}

TEST(MatchImport, CanBeSetOnABareMesh) {
  const Scratch scratch;
  const World world(
      Must(Scene::Load(scratch.Write("level.obj", LandmarksObj()),
                       {.spawn = Vector3{}, .settings = {"match_import=UNITY_GLTF"}})));
  const auto hit = Must(world.Cast({.from = {.position = {-5, 10, -2}}, .move = {0, -20, 0}}));
  ASSERT_TRUE(hit);
  EXPECT_NEAR(hit->point.y, 1, 1e-6);
}

TEST(MatchImport, TurnsAMeshThatTheHostReadFromTheFileItself) {
  const NamedMesh step{"step", {{{4, 1, 1}, {6, 1, 1}, {5, 1, 3}}, {0, 1, 2}}};
  const World world(
      Must(Scene::Build("match_import: UNITY_GLTF actors { mesh: 'step' } spawns {}", {step})));
  EXPECT_TRUE(Must(world.Cast({.from = {.position = {-5, 10, -2}}, .move = {0, -20, 0}})));
  EXPECT_FALSE(Must(world.Cast({.from = {.position = {5, 10, 2}}, .move = {0, -20, 0}})));
}

}  // namespace
}  // namespace playspace::test
