// The commands and views of sentries, drones, narrative, actions, ropes and the day.
#include "host.h"

static void ASentry(void) {
  COMMAND(ps_aim_sentry, aim, PS_COMMAND_AIM_SENTRY);
  aim->name = "watcher";
  aim->heading_degrees = 90;
  Do(aim, 0.02);
  OUT(ps_sentry_view, sentry);
  OK(ps_world_sentry(world, "watcher", sentry));
  CHECK(sentry->mode == PS_SENTRY_SEARCHING && At(sentry->base.position, 20, 0, -20));
  CHECK(sentry->sweep_radius == 4 && sentry->eye.position.y > 0 && Near(sentry->gaze.x, 16, 0.1));
  CHECK(sentry->sight_radius == 0.75 && Same(sentry->target, ""));
}

static void ADrone(void) {
  COMMAND(ps_follow_player, follow, PS_COMMAND_FOLLOW_PLAYER);
  follow->drone = "bee";
  follow->follows = false;
  Do(follow, 0.1);
  COMMAND(ps_move_drone, move, PS_COMMAND_MOVE_DRONE);
  move->name = "bee";
  move->position = (ps_vec3){5, 1.6, 5};
  Do(move, 0.1);
  OUT(ps_drone_view, drone);
  OK(ps_world_drone(world, "bee", drone));
  CHECK(drone->mode == PS_DRONE_IDLE && Near(drone->pose.position.x, 5, 0.01));
  CHECK(Near(drone->velocity.x, 0, 0.01) && drone->player == 0);
}

static void Narrative(void) {
  COMMAND(ps_start_sequence, start, PS_COMMAND_START_SEQUENCE);
  start->sequence = "greeting";
  start->line = 1;
  Do(start, 0.5);
  OUT(ps_line_view, line);
  OK(ps_world_line(world, line));
  CHECK(Same(line->sequence, "greeting") && line->line == 1 && line->player == 0);
  CHECK(Same(line->subtitle, "Follow me.") && Same(line->audio, "follow"));
  CHECK(Near(line->seconds, 0.5, 0.03));
  COMMAND(ps_stop_sequence, stop, PS_COMMAND_STOP_SEQUENCE);
  Do(stop, 0.1);
  CHECK(ps_world_line(world, line) == PS_NOTHING);
}

static void Actions(void) {
  COMMAND(ps_set_stat, stat, PS_COMMAND_SET_STAT);
  stat->stat = "hydration";
  stat->value = 10;
  Do(stat, 0.1);
  COMMAND(ps_request_action, request, PS_COMMAND_REQUEST_ACTION);
  request->action = "drink";
  Do(request, 0.5);
  OUT(ps_actions_view, actions);
  OK(ps_world_actions(world, 0, actions));
  CHECK(Same(actions->state, "drinking") && Near(actions->seconds, 0.5, 0.03));
  CHECK(Same(actions->action, "drink") && Same(actions->focus, ""));

  COMMAND(ps_finish_action, finish, PS_COMMAND_FINISH_ACTION);
  Do(finish, 0.1);
  COMMAND(ps_set_action_state, state, PS_COMMAND_SET_ACTION_STATE);
  state->state = "torch_held";
  Do(state, 0.1);
  OK(ps_world_actions(world, 0, actions));
  CHECK(Same(actions->state, "torch_held") && actions->stats.count == 3);
  CHECK(Same(actions->stats.items[0].name, "hydration") &&
        actions->stats.items[0].value == 10 + 25);
}

static void ARope(void) {
  TeleportTo(0, 0, 10.4);
  COMMAND(ps_take_rope, take, PS_COMMAND_TAKE_ROPE);
  take->rope = "rope";
  Do(take, 0.1);
  OUT(ps_rope_view, rope);
  OK(ps_world_rope(world, 0, rope));
  CHECK(rope->mode == PS_ROPE_CLIMB_START && Same(rope->rope, "rope"));
  CHECK(rope->progress > 0 && rope->progress < 1);
}

static void TheDay(void) {
  COMMAND(ps_set_time_of_day, set, PS_COMMAND_SET_TIME_OF_DAY);
  set->hours = 15;
  Do(set, 0.1);
  OUT(ps_day_view, day);
  OK(ps_world_day(world, day));
  CHECK(Near(day->hours, 15, 0.01) && day->sun.x < 0 && day->sun.y > 0);
}

void CheckStory(void) {
  Play(ASentry);
  Play(ADrone);
  Play(Narrative);
  Play(Actions);
  Play(ARope);
  Play(TheDay);
}
