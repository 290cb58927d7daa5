#include "core/try.h"
#include "scene/load_scene.h"
#include "world/internals.h"

namespace playspace {

Result<Scene> Scene::Load(const Path& file, const SceneOptions& options) {
  PS_ASSIGN(const LoadedScene loaded, LoadScene(file, options));
  return Internals::MakeScene(BuildConfig(loaded.description));
}

}  // namespace playspace
