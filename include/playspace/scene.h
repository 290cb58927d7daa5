// Loads a level and its settings. docs/formats.md describes scene files, and docs/settings.md lists
// every field.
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
#include "playspace/rules.h"
#include "playspace/stream.h"
#include "playspace/transform.h"

namespace playspace {

// Changes that are applied to a scene as it loads. An invalid one makes the load fail.
struct SceneOptions {
  // If set, replaces all the scene's spawns with one that puts the feet at this position, in world
  // space. The tracking space's axes then line up with the world's.
  std::optional<Vector3> spawn{};
  // Overrides for any fields of the scene, applied in order. Each is PATH=VALUE, such as
  // "pawn.walk_speed=3" or "gravity=0,0,0".
  std::vector<std::string> settings{};
  // The behaviour revision for a scene that has no `revision` of its own, such as that of the
  // recording that is to be replayed in it. 0 is the present one. See docs/upgrading.md.
  int default_revision = 0;
};

// A mesh that the host supplies to Scene::Build.
struct NamedMesh {
  std::string name{};     // The name that the scene's text uses in place of a file's path.
  Triangles triangles{};  // From 1 to 16 million triangles.
};

// A level and its settings. A scene is validated when it loads and never changes afterwards. It is
// cheap to copy, and safe to share between worlds and threads.
class Scene {
 public:
  // Loads a scene file (protobuf text or JSON), a bare mesh (OBJ, glTF or GLB), or the scene inside
  // a recording. Paths in a scene file are relative to that file. Fails if a file cannot be read or
  // the scene is invalid, with an error that names the place and the cause.
  static Result<Scene> Load(const std::filesystem::path& file, const SceneOptions& options = {});
  // The same from memory or from a host's files, where the files that it names are then looked for
  // too. A recording of such a scene carries it.
  static Result<Scene> LoadFrom(const Source& file, const SceneOptions& options = {});
  // Loads a scene from protobuf text or JSON in memory. Paths in it are relative to the working
  // directory. Fails as Load does.
  static Result<Scene> Parse(std::string_view text, const SceneOptions& options = {});
  // Loads a scene from text as Parse does, but takes its meshes from `meshes` instead of from
  // files:
  //
  //   Scene::Build("actors { mesh: 'hall' }", {{"hall", triangles}})
  //
  // Also fails if a mesh is missing, empty or invalid, or if two have the same name.
  static Result<Scene> Build(std::string_view text, std::vector<NamedMesh> meshes,
                             const SceneOptions& options = {});

  // The same scene, whose worlds run these rules in place of any that it had. They are no part of
  // its hash. Fails if the scene sets something that they lack, or sets it out of their range.
  Result<Scene> WithRules(Rules rules) const;

  // Returns a hash of the scene's content: its geometry and its settings.
  std::uint64_t hash() const;
  // Returns the number of ticks per second, from 10 to 1000.
  int tick_rate() const;
  // Returns the behaviour revision whose defaults the scene has.
  int revision() const;
  // What the loader accepted but found odd, such as a null in a JSON list. Each names its line.
  const std::vector<std::string>& notes() const;

 private:
  friend struct Internals;
  explicit Scene(std::shared_ptr<const struct Config> config);
  std::shared_ptr<const struct Config> config_;
  // Where the scene came from: text and meshes in memory, or a file. Only one is set.
  std::shared_ptr<const struct SceneSource> source_;
  std::shared_ptr<const struct SceneFile> file_;
  std::shared_ptr<const Rules> rules_;  // Null if there are none.
  std::int64_t first_ruled_tick_ = 0;
};

}  // namespace playspace
