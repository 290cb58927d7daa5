// Opens any scene: a file that a person wrote, a bare mesh, or a recording that carries one.
#include "core/try.h"
#include "replay/carried_scene.h"
#include "world/internals.h"

namespace playspace {

Result<Scene> Scene::Load(const Path& file, const SceneOptions& options) {
  PS_ASSIGN(std::optional<SceneSource> carried, ReadCarriedScene(file, options));
  if (carried) return BuildScene(std::make_shared<const SceneSource>(*std::move(carried)), file);
  PS_ASSIGN(const LoadedScene loaded, LoadScene(file, options));
  std::error_code ignored;
  return Internals::WithFile(Internals::MakeScene(BuildConfig(loaded.description)),
                             {std::filesystem::absolute(file, ignored), options});
}

}  // namespace playspace
