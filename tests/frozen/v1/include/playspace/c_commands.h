// The commands of the C interface. command.h says what each one does.
//
//   ps_teleport teleport;
//   ps_command_init(&teleport, sizeof teleport, PS_COMMAND_TELEPORT);
//   teleport.feet.x = 5;
//   ps_world_submit(world, &teleport);
#pragma once

#include "playspace/c_values.h"

typedef int32_t ps_command_type;
enum {
  PS_COMMAND_ADD_ACTOR = 1,
  PS_COMMAND_MOVE_ACTOR,
  PS_COMMAND_REMOVE_ACTOR,
  PS_COMMAND_SET_SETTING,
  PS_COMMAND_SET_GRAVITY,
  PS_COMMAND_JOIN,
  PS_COMMAND_LEAVE,
  PS_COMMAND_POSSESS,
  PS_COMMAND_TELEPORT,
  PS_COMMAND_IMPULSE,
  PS_COMMAND_SET_SPEED_SCALE,
  PS_COMMAND_ALLOW_LOCOMOTION,
  PS_COMMAND_SIT,
  PS_COMMAND_LEAVE_SEAT,
  PS_COMMAND_MENU_CHOICE,
  PS_COMMAND_SEEK_MOVERS,
  PS_COMMAND_PUT_ITEM,
  PS_COMMAND_REMOVE_ITEM,
  PS_COMMAND_GIVE_ITEM,
  PS_COMMAND_REQUEST_ITEM,
  PS_COMMAND_SET_FLAG,
  PS_COMMAND_ADD_TARGET,
  PS_COMMAND_REMOVE_TARGET,
  PS_COMMAND_SET_STATUS,
  PS_COMMAND_SET_REMOTE,
  PS_COMMAND_CALL_FUNCTION,
  PS_COMMAND_ANSWER_CALL,
  PS_COMMAND_HURT,
  PS_COMMAND_AIM_SENTRY,
  PS_COMMAND_FOLLOW_PLAYER,
  PS_COMMAND_MOVE_DRONE,
  PS_COMMAND_START_SEQUENCE,
  PS_COMMAND_STOP_SEQUENCE,
  PS_COMMAND_TAKE_ROPE,
  PS_COMMAND_REQUEST_ACTION,
  PS_COMMAND_FINISH_ACTION,
  PS_COMMAND_SET_ACTION_STATE,
  PS_COMMAND_SET_STAT,
  PS_COMMAND_SET_TIME_OF_DAY
};

typedef int32_t ps_shape_kind;
enum { PS_SHAPE_BOX, PS_SHAPE_RAMP, PS_SHAPE_MESH };

typedef struct ps_shape {
  ps_shape_kind kind;
  ps_vec3 extent;  // Shape::size.
  ps_vec3_list vertices;
  ps_index_list indices;
} ps_shape;

typedef struct ps_add_actor {
  uint32_t size;
  ps_command_type type;
  const char* name;
  ps_shape shape;
  ps_transform pose;
  const char* tag;
  uint32_t layers;
  bool climbable;
} ps_add_actor;

typedef struct ps_move_actor {
  uint32_t size;
  ps_command_type type;
  const char* name;
  ps_transform pose;
} ps_move_actor;

typedef struct ps_remove_actor {
  uint32_t size;
  ps_command_type type;
  const char* name;
} ps_remove_actor;

typedef struct ps_set_setting {
  uint32_t size;
  ps_command_type type;
  const char* path;
  double value;
} ps_set_setting;

typedef struct ps_set_gravity {
  uint32_t size;
  ps_command_type type;
  ps_vec3 gravity;
} ps_set_gravity;

typedef struct ps_seek_movers {
  uint32_t size;
  ps_command_type type;
  double seconds;
  const char* actor;
} ps_seek_movers;

typedef struct ps_join {
  uint32_t size;
  ps_command_type type;
  int32_t player;
  ps_optional_profile profile;
  const char* spawn;
} ps_join;

typedef struct ps_leave {
  uint32_t size;
  ps_command_type type;
  int32_t player;
} ps_leave;

typedef struct ps_possess {
  uint32_t size;
  ps_command_type type;
  int32_t player;
  const char* pawn;
} ps_possess;

typedef struct ps_teleport {
  uint32_t size;
  ps_command_type type;
  int32_t player;
  ps_vec3 feet;
  ps_optional_double heading_degrees;
  ps_vec3 velocity;
  ps_vec3 lean;
  ps_vec3 up;
} ps_teleport;

typedef struct ps_impulse {
  uint32_t size;
  ps_command_type type;
  int32_t player;
  ps_vec3 velocity;
} ps_impulse;

typedef struct ps_set_speed_scale {
  uint32_t size;
  ps_command_type type;
  int32_t player;
  double scale;
} ps_set_speed_scale;

typedef int32_t ps_locomotion;
enum {
  PS_LOCOMOTION_WALK,
  PS_LOCOMOTION_TURN,
  PS_LOCOMOTION_JUMP,
  PS_LOCOMOTION_TELEPORT,
  PS_LOCOMOTION_CLIMB,
  PS_LOCOMOTION_THRUST
};

typedef struct ps_allow_locomotion {
  uint32_t size;
  ps_command_type type;
  int32_t player;
  ps_locomotion kind;
  bool allowed;
} ps_allow_locomotion;

typedef struct ps_sit {
  uint32_t size;
  ps_command_type type;
  int32_t player;
  const char* seat;
} ps_sit;

typedef struct ps_leave_seat {
  uint32_t size;
  ps_command_type type;
  int32_t player;
} ps_leave_seat;

typedef int32_t ps_menu_key;
enum {
  PS_MENU_CALIBRATE,
  PS_MENU_RECENTER,
  PS_MENU_SEATED,
  PS_MENU_HEIGHT_OFFSET,
  PS_MENU_LEFT_HANDED,
  PS_MENU_SMOOTH_TURN,
  PS_MENU_HAND_DIRECTED,
  PS_MENU_SPEED
};

typedef struct ps_menu_choice {
  uint32_t size;
  ps_command_type type;
  int32_t player;
  ps_menu_key key;
  double value;
} ps_menu_choice;

typedef struct ps_component_setting {
  const char* name;
  const char* logic;
  ps_vec3 values;
} ps_component_setting;

typedef struct ps_component_setting_list {
  const ps_component_setting* items;
  uint32_t count;
} ps_component_setting_list;

typedef struct ps_put_item {
  uint32_t size;
  ps_command_type type;
  const char* name;
  const char* kind;
  ps_transform pose;
  ps_vec3 velocity;
  ps_vec3 spin;
  ps_component_setting_list components;
  const char* attached_to;
  const char* point;
  ps_vec3 crush;
  bool crushed;
} ps_put_item;

typedef struct ps_remove_item {
  uint32_t size;
  ps_command_type type;
  const char* name;
} ps_remove_item;

typedef struct ps_give_item {
  uint32_t size;
  ps_command_type type;
  int32_t player;
  ps_side hand;
  const char* item;
  const char* component;
  bool sticky;
} ps_give_item;

typedef struct ps_request_item {
  uint32_t size;
  ps_command_type type;
  const char* item;
  const char* component;
  int32_t by_player;
  ps_side hand;
} ps_request_item;

typedef struct ps_set_flag {
  uint32_t size;
  ps_command_type type;
  const char* name;
  bool on;
} ps_set_flag;

typedef struct ps_function_default {
  const char* name;
  ps_function_status status;
} ps_function_default;

typedef struct ps_function_default_list {
  const ps_function_default* items;
  uint32_t count;
} ps_function_default_list;

typedef struct ps_add_target {
  uint32_t size;
  ps_command_type type;
  const char* name;
  const char* nickname;
  ps_function_default_list functions;
  bool asks;
} ps_add_target;

typedef struct ps_remove_target {
  uint32_t size;
  ps_command_type type;
  const char* name;
} ps_remove_target;

typedef struct ps_optional_wish {
  bool present;
  ps_wish value;
} ps_optional_wish;

typedef struct ps_set_status {
  uint32_t size;
  ps_command_type type;
  const char* target;
  const char* function;
  ps_optional_wish on;
  ps_optional_wish available;
} ps_set_status;

typedef struct ps_set_remote {
  uint32_t size;
  ps_command_type type;
  const char* name;
  ps_link link;
} ps_set_remote;

typedef struct ps_call_function {
  uint32_t size;
  ps_command_type type;
  const char* remote;
  int32_t function_id;
  ps_wish wish;
  int32_t by_player;
} ps_call_function;

typedef struct ps_answer_call {
  uint32_t size;
  ps_command_type type;
  int32_t id;
  bool accept;
  const char* reason;
} ps_answer_call;

typedef struct ps_hurt {
  uint32_t size;
  ps_command_type type;
  int32_t player;
  double damage;
} ps_hurt;

typedef struct ps_aim_sentry {
  uint32_t size;
  ps_command_type type;
  const char* name;
  double heading_degrees;
} ps_aim_sentry;

typedef struct ps_follow_player {
  uint32_t size;
  ps_command_type type;
  const char* drone;
  int32_t player;
  bool follows;
} ps_follow_player;

typedef struct ps_move_drone {
  uint32_t size;
  ps_command_type type;
  const char* name;
  ps_vec3 position;
} ps_move_drone;

typedef struct ps_start_sequence {
  uint32_t size;
  ps_command_type type;
  int32_t player;
  const char* sequence;
  int32_t line;
} ps_start_sequence;

typedef struct ps_stop_sequence {
  uint32_t size;
  ps_command_type type;
} ps_stop_sequence;

typedef struct ps_take_rope {
  uint32_t size;
  ps_command_type type;
  int32_t player;
  const char* rope;
} ps_take_rope;

typedef struct ps_request_action {
  uint32_t size;
  ps_command_type type;
  int32_t player;
  const char* action;
} ps_request_action;

typedef struct ps_finish_action {
  uint32_t size;
  ps_command_type type;
  int32_t player;
  bool played;
} ps_finish_action;

typedef struct ps_set_action_state {
  uint32_t size;
  ps_command_type type;
  int32_t player;
  const char* state;
  const char* action;
} ps_set_action_state;

typedef struct ps_set_stat {
  uint32_t size;
  ps_command_type type;
  int32_t player;
  const char* stat;
  double value;
} ps_set_stat;

typedef struct ps_set_time_of_day {
  uint32_t size;
  ps_command_type type;
  double hours;
} ps_set_time_of_day;
