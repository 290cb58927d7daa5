#include "bindings/c/call.h"
#include "playspace/harness.h"

namespace playspace::capi {

extern "C" {

ps_result ps_scene_load(const char* file, const ps_scene_options* options, ps_scene* scene) {
  return Run(__func__, [&](Call&) {
    return Create(scene, [&] {
      return std::make_shared<Scene>(Take(
          Scene::Load(PathFromText(Text(file, "file")), InSizedOrDefault<SceneOptions>(options))));
    });
  });
}

ps_result ps_scene_build(const char* text, ps_named_mesh_list meshes,
                         const ps_scene_options* options, ps_scene* scene) {
  return Run(__func__, [&](Call&) {
    return Create(scene, [&] {
      return std::make_shared<Scene>(
          Take(Scene::Build(Text(text, "text"), In<std::vector<NamedMesh>>(meshes, "meshes"),
                            InSizedOrDefault<SceneOptions>(options))));
    });
  });
}

ps_result ps_scene_hash(ps_scene scene, uint64_t* hash) {
  return Run(__func__, [&](Call& call) { return call.Out(hash, Get(scene)->hash()); });
}

ps_result ps_scene_tick_rate(ps_scene scene, int32_t* rate) {
  return Run(__func__, [&](Call& call) { return call.Out(rate, Get(scene)->tick_rate()); });
}

ps_result ps_scene_revision(ps_scene scene, int32_t* revision) {
  return Run(__func__, [&](Call& call) { return call.Out(revision, Get(scene)->revision()); });
}

ps_result ps_scene_notes(ps_scene scene, ps_text_list* notes) {
  return Run(__func__, [&](Call& call) { return call.Out(notes, Get(scene)->notes()); });
}

ps_result ps_scene_export(ps_scene scene, const char* folder) {
  return Run(__func__, [&](Call&) {
    Check(ExportScene(*Get(scene), PathFromText(Text(folder, "folder"))));
    return PS_OK;
  });
}

ps_result ps_scene_destroy(ps_scene scene) {
  return Run(__func__, [&](Call&) { return Destroy(scene); });
}

}  // extern "C"
}  // namespace playspace::capi
