// What a C host reads from a world. The C++ header named above each group explains its fields.
#pragma once

#include "playspace/c_commands.h"

// As in event.h.

typedef int32_t ps_event_type;
enum {
  PS_EVENT_INPUT_GAP,
  PS_EVENT_INPUT_DROPPED,
  PS_EVENT_TRACKING_LOST,
  PS_EVENT_TRACKING_FOUND,
  PS_EVENT_COMMAND_REFUSED,
  PS_EVENT_ACTOR_ADDED,
  PS_EVENT_ACTOR_REMOVED,
  PS_EVENT_PLAYER_JOINED,
  PS_EVENT_PLAYER_LEFT,
  PS_EVENT_PLAYER_POSSESSED,
  PS_EVENT_CALIBRATION_STEP,
  PS_EVENT_CALIBRATED,
  PS_EVENT_MENU_CHANGED,
  PS_EVENT_RECENTERED,
  PS_EVENT_SPAWNED,
  PS_EVENT_RESPAWNED,
  PS_EVENT_MODE_CHANGED,
  PS_EVENT_TURNED,
  PS_EVENT_JUMPED,
  PS_EVENT_LANDED,
  PS_EVENT_FOOTSTEP,
  PS_EVENT_CONTACT,
  PS_EVENT_OVERLAPPED,
  PS_EVENT_SQUEEZED,
  PS_EVENT_FREED,
  PS_EVENT_PUSHED_BACK,
  PS_EVENT_CROUCHED,
  PS_EVENT_UNCROUCHED,
  PS_EVENT_EDGE_GUARDED,
  PS_EVENT_TELEPORTED,
  PS_EVENT_TELEPORT_REFUSED,
  PS_EVENT_BOUNCED,
  PS_EVENT_SAT,
  PS_EVENT_STOOD,
  PS_EVENT_VAULTED,
  PS_EVENT_HAND_CONTACT,
  PS_EVENT_HAND_RETURNED,
  PS_EVENT_HAND_GRIPPED,
  PS_EVENT_HAND_RELEASED,
  PS_EVENT_HAPTIC,
  PS_EVENT_EVENTS_DROPPED,
  PS_EVENT_KNOCKED,
  PS_EVENT_ITEM_ADDED,
  PS_EVENT_ITEM_REMOVED,
  PS_EVENT_ITEM_LOST,
  PS_EVENT_ITEM_PICKED_UP,
  PS_EVENT_ITEM_DROPPED,
  PS_EVENT_ITEM_MANIPULATED,
  PS_EVENT_ITEM_RELEASED,
  PS_EVENT_ITEM_STUCK,
  PS_EVENT_ITEM_ATTACHED,
  PS_EVENT_ITEM_DETACHED,
  PS_EVENT_ITEM_ACTIVATED,
  PS_EVENT_ITEM_TRIGGERED,
  PS_EVENT_ITEM_ACTION,
  PS_EVENT_ITEM_LOGIC_CHANGED,
  PS_EVENT_ITEM_DETENT,
  PS_EVENT_ITEM_REFUSED,
  PS_EVENT_BUTTON_PRESSED,
  PS_EVENT_BUTTON_RELEASED,
  PS_EVENT_ROUTER_CONNECTED,
  PS_EVENT_ROUTER_STATUS,
  PS_EVENT_ROUTER_ASKED,
  PS_EVENT_ROUTER_DELIVERED,
  PS_EVENT_ROUTER_REFUSED,
  PS_EVENT_STACK_SNAPPED,
  PS_EVENT_STACK_REFUSED,
  PS_EVENT_STACK_LOAD_CHANGED,
  PS_EVENT_STACK_CRUSHED,
  PS_EVENT_HURT,
  PS_EVENT_DIED,
  PS_EVENT_SENTRY_ARMING,
  PS_EVENT_SENTRY_ATTACKING,
  PS_EVENT_SENTRY_HIT,
  PS_EVENT_SENTRY_SEARCHING,
  PS_EVENT_DRONE_BLOCKED,
  PS_EVENT_DRONE_LOST,
  PS_EVENT_DRONE_RETURNED,
  PS_EVENT_NARRATIVE_STARTED,
  PS_EVENT_NARRATIVE_LINE,
  PS_EVENT_NARRATIVE_AUDIO,
  PS_EVENT_NARRATIVE_EVENT,
  PS_EVENT_NARRATIVE_ENDED,
  PS_EVENT_NARRATIVE_REFUSED,
  PS_EVENT_ROPE_CHANGED,
  PS_EVENT_ACTION_STARTED,
  PS_EVENT_ACTION_FINISHED,
  PS_EVENT_ACTION_CANCELLED,
  PS_EVENT_ACTION_REFUSED,
  PS_EVENT_ACTION_STATE,
  PS_EVENT_DAWN,
  PS_EVENT_DUSK
};

typedef struct ps_event {
  uint32_t size;
  int64_t tick;
  double time;
  ps_event_type type;
  int32_t player;
  int32_t hand;
  ps_vec3 position;
  double value;
  const char* actor;
  const char* tag;
  const char* detail;
} ps_event;

// As in player.h.

typedef int32_t ps_mode;
enum {
  PS_MODE_WAITING,
  PS_MODE_WALKING,
  PS_MODE_FALLING,
  PS_MODE_FLOATING,
  PS_MODE_CLIMBING,
  PS_MODE_VAULTING,
  PS_MODE_SEATED,
  PS_MODE_ROPED
};

typedef struct ps_velocity {
  ps_vec3 linear;
  ps_vec3 angular;
} ps_velocity;

typedef int32_t ps_hand_pose;
enum { PS_HAND_OPEN, PS_HAND_FIST, PS_HAND_POINT, PS_HAND_THUMBS_UP, PS_HAND_HOLDING };

typedef struct ps_hand_view {
  bool tracked;
  ps_transform ghost;
  ps_transform solid;
  ps_velocity velocity;
  ps_hand_pose pose;
  double curls[5];
} ps_hand_view;

typedef struct ps_skeleton {
  ps_transform neck;
  ps_transform torso;
  ps_transform hips;
  ps_transform feet[2];
} ps_skeleton;

typedef struct ps_teleport_aim {
  ps_vec3_list arc;
  bool valid;
  ps_vec3 landing;
  ps_vec3 facing;
} ps_teleport_aim;

typedef struct ps_optional_teleport_aim {
  bool present;
  ps_teleport_aim value;
} ps_optional_teleport_aim;

typedef int32_t ps_calibration_step;
enum { PS_CALIBRATION_NONE, PS_CALIBRATION_HOLD_STILL, PS_CALIBRATION_TOUCH_FLOOR };

typedef struct ps_player_view {
  uint32_t size;
  int32_t player;
  const char* pawn;
  ps_mode mode;
  bool grounded;
  ps_transform rig;
  ps_vec3 feet;
  ps_vec3 up;
  double height;
  ps_velocity body_velocity;
  ps_transform head;
  ps_velocity head_velocity;
  double fade;
  ps_hand_view hands[2];
  ps_skeleton skeleton;
  ps_optional_teleport_aim teleport;
  ps_calibration_step calibration;
  ps_optional_profile profile;
  double health;
} ps_player_view;

typedef int32_t ps_menu_item_kind;
enum { PS_MENU_ITEM_ACTION, PS_MENU_ITEM_SWITCH, PS_MENU_ITEM_SLIDER };

typedef struct ps_menu_item {
  uint32_t size;
  ps_menu_key key;
  ps_menu_item_kind kind;
  const char* label;
  double value;
  double min;
  double max;
} ps_menu_item;

// As in item.h.

typedef int32_t ps_component_state;
enum { PS_COMPONENT_RESTING, PS_COMPONENT_ATTACHED, PS_COMPONENT_HELD, PS_COMPONENT_MANIPULATED };

typedef struct ps_component_view {
  const char* name;
  const char* logic;
  ps_component_state state;
  ps_transform pose;
  double value;
  ps_vec3 values;
  int32_t player;
  int32_t hand;
} ps_component_view;

typedef struct ps_component_view_list {
  const ps_component_view* items;
  uint32_t count;
} ps_component_view_list;

typedef struct ps_item_view {
  uint32_t size;
  const char* name;
  const char* kind;
  ps_transform pose;
  ps_velocity velocity;
  bool asleep;
  const char* parent;
  ps_component_view_list components;
} ps_item_view;

typedef struct ps_grab_view {
  uint32_t size;
  const char* item;
  const char* component;
} ps_grab_view;

// As in stack.h.

typedef struct ps_support_view {
  const char* item;
  double share;
} ps_support_view;

typedef struct ps_support_view_list {
  const ps_support_view* items;
  uint32_t count;
} ps_support_view_list;

typedef struct ps_box_view {
  uint32_t size;
  ps_support_view_list rests_on;
  double load;
  ps_vec3 crush;
  bool crushed;
} ps_box_view;

typedef struct ps_crush_mesh {
  uint32_t size;
  ps_vec3f_list vertices;
  ps_vec3f_list normals;
  ps_index_list indices;
  uint64_t revision;
} ps_crush_mesh;

typedef struct ps_snap_preview {
  uint32_t size;
  ps_transform pose;
  const char* onto;
} ps_snap_preview;

typedef struct ps_stack_summary {
  uint32_t size;
  int32_t boxes;
  double height;
  double mass;
  ps_vec3 centre_of_mass;
  ps_text_list crushed;
} ps_stack_summary;

// As in router.h.

typedef struct ps_function_view {
  uint32_t size;
  int32_t id;
  int32_t target_id;
  ps_function_status status;
} ps_function_view;

typedef struct ps_optional_function_status {
  bool present;
  ps_function_status value;
} ps_optional_function_status;

typedef struct ps_remote_view {
  uint32_t size;
  int32_t id;
  int32_t function_id;
  ps_optional_function_status status;
  const char* refusal;
  ps_transform pose;
  double depth;
  bool down;
} ps_remote_view;

// As in agents.h.

typedef int32_t ps_sentry_mode;
enum { PS_SENTRY_SEARCHING, PS_SENTRY_ARMING, PS_SENTRY_ATTACKING };

typedef struct ps_sentry_view {
  uint32_t size;
  ps_sentry_mode mode;
  ps_transform base;
  double sweep_radius;
  ps_transform eye;
  ps_vec3 gaze;
  double sight_radius;
  const char* target;
} ps_sentry_view;

typedef int32_t ps_drone_mode;
enum { PS_DRONE_IDLE, PS_DRONE_FOLLOWING, PS_DRONE_BLOCKED, PS_DRONE_DETOURING };

typedef struct ps_drone_view {
  uint32_t size;
  ps_drone_mode mode;
  ps_transform pose;
  ps_vec3 velocity;
  int32_t player;
} ps_drone_view;

// As in story.h.

typedef struct ps_line_view {
  uint32_t size;
  const char* sequence;
  int32_t line;
  int32_t player;
  const char* subtitle;
  const char* audio;
  double seconds;
} ps_line_view;

typedef int32_t ps_rope_mode;
enum {
  PS_ROPE_NONE,
  PS_ROPE_CLIMB_START,
  PS_ROPE_IDLE_LEFT,
  PS_ROPE_IDLE_RIGHT,
  PS_ROPE_LEFT_SWING_UP,
  PS_ROPE_RIGHT_SWING_UP,
  PS_ROPE_LEFT_SWING_DOWN,
  PS_ROPE_RIGHT_SWING_DOWN
};

typedef struct ps_rope_view {
  uint32_t size;
  ps_rope_mode mode;
  const char* rope;
  double progress;
} ps_rope_view;

typedef struct ps_stat_view {
  const char* name;
  double value;
} ps_stat_view;

typedef struct ps_stat_view_list {
  const ps_stat_view* items;
  uint32_t count;
} ps_stat_view_list;

typedef struct ps_actions_view {
  uint32_t size;
  const char* state;
  double seconds;
  const char* action;
  const char* focus;
  ps_stat_view_list stats;
} ps_actions_view;

typedef struct ps_day_view {
  uint32_t size;
  double hours;
  ps_vec3 sun;
} ps_day_view;

// As in drawing.h.

typedef int32_t ps_debug_shape_kind;
enum {
  PS_DEBUG_SPHERE,
  PS_DEBUG_BOX,
  PS_DEBUG_CAPSULE,
  PS_DEBUG_CYLINDER,
  PS_DEBUG_LINE,
  PS_DEBUG_MESH
};

typedef struct ps_debug_shape {
  uint32_t size;
  ps_debug_shape_kind kind;
  const char* label;
  uint32_t color;
  ps_transform pose;
  ps_vec3 extent;     // DebugShape::size.
  ps_triangles mesh;  // It keeps its address for as long as it is in the world.
} ps_debug_shape;

typedef int32_t ps_drawn;
enum { PS_DRAWN_ALL, PS_DRAWN_FIXED, PS_DRAWN_MOVING };

// As in cost.h and world.h.

typedef struct ps_system_cost {
  uint32_t size;
  const char* system;
  int64_t last_ns;
  int64_t mean_ns;
  int64_t worst_ns;
} ps_system_cost;

typedef struct ps_field_difference {
  uint32_t size;
  const char* field;
  const char* first;
  const char* second;
} ps_field_difference;
