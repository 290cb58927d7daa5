// The commands and views of players.
#include "host.h"

static void Standing(void) {
  const ps_player_view* player = Player();
  CHECK(player->player == 0 && Same(player->pawn, "player0"));
  CHECK(player->mode == PS_MODE_WALKING && player->grounded);
  CHECK(At(player->rig.position, 0, 0, 0) && At(player->feet, 0, 0, 0) && At(player->up, 0, 1, 0));
  CHECK(Near(player->height, 1.8, 0.15) && At(player->head.position, 0, 1.7, 0));
  CHECK(At(player->head_velocity.linear, 0, 0, 0) && player->fade == 0);
  const ps_hand_view* hand = &player->hands[PS_SIDE_RIGHT];
  CHECK(hand->tracked && At(hand->ghost.position, 0.2, 1.3, -0.3));
  CHECK(Near(player->skeleton.neck.position.y, 1.5, 0.2) && !player->teleport.present);
  CHECK(player->calibration == PS_CALIBRATION_NONE && player->health == 100);
  CHECK(player->profile.present && player->profile.value.eye_height == 1.7);

  frame.hands[PS_SIDE_RIGHT].grip = frame.hands[PS_SIDE_RIGHT].trigger = 1;
  Run(0.5);
  hand = &Player()->hands[PS_SIDE_RIGHT];
  CHECK(At(hand->solid.position, 0.2, 1.3, -0.3) && hand->curls[4] > 0.9);
  frame.hands[PS_SIDE_RIGHT].buttons = PS_BUTTON_PRIMARY;
  Run(0.1);
  CHECK(Raised(PS_EVENT_JUMPED)->value > 0 && Player()->mode == PS_MODE_FALLING);
}

static void JoiningAndLeaving(void) {
  COMMAND(ps_join, join, PS_COMMAND_JOIN);
  join->player = 1;
  join->profile = Player()->profile;
  join->spawn = "side";
  Do(join, 0.1);
  CHECK(Raised(PS_EVENT_SPAWNED)->player == 1 && At(Raised(PS_EVENT_SPAWNED)->position, -4, 0, 2));
  PLAIN_OUT(ps_int_list, players);
  OK(ps_world_players(world, players));
  CHECK(players->count == 2 && players->items[1] == 1);

  COMMAND(ps_leave, leave, PS_COMMAND_LEAVE);
  leave->player = 1;
  Do(leave, 0.1);
  CHECK(Raised(PS_EVENT_PLAYER_LEFT)->player == 1);
  COMMAND(ps_possess, possess, PS_COMMAND_POSSESS);
  possess->pawn = "spare";
  Do(possess, 0.1);
  CHECK(Same(Player()->pawn, "spare"));
}

static void Sitting(void) {
  COMMAND(ps_sit, sit, PS_COMMAND_SIT);
  sit->seat = "bench";
  Do(sit, 1);
  CHECK(Player()->mode == PS_MODE_SEATED);
  COMMAND(ps_leave_seat, leave, PS_COMMAND_LEAVE_SEAT);
  Do(leave, 1);
  CHECK(Player()->mode == PS_MODE_WALKING);
}

static void Moving(void) {
  COMMAND(ps_teleport, teleport, PS_COMMAND_TELEPORT);
  teleport->feet = (ps_vec3){-10, 0, 5};
  teleport->heading_degrees = (ps_optional_double){true, 90};
  Do(teleport, 0.1);
  OUT(ps_player_view, drawn);
  OK(ps_world_player_at(world, 0, frame.time_ns, drawn));
  CHECK(At(drawn->feet, -10, 0, 5));

  COMMAND(ps_set_setting, setting, PS_COMMAND_SET_SETTING);
  setting->path = "pawn.walk_speed";
  setting->value = 3;
  Do(setting, 0.1);
  COMMAND(ps_set_speed_scale, scale, PS_COMMAND_SET_SPEED_SCALE);
  scale->scale = 0.5;
  frame.hands[PS_SIDE_LEFT].stick_y = 1;
  Do(scale, 1);
  CHECK(At(Player()->body_velocity.linear, -1.5, 0, 0));
  COMMAND(ps_allow_locomotion, allow, PS_COMMAND_ALLOW_LOCOMOTION);
  allow->kind = PS_LOCOMOTION_WALK;
  allow->allowed = false;
  Do(allow, 1);
  CHECK(At(Player()->body_velocity.linear, 0, 0, 0));

  COMMAND(ps_set_gravity, gravity, PS_COMMAND_SET_GRAVITY);
  gravity->gravity = (ps_vec3){0, -1, 0};
  Do(gravity, 0.1);
  COMMAND(ps_impulse, impulse, PS_COMMAND_IMPULSE);
  impulse->velocity.y = 3;
  Do(impulse, 1);
  CHECK(Near(Player()->body_velocity.linear.y, 2, 0.05));
}

static void MenuAndHealth(void) {
  COMMAND(ps_menu_choice, choice, PS_COMMAND_MENU_CHOICE);
  choice->key = PS_MENU_SPEED;
  choice->value = 1.5;
  Do(choice, 0.1);
  SIZED_ARRAY(ps_menu_item, items, 8);
  uint32_t count = 0;
  OK(ps_world_menu(world, 0, items, 8, &count));
  CHECK(items[7].key == PS_MENU_SPEED && items[7].kind == PS_MENU_ITEM_SLIDER);
  CHECK(Same(items[7].label, "Speed") && items[7].value == 1.5);
  CHECK(items[7].min == 0.25 && items[7].max == 2);

  COMMAND(ps_hurt, hurt, PS_COMMAND_HURT);
  hurt->damage = 30;
  Do(hurt, 0.1);
  const ps_event* event = Raised(PS_EVENT_HURT);
  CHECK(event->tick > 0 && Near(event->time, (double)event->tick / 90, 1e-9));
  CHECK(event->player == 0 && event->hand == -1 && event->value == 30 && Player()->health == 70);
}

void CheckPlayers(void) {
  Play(Standing);
  Play(JoiningAndLeaving);
  Play(Sitting);
  Play(Moving);
  Play(MenuAndHealth);
}
