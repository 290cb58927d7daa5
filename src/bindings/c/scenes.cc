#include "capi/call.h"

namespace playspace::capi {
namespace {

SceneOptions OptionsFrom(const ps_scene_options* options) {
  return options != nullptr ? InSized<SceneOptions>(options) : SceneOptions{};
}

}  // namespace

extern "C" {

ps_result ps_scene_load(const char* file, const ps_scene_options* options, ps_scene* scene) {
  return Run(__func__, [&](Call&) {
    return Create(scene, [&] {
      return std::make_shared<Scene>(
          Take(Scene::Load(PathFromText(Text(file, "file")), OptionsFrom(options))));
    });
  });
}

ps_result ps_scene_build(const char* text, ps_named_mesh_list meshes,
                         const ps_scene_options* options, ps_scene* scene) {
  return Run(__func__, [&](Call&) {
    return Create(scene, [&] {
      return std::make_shared<Scene>(Take(Scene::Build(
          Text(text, "text"), In<std::vector<NamedMesh>>(meshes, "meshes"), OptionsFrom(options))));
    });
  });
}

ps_result ps_scene_hash(ps_scene scene, uint64_t* hash) {
  return Run(__func__, [&](Call& call) { return call.Out(hash, Get(scene)->hash()); });
}

ps_result ps_scene_tick_rate(ps_scene scene, int32_t* rate) {
  return Run(__func__, [&](Call& call) { return call.Out(rate, Get(scene)->tick_rate()); });
}

ps_result ps_scene_destroy(ps_scene scene) {
  return Run(__func__, [&](Call&) { return Destroy(scene); });
}

}  // extern "C"
}  // namespace playspace::capi
