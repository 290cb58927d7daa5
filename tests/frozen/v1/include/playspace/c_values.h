// The plain values of the C interface. Start reading at c.h.
#pragma once

#include <stdbool.h>  // NOLINT(modernize-deprecated-headers)
#include <stdint.h>   // NOLINT(modernize-deprecated-headers)

// Metres, right-handed, +Y up, -Z forward.
typedef struct ps_vec3 {
  double x, y, z;
} ps_vec3;

typedef struct ps_quat {
  double x, y, z, w;
} ps_quat;

typedef struct ps_transform {
  ps_vec3 position;
  ps_quat rotation;
} ps_transform;

typedef struct ps_vec3f {
  float x, y, z;
} ps_vec3f;

typedef struct ps_quatf {
  float x, y, z, w;
} ps_quatf;

typedef struct ps_vec3_list {
  const ps_vec3* items;
  uint32_t count;
} ps_vec3_list;

typedef struct ps_vec3f_list {
  const ps_vec3f* items;
  uint32_t count;
} ps_vec3f_list;

typedef struct ps_index_list {
  const uint32_t* items;
  uint32_t count;
} ps_index_list;

typedef struct ps_int_list {
  const int32_t* items;
  uint32_t count;
} ps_int_list;

typedef struct ps_text_list {
  const char* const* items;
  uint32_t count;
} ps_text_list;

typedef struct ps_optional_double {
  bool present;
  double value;
} ps_optional_double;

typedef struct ps_optional_vec3 {
  bool present;
  ps_vec3 value;
} ps_optional_vec3;

typedef struct ps_triangles {
  ps_vec3_list vertices;
  ps_index_list indices;  // Three to a triangle.
} ps_triangles;

// As in axes.h.

typedef int32_t ps_engine;
enum { PS_ENGINE_UNITY, PS_ENGINE_UNREAL, PS_ENGINE_GODOT };

typedef int32_t ps_quantity;
enum { PS_QUANTITY_LENGTH, PS_QUANTITY_DIRECTION, PS_QUANTITY_SPIN, PS_QUANTITY_SIZE };

// As in profile.h.

typedef int32_t ps_tracking_space;
enum { PS_SPACE_FLOOR_LEVEL, PS_SPACE_EYE_LEVEL };

typedef int32_t ps_turn_style;
enum { PS_TURN_SCENE_DEFAULT, PS_TURN_SNAP, PS_TURN_SMOOTH };

typedef int32_t ps_move_direction;
enum { PS_DIRECTION_SCENE_DEFAULT, PS_DIRECTION_HEAD, PS_DIRECTION_HAND };

typedef struct ps_preferences {
  bool seated;
  double height_offset;
  bool left_handed;
  ps_turn_style turn;
  ps_move_direction direction;
  double speed;
} ps_preferences;

typedef struct ps_profile {
  ps_tracking_space space;
  double floor_height;
  double eye_height;
  double seated_eye_height;
  bool assumed;
  ps_preferences preferences;
} ps_profile;

typedef struct ps_optional_profile {
  bool present;
  ps_profile value;
} ps_optional_profile;

// As in frame.h.

typedef int32_t ps_side;
enum { PS_SIDE_LEFT, PS_SIDE_RIGHT };

typedef int32_t ps_tracking;
enum { PS_TRACKING_LOST, PS_TRACKING_INFERRED, PS_TRACKING_TRACKED };

typedef uint32_t ps_buttons;
enum {
  PS_BUTTON_PRIMARY = 1 << 0,
  PS_BUTTON_SECONDARY = 1 << 1,
  PS_BUTTON_STICK_CLICK = 1 << 2,
  PS_BUTTON_MENU = 1 << 3,
  PS_BUTTON_PRIMARY_TOUCH = 1 << 4,
  PS_BUTTON_SECONDARY_TOUCH = 1 << 5,
  PS_BUTTON_STICK_TOUCH = 1 << 6,
  PS_BUTTON_TRIGGER_TOUCH = 1 << 7,
  PS_BUTTON_THUMBREST_TOUCH = 1 << 8
};

typedef struct ps_device_pose {
  ps_tracking tracking;
  ps_vec3f position;
  ps_quatf orientation;
  bool has_linear_velocity;
  bool has_angular_velocity;
  ps_vec3f linear_velocity;
  ps_vec3f angular_velocity;
} ps_device_pose;

typedef struct ps_controller {
  ps_device_pose pose;
  ps_device_pose aim;
  float grip;
  float trigger;
  float stick_x;
  float stick_y;
  ps_buttons buttons;
} ps_controller;

typedef struct ps_space_change {
  bool announced;
  int64_t time_ns;
  bool has_pose;
  ps_vec3f position;
  ps_quatf orientation;
} ps_space_change;

// Left at zero, every device is lost and every control is at rest.
typedef struct ps_frame {
  uint32_t size;
  int64_t time_ns;
  int32_t player;
  ps_device_pose head;
  ps_controller hands[2];
  ps_space_change space_change;
} ps_frame;

// As in scene.h.

typedef struct ps_scene_options {
  uint32_t size;
  ps_optional_vec3 spawn;
  ps_text_list settings;  // Each is PATH=VALUE.
} ps_scene_options;

typedef struct ps_named_mesh {
  const char* name;
  ps_triangles triangles;
} ps_named_mesh;

typedef struct ps_named_mesh_list {
  const ps_named_mesh* items;
  uint32_t count;
} ps_named_mesh_list;

// As in recording.h.

typedef struct ps_recording_header {
  uint32_t size;
  const char* device;
  const char* source;
  ps_optional_profile profile;
} ps_recording_header;

// As in cast.h.

typedef int32_t ps_probe_kind;
enum { PS_PROBE_RAY, PS_PROBE_SPHERE, PS_PROBE_CAPSULE, PS_PROBE_BOX };

// Start from ps_probe_init, which meets everything.
typedef struct ps_probe {
  uint32_t size;
  ps_probe_kind kind;
  ps_vec3 extent;  // Probe::size.
  ps_transform from;
  ps_vec3 move;
  uint32_t layers;
  bool items;
  const char* ignore;
} ps_probe;

typedef struct ps_probe_hit {
  uint32_t size;
  double distance;
  ps_vec3 point;
  ps_vec3 normal;
  const char* actor;
  const char* tag;
  const char* item;
  const char* component;
} ps_probe_hit;

// As in router.h.

typedef struct ps_function_status {
  bool on;
  bool available;
} ps_function_status;

typedef int32_t ps_wish;
enum { PS_WISH_ON, PS_WISH_OFF, PS_WISH_FLIP };

typedef int32_t ps_link_by;
enum {
  PS_LINK_BY_OWN_ACTOR,
  PS_LINK_BY_PAWN,
  PS_LINK_BY_ACTOR_NAME,
  PS_LINK_BY_FUNCTION_NAME,
  PS_LINK_BY_NICKNAME,
  PS_LINK_BY_MANUAL
};

typedef struct ps_link {
  ps_link_by by;
  const char* target;
  const char* function;
} ps_link;
