// A level and its settings: checked once, immutable, cheap to copy, and safe to share between
// worlds and threads.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "playspace/drawing.h"
#include "playspace/result.h"
#include "playspace/transform.h"

namespace playspace {

struct SceneOptions {
  // Replaces the scene's spawns with one whose axes are the world's.
  std::optional<Vector3> spawn{};
  // Each is PATH=VALUE for any field of the scene, such as "pawn.walk_speed=3" or "gravity=0,0,0".
  std::vector<std::string> settings{};
};

// A mesh of the host's. Where a scene's text would name a file, it gives this name.
struct NamedMesh {
  std::string name{};
  Triangles triangles{};
};

class Scene {
 public:
  // Reads protobuf text, the same as JSON, or a bare OBJ, glTF or GLB file.
  static Result<Scene> Load(const std::filesystem::path& file, const SceneOptions& options = {});
  // Reads protobuf text or JSON from memory. Mesh paths start at the working directory.
  static Result<Scene> Parse(std::string_view text, const SceneOptions& options = {});
  // The same, with the host's meshes in place of files:
  //   Scene::Build("actors { mesh: 'hall' }", {{"hall", triangles}})
  static Result<Scene> Build(std::string_view text, std::vector<NamedMesh> meshes,
                             const SceneOptions& options = {});

  // Names the content: geometry and settings.
  std::uint64_t hash() const;
  int tick_rate() const;

 private:
  friend struct Internals;
  explicit Scene(std::shared_ptr<const struct Config> config);
  std::shared_ptr<const struct Config> config_;
  // What it was made from: one or the other.
  std::shared_ptr<const struct SceneSource> source_;
  std::shared_ptr<const struct SceneFile> file_;
};

}  // namespace playspace
