// The rules of docs/c.md: results, handles, sizes, arrays and defaults.
#include "host.h"

static void Failures(void) {
  ps_scene scene;
  double seconds = 0;
  ps_day_view day = {0};
  CHECK(ps_scene_load("missing.txtpb", NULL, &scene) == PS_ERROR_REFUSED);
  CHECK(strstr(ps_last_error(), "missing.txtpb") != NULL);
  CHECK(ps_world_time((ps_world){0}, &seconds) == PS_ERROR_HANDLE);
  CHECK(ps_world_time(world, NULL) == PS_ERROR_ARGUMENT);
  CHECK(ps_world_day(world, &day) == PS_ERROR_ARGUMENT);
  OUT(ps_item_view, item);
  CHECK(ps_world_item(world, "missing", item) == PS_NOTHING);
}

static void ShorterStructs(void) {
  ps_player_view* player = GuardedSized(offsetof(ps_player_view, rig), 1);
  OK(ps_world_player(world, 0, player));
  CHECK(player->size == offsetof(ps_player_view, rig) && player->grounded);

  // Without a `scale` it has its default. Read from the guard bytes it would be refused.
  Do(GuardedCommand(offsetof(ps_set_speed_scale, scale), PS_COMMAND_SET_SPEED_SCALE), 0.1);
}

static void AnArrayWithTooLittleRoom(void) {
  SIZED_ARRAY(ps_menu_item, items, 2);
  uint32_t count = 0;
  OK(ps_world_menu(world, 0, items, 2, &count));
  CHECK(count >= 8 && items[1].key == PS_MENU_RECENTER);
}

static void Defaults(void) {
  COMMAND(ps_add_actor, actor, PS_COMMAND_ADD_ACTOR);
  CHECK(actor->size == sizeof *actor && actor->type == PS_COMMAND_ADD_ACTOR);
  CHECK(At(actor->shape.extent, 1, 1, 1) && actor->pose.rotation.w == 1 && actor->layers == 1);
  COMMAND(ps_request_item, request, PS_COMMAND_REQUEST_ITEM);
  CHECK(request->by_player == -1 && request->hand == PS_SIDE_RIGHT);
  OUT(ps_probe, probe);
  OK(ps_probe_init(probe));
  CHECK(probe->kind == PS_PROBE_RAY && probe->layers == UINT32_MAX && probe->items);
}

void CheckRules(void) {
  Play(Failures);
  Play(ShorterStructs);
  Play(AnArrayWithTooLittleRoom);
  Play(Defaults);
}
