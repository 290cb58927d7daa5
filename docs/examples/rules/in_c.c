// Rules in C, as a library for `playspace --rules`: a jump pad that throws whoever is in the volume
// named "pad" up into the air.
#include <playspace/c.h>

static const char* Launch(void* user, ps_world world) {
  (void)user;
  ps_volume_view pad = {.size = sizeof pad};
  ps_set_velocity launch = {.size = sizeof launch, .type = PS_COMMAND_SET_VELOCITY};
  if (ps_world_rule_setting(world, "pad.speed", &launch.velocity.y) < 0) return ps_last_error();
  if (ps_world_volume(world, "pad", &pad) != PS_OK) return "the scene has no volume named pad";
  for (uint32_t i = 0; i < pad.players.count; ++i) {
    launch.player = pad.players.items[i];
    if (ps_world_submit(world, &launch) < 0) return ps_last_error();
  }
  return 0;
}

ps_result playspace_rules(ps_rules* rules) {
  const ps_rule_setting speed = {.name = "pad.speed", .value = 6, .min = 0, .max = 50};
  return ps_rules_create(Launch, 0, 0, (ps_rule_setting_list){&speed, 1}, rules);
}
