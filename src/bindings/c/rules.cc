// A host's rules, and verifying cases with them.
#include "bindings/c/call.h"

namespace playspace {

Result<Rules> RulesOf(const ps_rules& handle) {
  const std::shared_ptr<void> rules = capi::FindHandle(typeid(ps_rules), handle.id);
  if (!rules) return Error{"a handle that is not one of rules"};
  return *std::static_pointer_cast<Rules>(rules);
}

}  // namespace playspace

namespace playspace::capi {
namespace {

// The world may be one of the harness's, so it is lent under a handle of its own.
Status RunHostRules(ps_run_rules run, void* user, World& world) {
  const ps_world lent{AddHandle(typeid(ps_world), {std::shared_ptr<void>(), &world})};
  const char* const failure = run(user, lent);
  RemoveHandle(lent.id);
  return failure != nullptr ? Error{failure} : Status();
}

}  // namespace

extern "C" {

ps_result ps_rules_create(ps_run_rules run, ps_release release, void* user,
                          ps_rule_setting_list settings, ps_rules* rules) {
  return Run(__func__, [&](Call&) {
    const User owned = Own(user, release);
    return Create(rules, [&] {
      if (run == nullptr) BadArgument("run is null");
      return std::make_shared<Rules>(
          Rules{[run, owned](World& world) { return RunHostRules(run, owned.get(), world); },
                In<std::vector<RuleSetting>>(settings, "settings")});
    });
  });
}

ps_result ps_rules_destroy(ps_rules rules) {
  return Run(__func__, [&](Call&) { return Destroy(rules); });
}

ps_result ps_scene_with_rules(ps_scene scene, ps_rules rules, ps_scene* ruled) {
  return Run(__func__, [&](Call&) {
    return Create(
        ruled, [&] { return std::make_shared<Scene>(Take(Get(scene)->WithRules(*Get(rules)))); });
  });
}

ps_result ps_world_rule_setting(ps_world world, const char* name, double* value) {
  return Run(__func__, [&](Call& call) {
    return call.Out(value, Get(world)->RuleSetting(Text(name, "name")));
  });
}

ps_result ps_verify(ps_text_list paths, ps_rules rules, const ps_verify_options* options,
                    ps_print print, void* user, int32_t* status) {
  return Run(__func__, [&](Call& call) {
    if (print == nullptr || status == nullptr) BadArgument("print or status is null");
    const auto say = [&](const std::string& text, bool is_error) {
      print(user, text.c_str(), is_error);
    };
    return call.Out(status, VerifyInHost(In<std::vector<std::string>>(paths, "paths"),
                                         InSizedOrDefault<HostVerifyOptions>(options),
                                         rules.id != 0 ? *Get(rules) : Rules{}, say));
  });
}

}  // extern "C"
}  // namespace playspace::capi
