// The C interface: C99, with the same calls as the C++ headers. docs/c.md has the rules in full.
//
// - Every function returns a ps_result. Below zero is a failure, and ps_last_error says why.
//   Any call can fail for a bad handle or argument, so the comments name only the other ways.
// - A struct that begins with `size` may grow in a later release. Set that to its sizeof before any
//   call, also when the call only fills it. In an array, set the first element's.
// - Text is UTF-8. Inside a struct, null is the same as empty.
// - What you pass is copied. The text and lists that you get last until the same thread next calls
//   the same function.
// - Units are metres, seconds and radians, on OpenXR's axes, unless a name says otherwise.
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

// A level and its settings. It never changes, and threads may share it.
typedef struct ps_scene {
  uint64_t id;
} ps_scene;

// A running simulation. It belongs to one thread at a time.
typedef struct ps_world {
  uint64_t id;
} ps_world;

// A world's whole state at one moment. Threads may share it.
typedef struct ps_snapshot {
  uint64_t id;
} ps_snapshot;

// The last seconds of a world's input, from its flight recorder. Threads may share it.
typedef struct ps_flight {
  uint64_t id;
} ps_flight;

// Writes a world's input to a .psrec file.
typedef struct ps_recorder {
  uint64_t id;
} ps_recorder;

// A recording that is being fed to a world.
typedef struct ps_replay {
  uint64_t id;
} ps_replay;

// A shape whose collision tree has been built. It never changes, and threads may share it.
typedef struct ps_prepared_shape {
  uint64_t id;
} ps_prepared_shape;

// A file to read that is not on the disk: one in memory, or one among the host's own files.
typedef struct ps_source {
  uint64_t id;
} ps_source;

// A game's rules. They never change, and threads may share them.
typedef struct ps_rules {
  uint64_t id;
} ps_rules;

// Makes one small packet of a player's frames for each tick.
typedef struct ps_tick_packer {
  uint64_t id;
} ps_tick_packer;

// The host's side of a source or a stream. Each is given back the host's `user`, runs inside the
// call that reads or writes, and must not call the world.

// Returns the length in bytes of the host's file, or -1 if there is none.
typedef int64_t (*ps_size_of)(void* user, const char* path);
// Fills all `count` bytes from that offset in the file, and returns whether it could.
typedef bool (*ps_read)(void* user, const char* path, uint64_t offset, void* bytes, uint64_t count);
// Takes the next bytes, and returns whether it could.
typedef bool (*ps_write)(void* user, const void* bytes, uint64_t count);
// Called once when `user` is no longer needed, also if the call that took it fails. It may be null.
typedef void (*ps_release)(void* user);

// Copies the bytes. Messages call them `name`, whose extension also tells a bare mesh from a scene.
ps_result ps_source_in_memory(const char* name, const void* bytes, uint64_t count,
                              ps_source* source);
// The files that a scene names are looked for in the same way, relative to `path`.
ps_result ps_source_in_host(const char* path, ps_size_of size_of, ps_read read, ps_release release,
                            void* user, ps_source* source);
ps_result ps_source_destroy(ps_source source);

// Gives a command its size, its type and its defaults. `size` is the sizeof its struct.
ps_result ps_command_init(void* command, uint32_t size, ps_command_type type);
// Makes a probe a ray that meets everything. Set its `size` first.
ps_result ps_probe_init(ps_probe* probe);

// Reads a scene file, a bare mesh, or a recording that carries its scene. The options may be null.
// A file with a mistake is refused, and the message names the line.
ps_result ps_scene_load(const char* file, const ps_scene_options* options, ps_scene* scene);
// The same from a source. A recording of such a scene carries it.
ps_result ps_scene_load_from(ps_source source, const ps_scene_options* options, ps_scene* scene);
// The same from text in memory, whose `mesh` fields name the host's meshes in place of files.
ps_result ps_scene_build(const char* text, ps_named_mesh_list meshes,
                         const ps_scene_options* options, ps_scene* scene);
// A hash of the scene's geometry and settings.
ps_result ps_scene_hash(ps_scene scene, uint64_t* hash);
// Ticks in a second.
ps_result ps_scene_tick_rate(ps_scene scene, int32_t* rate);
// The behaviour revision whose defaults it has.
ps_result ps_scene_revision(ps_scene scene, int32_t* revision);
// What the loader accepted but found odd, each with its file and line.
ps_result ps_scene_notes(ps_scene scene, ps_text_list* notes);
// Writes it as scene.txtpb and OBJ files in a folder, for `playspace verify --scene`.
ps_result ps_scene_export(ps_scene scene, const char* folder);
ps_result ps_scene_destroy(ps_scene scene);

// Runs after each tick, as docs/rules.md says. It reads `world`, a handle that lasts until it
// returns, and submits commands to it. Returns null, or why it failed.
typedef const char* (*ps_run_rules)(void* user, ps_world world);
// A library for `playspace --rules` exports a function that calls this one. It is named
// playspace_rules, takes a pointer to the handle, and returns the result.
ps_result ps_rules_create(ps_run_rules run, ps_release release, void* user,
                          ps_rule_setting_list settings, ps_rules* rules);
ps_result ps_rules_destroy(ps_rules rules);
// The same scene, whose worlds run these rules. Refused if the scene sets something that they lack,
// or sets it out of their range.
ps_result ps_scene_with_rules(ps_scene scene, ps_rules rules, ps_scene* ruled);
// The value of one of the rules' settings. For any other name it is 0, and rules that ask fail.
ps_result ps_world_rule_setting(ps_world world, const char* name, double* value);

// Takes whole lines that the command would print: to its error stream, or else to its output.
typedef void (*ps_print)(void* user, const char* text, bool is_error);
// Does what `playspace verify` does with the cases at or below these paths, on this thread, and
// gives its exit status. The rules may be the null handle, and the options null.
ps_result ps_verify(ps_text_list paths, ps_rules rules, const ps_verify_options* options,
                    ps_print print, void* user, int32_t* status);

// The functions of portable_math.h, which give the same bits on every build.
ps_result ps_sin(double x, double* result);
ps_result ps_cos(double x, double* result);
ps_result ps_tan(double x, double* result);
ps_result ps_atan2(double y, double x, double* result);
ps_result ps_asin(double x, double* result);
ps_result ps_acos(double x, double* result);
ps_result ps_exp(double x, double* result);
ps_result ps_log(double x, double* result);
ps_result ps_pow(double x, double y, double* result);
ps_result ps_random_at(int64_t seed, int64_t index, double* result);

// Does the slow part of adding an actor, on any thread. Refused for a malformed shape.
ps_result ps_prepared_shape_create(ps_shape shape, ps_prepared_shape* prepared);
ps_result ps_prepared_shape_destroy(ps_prepared_shape prepared);

// Makes a world that has run no tick. The recorder may be the null handle.
ps_result ps_world_create(ps_scene scene, ps_recorder recorder, ps_world* world);
// Queues a frame, at any rate. One that cannot be used is dropped with an event.
ps_result ps_world_push(ps_world world, const ps_frame* frame);
// Queues a struct of c_commands.h for the next tick. A malformed one is refused here.
ps_result ps_world_submit(ps_world world, const void* command);
// Submits it with the prepared shape in place of its own, in a time that does not grow with that.
ps_result ps_world_submit_prepared(ps_world world, const ps_add_actor* command,
                                   ps_prepared_shape prepared);
// Runs every tick that is due by that time on the frames' clock. `ticks` may be null.
ps_result ps_world_advance_to(ps_world world, int64_t time_ns, int32_t* ticks);
// Runs the next tick, or gives PS_NOTHING if it is not due by that time.
ps_answer ps_world_tick(ps_world world, int64_t time_ns);
// Runs one tick with these packets from ps_tick_packer_pack, one for each player, in place of push
// and advance. It is refused, and changes nothing, for bytes that are no packet, and while pushed
// frames are waiting.
ps_result ps_world_step(ps_world world, ps_packet_list packets);
// The last tick that ran. The first is 0, and before it this is -1.
ps_result ps_world_last_tick(ps_world world, int64_t* tick);
// Seconds of simulation at that tick.
ps_result ps_world_time(ps_world world, double* seconds);
// The length of one tick.
ps_result ps_world_tick_seconds(ps_world world, double* seconds);
ps_result ps_world_destroy(ps_world world);

// Each of the next five sets `count` to how many there are, and fills in up to `room` of them.

// The events of the last advance or tick, in order.
ps_result ps_world_events(ps_world world, ps_event* events, uint32_t room, uint32_t* count);
// The rows of the player's menu. There are none for a player who is not in the world.
ps_result ps_world_menu(ps_world world, int32_t player, ps_menu_item* items, uint32_t room,
                        uint32_t* count);
// The world as plain shapes, for debug drawing.
ps_result ps_world_debug_shapes(ps_world world, ps_drawn which, ps_debug_shape* shapes,
                                uint32_t room, uint32_t* count);
// What each system costs. There are none until ps_world_measure_costs has seen a tick.
ps_result ps_world_costs(ps_world world, ps_system_cost* costs, uint32_t room, uint32_t* count);
// The fields of the state in which two snapshots differ.
ps_result ps_snapshot_diff(ps_snapshot snapshot, ps_snapshot other, ps_field_difference* fields,
                           uint32_t room, uint32_t* count);

// These read the state as of the last tick. PS_NOTHING means that there is no such thing.

// The numbers of the players who are in the world, sorted.
ps_result ps_world_players(ps_world world, ps_int_list* players);
// The player and their pawn, if they are in the world.
ps_answer ps_world_player(ps_world world, int32_t player, ps_player_view* view);
// Where the actor of that name is, if there is one.
ps_answer ps_world_actor_pose(ps_world world, const char* name, ps_transform* pose);
// The names of the items, sorted.
ps_result ps_world_items(ps_world world, ps_text_list* names);

// Start of the generated queries, from src/simulation/*/views.proto.
// The sentry of that name, if there is one. It answers before the first tick too, for an editor.
ps_answer ps_world_sentry(ps_world world, const char* name, ps_sentry_view* view);
// The drone of that name, if there is one. It answers before the first tick too.
ps_answer ps_world_drone(ps_world world, const char* name, ps_drone_view* view);
// The game's value of that name. It is all zero if none has been set.
ps_result ps_world_value(ps_world world, const char* name, ps_value_view* view);
// How the player's pawn is being moved, if they are in the world.
ps_answer ps_world_movement(ps_world world, int32_t player, ps_movement_view* view);
// The input of the last tick. There is none after a Restore or a Load, until the next. The
// controls of a dead player, or of a hand that has lost tracking, are at rest.
ps_answer ps_world_controls(ps_world world, int32_t player, ps_side hand, ps_controls_view* view);
// The item of that name, if there is one.
ps_answer ps_world_item(ps_world world, const char* name, ps_item_view* view);
// What the hand would take if its grip closed now, if anything. For highlighting.
ps_answer ps_world_would_grab(ps_world world, int32_t player, ps_side hand, ps_grab_view* view);
// The player's holster of that name, if they are in the world and the scene has one.
ps_answer ps_world_holster(ps_world world, int32_t player, const char* name,
                           ps_stow_point_view* view);
// The snap zone of that name, unless the scene has none or its actor has been removed.
ps_answer ps_world_snap_zone(ps_world world, const char* name, ps_stow_point_view* view);
// The joint of that name, if the scene has one.
ps_answer ps_world_joint(ps_world world, const char* name, ps_joint_view* view);
// The panel that the hand is on, if any.
ps_answer ps_world_pointer(ps_world world, int32_t player, ps_side hand, ps_pointer_view* view);
// The button or the host's remote of that name, if there is one.
ps_answer ps_world_remote(ps_world world, const char* name, ps_remote_view* view);
// The target's function of that name, if there is one.
ps_answer ps_world_function(ps_world world, const char* target, const char* name,
                            ps_function_view* view);
// The item's supports, load and crush. This and the others have no answer for an unknown item,
// or in a scene where nothing has a socket or crushes.
ps_answer ps_world_box(ps_world world, const char* item, ps_box_view* view);
// The item's mesh as it is dented now, if its kind crushes.
ps_answer ps_world_box_mesh(ps_world world, const char* item, ps_crush_mesh* mesh);
// Where a held box would snap if it were let go now, if anywhere.
ps_answer ps_world_would_snap(ps_world world, const char* item, ps_snap_preview* preview);
// The stack on top of the item, such as a pallet.
ps_answer ps_world_stack(ps_world world, const char* item, ps_stack_summary* summary);
// The stack that a held box would join, with the box in it: where it would snap, or else level and
// up to 0.5 m straight down. No answer if it would rest on no item.
ps_answer ps_world_would_stack(ps_world world, const char* item, ps_stack_summary* summary);
// The line that is being spoken, if any.
ps_answer ps_world_line(ps_world world, ps_line_view* view);
// The player's climb. Its mode says so if they are on no rope, or are not in the world.
ps_result ps_world_rope(ps_world world, int32_t player, ps_rope_view* view);
// The player's state and stats, if they are in the world and the scene has actions.
ps_answer ps_world_actions(ps_world world, int32_t player, ps_actions_view* view);
// The time of day, if the scene has a day.
ps_answer ps_world_day(ps_world world, ps_day_view* view);
// The volume of that name, unless the scene has none or its actor has been removed.
ps_answer ps_world_volume(ps_world world, const char* name, ps_volume_view* view);
// End of the generated queries.

// The first thing in the probe's way, if any. A malformed probe is refused.
ps_answer ps_world_cast(ps_world world, const ps_probe* probe, ps_probe_hit* hit);
// A hash of the state. Two runs that have the same one on a tick are the same there.
ps_result ps_world_hash(ps_world world, uint64_t* hash);
// A sentence for each invariant that the last tick broke. Call it after every tick, or not at all.
ps_result ps_world_check_invariants(ps_world world, ps_text_list* broken);
// The name in event files and expectations, such as "pawn.landed".
ps_result ps_event_name(ps_event_type type, const char** name);

// These give the same at a display time on the frames' clock, for drawing between ticks. Advance to
// that time first.
ps_answer ps_world_player_at(ps_world world, int32_t player, int64_t display_ns,
                             ps_player_view* view);
ps_answer ps_world_item_at(ps_world world, const char* name, int64_t display_ns,
                           ps_item_view* view);
ps_answer ps_world_actor_pose_at(ps_world world, const char* name, int64_t display_ns,
                                 ps_transform* pose);

// Returns nanoseconds from any start. It runs inside a tick, so it must not call the world.
typedef int64_t (*ps_clock)(void* user);
// Starts timing each system afresh or, with a null clock, stops. It changes no result.
ps_result ps_world_measure_costs(ps_world world, ps_clock clock, void* user);

// Copies the world's state, with the input that it has not used yet.
ps_result ps_world_take_snapshot(ps_world world, ps_snapshot* snapshot);
// Refused for a snapshot of another scene. A world that is being recorded can only go back along
// its own past, as far as ps_world_confirm allows.
ps_result ps_world_restore(ps_world world, ps_snapshot snapshot);
// Says that the world will never go back to before the end of that tick. From the first call on,
// which may be for tick -1, its recorder gets only confirmed input.
ps_result ps_world_confirm(ps_world world, int64_t last_tick);
ps_result ps_snapshot_destroy(ps_snapshot snapshot);

// Writes a saved game, which later releases read too. The file appears whole or not at all.
ps_result ps_world_save(ps_world world, const char* file);
// The scene may have been tuned since. Refused for any other scene, for a damaged file and in a
// world that is being recorded. Then nothing changes.
ps_result ps_world_load(ps_world world, const char* file);
// The same two for a host's stream or memory. After a failure, discard what was written.
ps_result ps_world_save_to(ps_world world, ps_write write, void* user);
ps_result ps_world_load_from(ps_world world, ps_source source);

// Bytes for a network, which read the same on every platform. Those that are not what a function
// expects are refused. docs/networking.md explains their use.
ps_result ps_frame_encode(const ps_frame* frame, ps_byte_list* bytes);
ps_result ps_frame_decode(ps_byte_list bytes, ps_frame* frame);
ps_result ps_command_encode(const void* command, ps_byte_list* bytes);
// Fills in a command whose `size` and `type` are set. PS_NOTHING if the bytes are of another type.
ps_answer ps_command_decode(ps_byte_list bytes, void* command);
// Submits whichever command the bytes are, for a peer that may give any.
ps_result ps_world_submit_encoded(ps_world world, ps_byte_list bytes);
ps_result ps_snapshot_encode(ps_snapshot snapshot, ps_byte_list* bytes);
// Checks the state in full. Refused unless it is of a scene with the same hash.
ps_result ps_snapshot_decode(ps_byte_list bytes, ps_scene scene, ps_snapshot* snapshot);

// Makes a packer for that player, whatever its frames say.
ps_result ps_tick_packer_create(int32_t player, ps_tick_packer* packer);
ps_result ps_tick_packer_push(ps_tick_packer packer, const ps_frame* frame);
// The quantised input at that time on the frames' clock, with any press since the last call.
ps_result ps_tick_packer_pack(ps_tick_packer packer, int64_t time_ns, ps_byte_list* packet);
ps_result ps_tick_packer_destroy(ps_tick_packer packer);
// The frame that a packet stands for, such as to check its player.
ps_result ps_tick_unpack(ps_byte_list packet, ps_frame* frame);

// Makes the flight recorder keep the last seconds of input, up to an hour. At 0 it is off.
ps_result ps_world_keep_flight(ps_world world, double seconds);
// Copies what the flight recorder has now.
ps_result ps_world_take_flight(ps_world world, ps_flight* flight);
// Makes a case of it in a new or empty folder, on any thread. Refused if the recorder was off.
ps_result ps_flight_save(ps_flight flight, const char* folder);
ps_result ps_flight_destroy(ps_flight flight);

// Begins a .psrec file, for ps_world_create. The header may be null. The file ends when it is
// closed, or else when both the recorder and its world have been destroyed.
ps_result ps_recorder_create(const char* file, const ps_recording_header* header,
                             ps_recorder* recorder);
// The same to a host's stream, with no thread: the world's calls write about once a second.
ps_result ps_recorder_create_to(ps_write write, ps_release release, void* user,
                                const ps_recording_header* header, ps_recorder* recorder);
// Gives PS_ERROR_REFUSED once a write has failed. What came before stays readable.
ps_result ps_recorder_status(ps_recorder recorder);
// Ends the file, waits for the disk, and reports any write that failed.
ps_result ps_recorder_close(ps_recorder recorder);
ps_result ps_recorder_destroy(ps_recorder recorder);

// Opens a recording in any format that can be imported.
ps_result ps_replay_open(const char* file, ps_replay* replay);
// Opens a .psrec from a source.
ps_result ps_replay_open_from(ps_source source, ps_replay* replay);
// Gives the world its input up to and including one tick, or PS_NOTHING at the end.
ps_answer ps_replay_tick(ps_replay replay, ps_world world);
// What a cut or damaged file has lost so far.
ps_result ps_replay_losses(ps_replay replay, ps_text_list* losses);
ps_result ps_replay_destroy(ps_replay replay);

// Writes and reads a player's profile as text. The file appears whole or not at all.
ps_result ps_profile_save(ps_profile profile, const char* file);
ps_result ps_profile_load(const char* file, ps_profile* profile);

// Convert between an engine's axes and units and ours.
ps_result ps_vec3_from_engine(ps_engine engine, ps_quantity quantity, ps_vec3 theirs,
                              ps_vec3* ours);
ps_result ps_vec3_to_engine(ps_engine engine, ps_quantity quantity, ps_vec3 ours, ps_vec3* theirs);
ps_result ps_transform_from_engine(ps_engine engine, ps_transform theirs, ps_transform* ours);
ps_result ps_transform_to_engine(ps_engine engine, ps_transform ours, ps_transform* theirs);

#ifdef __cplusplus
}
#endif
