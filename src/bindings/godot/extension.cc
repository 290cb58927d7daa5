// Registers the class PlayspaceNative with Godot. Only the add-on's scripts use it.
#include "bindings/godot/method.h"
#include "playspace/portable_math.h"

namespace playspace::godot {
namespace {

constexpr const char* kClassName = "PlayspaceNative";
constexpr const char* kParentName = "RefCounted";

std::vector<Method> ListMethods() {
  std::vector<Method> methods = {
      MethodOf<Session, std::vector<Setting>>("settings", [](Session&) { return ListSettings(); }),
      Bind("load_scene", &Session::LoadScene),
      Bind("scene_notes", &Session::SceneNotes),
      Bind("would_fall_forever", &Session::WouldFallForever),
      Bind("export_level", &Session::ExportLevel),
      Bind("set_rules", &Session::SetRules),
      Bind("verify", &Session::Verify),
      Bind("start", &Session::Start),
      Bind("stop", &Session::Stop),
      Bind("recording_status", &Session::RecordingStatus),
      Bind("submit", &Session::Submit),
      Bind("save_game", &Session::SaveGame),
      Bind("load_game", &Session::LoadGame),
      Bind("take_case", &Session::TakeCase),
      Bind("save_case", &Session::SaveCase),
      Bind("open_playback", &Session::OpenPlayback),
      Bind("playback_has_commands", &Session::PlaybackHasCommands),
      Bind("next_advance", &Session::NextAdvance),
      Bind("play_tick", &Session::PlayTick),
      Bind("playback_notes", &Session::PlaybackNotes),

      Bind("push", &World::Push),
      Bind("tick", &World::Tick),
      Bind("keep_flight", &World::KeepFlight),
      Bind("events", &World::events),
      Bind("last_tick", &World::tick),
      Bind("state_hash", &World::Hash),
      Bind("time", &World::time),
      Bind("tick_seconds", &World::tick_seconds),
      Bind("rule_setting", &World::RuleSetting),
      Bind("players", &World::Players),
      Bind("player", &World::Player),
      Bind("menu", &World::Menu),
      Bind("items", &World::Items),
      Bind("cast", &World::Cast),
      Bind("actor_pose", &World::ActorPose),
      Bind("player_at", &World::PlayerAt),
      Bind("item_at", &World::ItemAt),
      Bind("actor_pose_at", &World::ActorPoseAt),

      Bind("sin", Sin),
      Bind("cos", Cos),
      Bind("tan", Tan),
      Bind("atan2", Atan2),
      Bind("asin", Asin),
      Bind("acos", Acos),
      Bind("exp", Exp),
      Bind("log", Log),
      Bind("pow", Pow),
      Bind("random_at", RandomAt),
  };
  ForEachQuery([&](const char* name, auto query) { methods.push_back(Bind(name, query)); });
  return methods;
}

Result<Variant> Invoke(const Method& method, Session& session,
                       std::span<const GDExtensionConstVariantPtr> arguments) noexcept {
  try {
    return method.call(session, arguments);
  } catch (const std::exception& error) {
    return Error{error.what()};
  }
}

void CallMethod(void* user, GDExtensionClassInstancePtr instance,
                const GDExtensionConstVariantPtr* arguments, GDExtensionInt count,
                GDExtensionVariantPtr returned, GDExtensionCallError* error) {
  const Method& method = *static_cast<const Method*>(user);
  Result<Variant> result =
      Invoke(method, *static_cast<Session*>(instance), {arguments, arguments + count});
  Variant& value = *static_cast<Variant*>(returned);
  if (result) {
    value = *std::move(result);
  } else if (method.returns == GDEXTENSION_VARIANT_TYPE_STRING) {
    value = ToGodot(result.error().message);
  } else {
    const std::string message =
        fmt::format("Playspace: {}: {}", method.name, result.error().message);
    engine.print_error(message.c_str(), method.name, kClassName, 0, 0);
  }
  if (value.type() == GDEXTENSION_VARIANT_TYPE_NIL) value = Variant::Empty(method.returns);
  error->error = GDEXTENSION_CALL_OK;
}

// Every method takes any arguments, so that Godot always passes them as Variants.
void RegisterMethod(Method& method) {
  constexpr std::uint32_t kNullMeansAnyType = 1U << 17U;  // PROPERTY_USAGE_NIL_IS_VARIANT
  Text name = StringNameOf(method.name);
  Text no_name = StringNameOf("");
  Text no_hint(GDEXTENSION_VARIANT_TYPE_STRING, "");
  GDExtensionPropertyInfo returns{.type = method.returns,
                                  .name = no_name.raw(),
                                  .class_name = no_name.raw(),
                                  .hint_string = no_hint.raw(),
                                  .usage = kNullMeansAnyType};
  const GDExtensionClassMethodInfo info{
      .name = name.raw(),
      .method_userdata = &method,
      .call_func = CallMethod,
      .method_flags = GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_VARARG,
      .has_return_value = 1,
      .return_value_info = &returns};
  engine.classdb_register_extension_class_method(engine.library, StringNameOf(kClassName).raw(),
                                                 &info);
}

GDExtensionObjectPtr CreateInstance(void* /*user*/, GDExtensionBool notify) {
  GDExtensionObjectPtr object = engine.classdb_construct_object2(StringNameOf(kParentName).raw());
  engine.object_set_instance(object, StringNameOf(kClassName).raw(), new Session);
  if (notify == 0) return object;
  constexpr GDExtensionInt kSignatureHash = 4023243586;  // As extension_api.json gives it.
  const std::int64_t post_initialize = 0;
  const GDExtensionBool reversed = 0;
  const std::array<GDExtensionConstTypePtr, 2> arguments = {&post_initialize, &reversed};
  engine.object_method_bind_ptrcall(
      engine.classdb_get_method_bind(StringNameOf("Object").raw(),
                                     StringNameOf("notification").raw(), kSignatureHash),
      object, arguments.data(), nullptr);
  return object;
}

void FreeInstance(void* /*user*/, GDExtensionClassInstancePtr instance) {
  delete static_cast<Session*>(instance);
}

void Initialize(void* /*user*/, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  const GDExtensionClassCreationInfo5 info{
      .is_exposed = 1, .create_instance_func = CreateInstance, .free_instance_func = FreeInstance};
  engine.classdb_register_extension_class5(engine.library, StringNameOf(kClassName).raw(),
                                           StringNameOf(kParentName).raw(), &info);
  static std::vector<Method> methods = ListMethods();
  for (Method& method : methods) RegisterMethod(method);
}

void Deinitialize(void* /*user*/, GDExtensionInitializationLevel level) {
  if (level == GDEXTENSION_INITIALIZATION_SCENE)
    engine.classdb_unregister_extension_class(engine.library, StringNameOf(kClassName).raw());
}

}  // namespace

extern "C" GDExtensionBool ps_godot_entry(GDExtensionInterfaceGetProcAddress find,
                                          GDExtensionClassLibraryPtr library,
                                          GDExtensionInitialization* initialization) {
  engine.library = library;
  *initialization = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, Initialize, Deinitialize};
  return engine.Load(find) ? 1 : 0;
}

}  // namespace playspace::godot
