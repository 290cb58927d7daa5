// The plain values of the C interface. Start reading at c.h. Each group mirrors the C++ header that
// it names, which gives the ranges and the details.
#pragma once

#include <stdbool.h>  // NOLINT(modernize-deprecated-headers)
#include <stdint.h>   // NOLINT(modernize-deprecated-headers)

// A position or a direction: metres, right-handed, +Y up, -Z forward.
typedef struct ps_vec3 {
  double x, y, z;
} ps_vec3;

// A rotation, as a unit quaternion. No rotation is 0, 0, 0, 1.
typedef struct ps_quat {
  double x, y, z, w;
} ps_quat;

// A pose: the rotation is applied first, and then the position is added.
typedef struct ps_transform {
  ps_vec3 position;
  ps_quat rotation;
} ps_transform;

// The same in OpenXR's 32-bit floats.
typedef struct ps_vec3f {
  float x, y, z;
} ps_vec3f;

typedef struct ps_quatf {
  float x, y, z, w;
} ps_quatf;

// A list is a pointer and a count. The pointer may be null if the count is 0.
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

typedef struct ps_byte_list {
  const uint8_t* items;
  uint32_t count;
} ps_byte_list;

typedef struct ps_packet_list {
  const ps_byte_list* items;
  uint32_t count;
} ps_packet_list;

typedef struct ps_text_list {
  const char* const* items;
  uint32_t count;
} ps_text_list;

// An optional value is ignored unless `present` is true.
typedef struct ps_optional_double {
  bool present;
  double value;
} ps_optional_double;

typedef struct ps_optional_vec3 {
  bool present;
  ps_vec3 value;
} ps_optional_vec3;

// A triangle mesh. Triangles are two-sided, and the mesh need not be closed.
typedef struct ps_triangles {
  ps_vec3_list vertices;  // In the mesh's local space, in metres.
  ps_index_list indices;  // Into `vertices`, three for each triangle.
} ps_triangles;

// As in axes.h.

// The engine whose axes and units a value is in.
typedef int32_t ps_engine;
enum { PS_ENGINE_UNITY, PS_ENGINE_UNREAL, PS_ENGINE_GODOT };

// What a vector stands for, which decides whether it is scaled and which signs change.
typedef int32_t ps_quantity;
enum { PS_QUANTITY_LENGTH, PS_QUANTITY_DIRECTION, PS_QUANTITY_SPIN, PS_QUANTITY_SIZE };

// As in profile.h.

// Where the origin of the tracking space is: on the real floor, or near the head.
typedef int32_t ps_tracking_space;
enum { PS_SPACE_FLOOR_LEVEL, PS_SPACE_EYE_LEVEL };

// How the turn stick turns the player: in steps, or continuously.
typedef int32_t ps_turn_style;
enum { PS_TURN_SCENE_DEFAULT, PS_TURN_SNAP, PS_TURN_SMOOTH };

// Whether forward on the move stick is where the head faces or where the hand points.
typedef int32_t ps_move_direction;
enum { PS_DIRECTION_SCENE_DEFAULT, PS_DIRECTION_HEAD, PS_DIRECTION_HAND };

// What the player chose in the menu.
typedef struct ps_preferences {
  bool seated;           // Lifts the view from the seated to the standing eye height.
  double height_offset;  // Added to the view's height, in metres, from -0.5 to 0.5.
  bool left_handed;      // Swaps the sticks and buttons of the two hands.
  ps_turn_style turn;
  ps_move_direction direction;
  double speed;  // Multiplies the move stick's effect. From 0.25 to 2.
} ps_preferences;

// A player's measurements and preferences, in metres.
typedef struct ps_profile {
  ps_tracking_space space;
  double floor_height;       // The real floor's Y in tracking space.
  double eye_height;         // Above the real floor when standing, from 0.2 to 3.
  double seated_eye_height;  // Above the real floor when sitting, from 0.2 to 3.
  bool assumed;              // True if `eye_height` is a default or an estimate.
  ps_preferences preferences;
} ps_profile;

typedef struct ps_optional_profile {
  bool present;
  ps_profile value;
} ps_optional_profile;

// As in frame.h.

// A hand, and its index in every array of two hands.
typedef int32_t ps_side;
enum { PS_SIDE_LEFT, PS_SIDE_RIGHT };

// How well a device is tracked. An inferred pose is the runtime's estimate.
typedef int32_t ps_tracking;
enum { PS_TRACKING_LOST, PS_TRACKING_INFERRED, PS_TRACKING_TRACKED };

// Bits. A touch bit is set while a finger rests on that control.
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
  PS_BUTTON_THUMBREST_TOUCH = 1 << 8,
  PS_BUTTON_CONTROLLER_HELD = 1 << 9  // Beside joints: the hand is not bare.
};

// The pose of a headset or a controller, in tracking space. One that is not finite counts as lost.
typedef struct ps_device_pose {
  ps_tracking tracking;
  ps_vec3f position;  // In metres.
  ps_quatf orientation;
  bool has_linear_velocity;  // Whether the runtime reported each velocity.
  bool has_angular_velocity;
  ps_vec3f linear_velocity;   // In metres per second.
  ps_vec3f angular_velocity;  // In radians per second.
} ps_device_pose;

// One hand's controller. An analogue value outside its range is clamped.
typedef struct ps_controller {
  ps_device_pose pose;  // OpenXR's grip pose, which places the hand.
  ps_device_pose aim;   // OpenXR's aim pose. While it is lost, the grip pose is used.
  float grip;           // From 0 (released) to 1.
  float trigger;        // From 0 (released) to 1.
  float stick_x;        // From -1 (left) to 1 (right).
  float stick_y;        // From -1 (back) to 1 (forward).
  ps_buttons buttons;   // Those that are down now.
} ps_controller;

// One joint of a tracked hand, in tracking space.
typedef struct ps_hand_joint {
  ps_vec3f position;     // In metres.
  ps_quatf orientation;  // -Z runs along the bone to the tip, and +Y out of the hand's back.
  float radius;          // In metres. It may be 0.
} ps_hand_joint;

// The 26 joints of XR_EXT_hand_tracking in its order, or none.
typedef struct ps_hand_joint_list {
  const ps_hand_joint* items;
  uint32_t count;
} ps_hand_joint_list;

// The runtime's notice that the tracking space is moving, as in a recenter.
typedef struct ps_space_change {
  bool announced;        // If false, the rest is ignored.
  int64_t time_ns;       // When it takes effect, on the frames' clock.
  bool has_pose;         // If false, the head is taken not to move across the change.
  ps_vec3f position;     // The new space's origin in the old space, in metres.
  ps_quatf orientation;  // Its rotation in the old space.
} ps_space_change;

// One sample of a player's devices. Left at zero, every device is lost and every control at rest.
typedef struct ps_frame {
  uint32_t size;
  int64_t time_ns;         // On any clock that ps_world_advance_to also uses, such as XrTime.
  int32_t player;          // From 0 to 15.
  ps_device_pose head;     // Between the eyes.
  ps_controller hands[2];  // Indexed by ps_side.
  ps_space_change space_change;
  ps_hand_joint_list joints[2];  // Indexed by ps_side.
} ps_frame;

// As in scene.h.

// Changes that are applied to a scene as it loads. An invalid one makes the load fail.
typedef struct ps_scene_options {
  uint32_t size;
  ps_optional_vec3 spawn;    // Replaces the scene's spawns: where the feet start, in world space.
  ps_text_list settings;     // Each is PATH=VALUE, such as "pawn.walk_speed=3".
  int32_t default_revision;  // For a scene that has no `revision`. 0 is the present one.
} ps_scene_options;

// A mesh that the host supplies to ps_scene_build.
typedef struct ps_named_mesh {
  const char* name;  // What the scene's text says in place of a file's path.
  ps_triangles triangles;
} ps_named_mesh;

typedef struct ps_named_mesh_list {
  const ps_named_mesh* items;
  uint32_t count;
} ps_named_mesh_list;

// As in rules.h.

// A number that tunes the rules, which a scene or `--set rules.NAME=VALUE` may change.
typedef struct ps_rule_setting {
  const char* name;
  double value;  // Where nothing sets it.
  double min;
  double max;
} ps_rule_setting;

typedef struct ps_rule_setting_list {
  const ps_rule_setting* items;
  uint32_t count;
} ps_rule_setting_list;

// As the options of `playspace verify`. Left at zero, each is off.
typedef struct ps_verify_options {
  uint32_t size;
  ps_text_list settings;         // Each is PATH=VALUE.
  ps_optional_double tolerance;  // In metres.
  bool bless;
  const char* scene;          // A scene file to play the cases in.
  ps_optional_double anchor;  // In seconds.
  bool check_rules;
} ps_verify_options;

// As in recording.h.

// Describes a recording. Only `revision` has an effect on a replay.
typedef struct ps_recording_header {
  uint32_t size;
  const char* device;  // The headset's name, as free text.
  const char* source;  // Where the input came from, such as "live" or "scripted".
  ps_optional_profile profile;
  int32_t revision;  // The behaviour revision that it was recorded at. 0 is the present one.
} ps_recording_header;

// As in cast.h.

typedef int32_t ps_probe_kind;
enum { PS_PROBE_RAY, PS_PROBE_SPHERE, PS_PROBE_CAPSULE, PS_PROBE_BOX };

// A ray cast or a shape cast. Start from ps_probe_init, which hits every layer, and items.
typedef struct ps_probe {
  uint32_t size;
  ps_probe_kind kind;
  ps_vec3 extent;      // The shape's full size in metres. A sphere uses x, and a capsule x and y.
  ps_transform from;   // The starting pose, in world space.
  ps_vec3 move;        // The direction times the range, in world space, in metres.
  uint32_t layers;     // Only actors that share a bit with this mask are hit.
  bool items;          // Whether items are hit.
  const char* ignore;  // The name of an actor or an item to skip.
  bool pawns;          // Whether the bodies and heads of pawns are hit.
  int32_t ignore_player;  // A player whose pawn is skipped, or -1.
} ps_probe;

// The first thing that a cast hit, in world space.
typedef struct ps_probe_hit {
  uint32_t size;
  double distance;  // How far the shape moved before it touched, in metres.
  ps_vec3 point;
  ps_vec3 normal;     // Of the surface, pointing toward the shape.
  const char* actor;  // With `tag`, empty unless an actor was hit.
  const char* tag;
  const char* item;  // With `component`, empty unless an item was hit.
  const char* component;
  const char* pawn;  // Empty unless a pawn was hit.
  int32_t player;    // Who possesses that pawn, or -1.
} ps_probe_hit;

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

// One shape of the debug draw. The axis of a capsule or a cylinder is its local Y.
typedef struct ps_debug_shape {
  uint32_t size;
  ps_debug_shape_kind kind;
  const char* label;  // What it shows, such as "player0/head". Labels are not unique.
  uint32_t color;     // 0xRRGGBBAA.
  ps_transform pose;  // In world space.
  ps_vec3 extent;     // The full size in metres. For a line, its end in local space.
  ps_triangles mesh;  // It keeps its address for as long as it is in the world.
} ps_debug_shape;

// Selects shapes: all, those that a host can cache, or those to ask for on every frame.
typedef int32_t ps_drawn;
enum { PS_DRAWN_ALL, PS_DRAWN_FIXED, PS_DRAWN_MOVING };

// As in cost.h and world.h.

// The time that one system takes per tick, in nanoseconds.
typedef struct ps_system_cost {
  uint32_t size;
  const char* system;  // Its name, such as "pawn". Later releases may add more.
  int64_t last_ns;     // In the last tick.
  int64_t mean_ns;     // Over the ticks since measuring began.
  int64_t worst_ns;    // Over the same ticks.
} ps_system_cost;

// One field that differs between two states.
typedef struct ps_field_difference {
  uint32_t size;
  const char* field;  // Its path, such as "pawns[0].body.feet.y".
  const char* first;  // Its value on each side, as text, or "(absent)".
  const char* second;
} ps_field_difference;
