// Opens any scene: a file that a person wrote, a bare mesh, or a recording that carries one.
#include "io/recording/carried_scene.h"
#include "simulation/base/try.h"
#include "simulation/world/internals.h"

namespace playspace {

Result<Scene> Scene::Load(const Path& file, const SceneOptions& options) {
  return LoadFrom(file, options);
}

Result<Scene> Scene::LoadFrom(const Source& file, const SceneOptions& options) {
  PS_ASSIGN(std::optional<SceneSource> carried, ReadCarriedScene(file, options));
  if (carried)
    return BuildScene(std::make_shared<const SceneSource>(*std::move(carried)), file.path);
  if (file.files) return LoadWithSource(file, options);
  PS_ASSIGN(const LoadedScene loaded, LoadScene(file.path, options));
  std::error_code ignored;
  return Internals::WithFile(Internals::MakeScene(BuildConfig(loaded.description)),
                             {std::filesystem::absolute(file.path, ignored), options});
}

}  // namespace playspace
