// The C interface: C99, and the same calls as the C++ headers, which explain them. docs/c.md has
// the rules in full.
//
// - A struct that begins with `size` may grow in a later release. Set that to its sizeof before any
//   call, also when the call only fills it. In an array, set the first element's.
// - Text is UTF-8. Inside a struct, null is the same as empty.
// - What you pass is copied. The text and lists that you get last until the same thread next calls
//   the same function.
#pragma once

#include "playspace/c_views.h"

#ifdef __cplusplus
extern "C" {
#endif

// Below zero is a failure, and ps_last_error says why.
typedef int32_t ps_result;
enum {
  PS_OK = 0,
  PS_NOTHING = 1,          // There is no such thing, or nothing to do. Nothing was filled in.
  PS_ERROR_HANDLE = -1,    // It is null, destroyed, or of another type.
  PS_ERROR_ARGUMENT = -2,  // A null pointer, or a wrong size.
  PS_ERROR_REFUSED = -3,   // A file, a scene, a command or the like is at fault.
  PS_ERROR_SYSTEM = -4     // Such as running out of memory. Destroy the world that it happened in.
};
// The result of a function that may give PS_NOTHING.
typedef ps_result ps_answer;

// Of this thread's last failure. Never null.
const char* ps_last_error(void);

// Zero is the null handle. No id is used twice, so a stale one is always caught. Any handle may be
// destroyed while others that were made from it live on.
typedef struct ps_scene {
  uint64_t id;
} ps_scene;

typedef struct ps_world {
  uint64_t id;
} ps_world;

typedef struct ps_snapshot {
  uint64_t id;
} ps_snapshot;

typedef struct ps_flight {
  uint64_t id;
} ps_flight;

typedef struct ps_recorder {
  uint64_t id;
} ps_recorder;

typedef struct ps_replay {
  uint64_t id;
} ps_replay;

// Each fills in the defaults. A command is also given its size and type.
ps_result ps_command_init(void* command, uint32_t size, ps_command_type type);
ps_result ps_probe_init(ps_probe* probe);

// Scenes. The options may be null.
ps_result ps_scene_load(const char* file, const ps_scene_options* options, ps_scene* scene);
ps_result ps_scene_build(const char* text, ps_named_mesh_list meshes,
                         const ps_scene_options* options, ps_scene* scene);
ps_result ps_scene_hash(ps_scene scene, uint64_t* hash);
ps_result ps_scene_tick_rate(ps_scene scene, int32_t* rate);
ps_result ps_scene_destroy(ps_scene scene);

// Input and time. The recorder may be the null handle, and `ticks` may be null.
ps_result ps_world_create(ps_scene scene, ps_recorder recorder, ps_world* world);
ps_result ps_world_push(ps_world world, const ps_frame* frame);
ps_result ps_world_submit(ps_world world, const void* command);
ps_result ps_world_advance_to(ps_world world, int64_t time_ns, int32_t* ticks);
ps_answer ps_world_tick(ps_world world, int64_t time_ns);
ps_result ps_world_last_tick(ps_world world, int64_t* tick);
ps_result ps_world_time(ps_world world, double* seconds);
ps_result ps_world_destroy(ps_world world);

// Each of these says how many there are, and fills in as many as there is room for.
ps_result ps_world_events(ps_world world, ps_event* events, uint32_t room, uint32_t* count);
ps_result ps_world_menu(ps_world world, int32_t player, ps_menu_item* items, uint32_t room,
                        uint32_t* count);
ps_result ps_world_debug_shapes(ps_world world, ps_drawn which, ps_debug_shape* shapes,
                                uint32_t room, uint32_t* count);
ps_result ps_world_costs(ps_world world, ps_system_cost* costs, uint32_t room, uint32_t* count);
ps_result ps_snapshot_diff(ps_snapshot snapshot, ps_snapshot other, ps_field_difference* fields,
                           uint32_t room, uint32_t* count);

// The state as of the last tick.
ps_result ps_world_players(ps_world world, ps_int_list* players);
ps_answer ps_world_player(ps_world world, int32_t player, ps_player_view* view);
ps_answer ps_world_actor_pose(ps_world world, const char* name, ps_transform* pose);
ps_result ps_world_items(ps_world world, ps_text_list* names);
ps_answer ps_world_item(ps_world world, const char* name, ps_item_view* view);
ps_answer ps_world_would_grab(ps_world world, int32_t player, ps_side hand, ps_grab_view* view);
ps_answer ps_world_box(ps_world world, const char* item, ps_box_view* view);
ps_answer ps_world_box_mesh(ps_world world, const char* item, ps_crush_mesh* mesh);
ps_answer ps_world_would_snap(ps_world world, const char* item, ps_snap_preview* preview);
ps_answer ps_world_stack(ps_world world, const char* item, ps_stack_summary* summary);
ps_answer ps_world_remote(ps_world world, const char* name, ps_remote_view* view);
ps_answer ps_world_function(ps_world world, const char* target, const char* name,
                            ps_function_view* view);
ps_answer ps_world_sentry(ps_world world, const char* name, ps_sentry_view* view);
ps_answer ps_world_drone(ps_world world, const char* name, ps_drone_view* view);
ps_answer ps_world_line(ps_world world, ps_line_view* view);
ps_result ps_world_rope(ps_world world, int32_t player, ps_rope_view* view);
ps_answer ps_world_actions(ps_world world, int32_t player, ps_actions_view* view);
ps_answer ps_world_day(ps_world world, ps_day_view* view);
ps_answer ps_world_cast(ps_world world, const ps_probe* probe, ps_probe_hit* hit);
ps_result ps_world_hash(ps_world world, uint64_t* hash);
ps_result ps_world_check_invariants(ps_world world, ps_text_list* broken);
ps_result ps_event_name(ps_event_type type, const char** name);

// The state at a display time.
ps_answer ps_world_player_at(ps_world world, int32_t player, int64_t display_ns,
                             ps_player_view* view);
ps_answer ps_world_item_at(ps_world world, const char* name, int64_t display_ns,
                           ps_item_view* view);
ps_answer ps_world_actor_pose_at(ps_world world, const char* name, int64_t display_ns,
                                 ps_transform* pose);

// Nanoseconds from any start. A null clock stops the measuring.
typedef int64_t (*ps_clock)(void* user);
ps_result ps_world_measure_costs(ps_world world, ps_clock clock, void* user);

// Snapshots.
ps_result ps_world_take_snapshot(ps_world world, ps_snapshot* snapshot);
ps_result ps_world_restore(ps_world world, ps_snapshot snapshot);
ps_result ps_snapshot_destroy(ps_snapshot snapshot);

// Saved games.
ps_result ps_world_save(ps_world world, const char* file);
ps_result ps_world_load(ps_world world, const char* file);

// The flight recorder. Any thread may save a flight, which makes a case in that folder.
ps_result ps_world_keep_flight(ps_world world, double seconds);
ps_result ps_world_take_flight(ps_world world, ps_flight* flight);
ps_result ps_flight_save(ps_flight flight, const char* folder);
ps_result ps_flight_destroy(ps_flight flight);

// Recording. The header may be null. The file ends when it is closed, or else when both the
// recorder and its world have been destroyed.
ps_result ps_recorder_create(const char* file, const ps_recording_header* header,
                             ps_recorder* recorder);
ps_result ps_recorder_status(ps_recorder recorder);
ps_result ps_recorder_close(ps_recorder recorder);
ps_result ps_recorder_destroy(ps_recorder recorder);

// Replaying a recording in any format. Each call of ps_replay_tick gives the world its input up to
// and including one tick, until there is no more.
ps_result ps_replay_open(const char* file, ps_replay* replay);
ps_answer ps_replay_tick(ps_replay replay, ps_world world);
ps_result ps_replay_losses(ps_replay replay, ps_text_list* losses);
ps_result ps_replay_destroy(ps_replay replay);

// Profiles.
ps_result ps_profile_save(ps_profile profile, const char* file);
ps_result ps_profile_load(const char* file, ps_profile* profile);

// An engine's axes and units.
ps_result ps_vec3_from_engine(ps_engine engine, ps_quantity quantity, ps_vec3 theirs,
                              ps_vec3* ours);
ps_result ps_vec3_to_engine(ps_engine engine, ps_quantity quantity, ps_vec3 ours, ps_vec3* theirs);
ps_result ps_transform_from_engine(ps_engine engine, ps_transform theirs, ps_transform* ours);
ps_result ps_transform_to_engine(ps_engine engine, ps_transform ours, ps_transform* theirs);

#ifdef __cplusplus
}
#endif
