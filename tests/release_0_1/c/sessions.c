// Scenes, time, snapshots, files, costs and axes. A hash is compared only with another of this run.
#include "host.h"

static uint64_t Hash(ps_world of) {
  uint64_t hash = 0;
  OK(ps_world_hash(of, &hash));
  return hash;
}

static void ASceneFromAMesh(void) {
  const ps_vec3 corners[] = {{-9, 0, 9}, {9, 0, 9}, {0, 0, -9}};
  const uint32_t indices[] = {0, 1, 2};
  const ps_named_mesh floor_mesh = {"floor", {{corners, 3}, {indices, 3}}};
  const ps_named_mesh_list meshes = {&floor_mesh, 1};
  const char* const settings[] = {"tick_rate=120"};
  OUT(ps_scene_options, options);
  *options = (ps_scene_options){sizeof *options, {true, {1, 0, 2}}, {settings, 1}};
  ps_scene fast, plain;
  OK(ps_scene_build("actors { mesh: 'floor' }", meshes, options, &fast));
  OK(ps_scene_build("actors { mesh: 'floor' } spawns {}", meshes, NULL, &plain));
  int32_t rate = 0;
  uint64_t hashes[2] = {0};
  OK(ps_scene_tick_rate(fast, &rate));
  OK(ps_scene_hash(fast, &hashes[0]));
  OK(ps_scene_hash(plain, &hashes[1]));
  CHECK(rate == 120 && hashes[0] != hashes[1]);

  ps_world drawn;
  OK(ps_world_create(fast, (ps_recorder){0}, &drawn));
  OUT(ps_debug_shape, shape);
  uint32_t count = 0;
  OK(ps_world_debug_shapes(drawn, PS_DRAWN_FIXED, shape, 1, &count));
  CHECK(count >= 1 && shape->kind == PS_DEBUG_MESH && shape->pose.rotation.w == 1);
  CHECK(shape->mesh.indices.count == 3 && shape->mesh.vertices.count == 3);
  OK(ps_world_destroy(drawn));
  OK(ps_scene_destroy(fast));
  OK(ps_scene_destroy(plain));
}

static void Time(void) {
  int64_t before = 0, after = 0;
  OK(ps_world_last_tick(world, &before));
  frame.time_ns += 100000000;
  OK(ps_world_push(world, &frame));
  OK(ps_world_tick(world, frame.time_ns));
  PLAIN_OUT(ps_text_list, broken);
  OK(ps_world_check_invariants(world, broken));
  int32_t ticks = 0;
  OK(ps_world_advance_to(world, frame.time_ns, &ticks));
  CHECK(broken->count == 0 && ticks == 8 && ps_world_tick(world, frame.time_ns) == PS_NOTHING);
  double seconds = 0;
  OK(ps_world_last_tick(world, &after));
  OK(ps_world_time(world, &seconds));
  CHECK(after == before + 9 && Near(seconds, (double)after / 90, 1e-9));
}

static void SnapshotsAndSaves(void) {
  const uint64_t hash = Hash(world);
  ps_snapshot before, after;
  OK(ps_world_take_snapshot(world, &before));
  OK(ps_world_save(world, "game.pssave"));
  TeleportTo(3, 0, 3);
  OK(ps_world_take_snapshot(world, &after));
  SIZED_ARRAY(ps_field_difference, fields, 2);
  uint32_t count = 0;
  OK(ps_snapshot_diff(before, after, fields, 2, &count));
  CHECK(count >= 2 && !Same(fields[1].field, "") && !Same(fields[1].first, fields[1].second));
  OK(ps_world_restore(world, before));
  CHECK(Hash(world) == hash);
  OK(ps_world_restore(world, after));
  OK(ps_world_load(world, "game.pssave"));
  CHECK(At(Player()->feet, 0, 0, 0));
  OK(ps_snapshot_destroy(before));
  OK(ps_snapshot_destroy(after));
}

static void ARecording(void) {
  OUT(ps_recording_header, header);
  *header = (ps_recording_header){sizeof *header, "Quest", "live", Player()->profile};
  ps_recorder recorder;
  OK(ps_recorder_create("session.psrec", header, &recorder));
  StartGame(recorder);
  TeleportTo(3, 0, 3);
  OK(ps_recorder_status(recorder));
  OK(ps_recorder_close(recorder));
  OK(ps_recorder_destroy(recorder));

  const ps_world again = NewWorld((ps_recorder){0});
  ps_replay replay;
  OK(ps_replay_open("session.psrec", &replay));
  int ticks = 0;
  while (ps_replay_tick(replay, again) == PS_OK) ++ticks;
  PLAIN_OUT(ps_text_list, losses);
  OK(ps_replay_losses(replay, losses));
  CHECK(ticks == 18 && losses->count == 0 && Hash(again) == Hash(world));
  OK(ps_replay_destroy(replay));
  OK(ps_world_destroy(again));
}

static void AFlight(void) {
  OK(ps_world_keep_flight(world, 5));
  Run(0.5);
  ps_flight flight;
  OK(ps_world_take_flight(world, &flight));
  OK(ps_flight_save(flight, "flight"));
  OK(ps_flight_destroy(flight));
  ps_replay replay;
  OK(ps_replay_open("flight/input.psrec", &replay));
  OK(ps_replay_destroy(replay));
}

static void AProfile(void) {
  const ps_preferences chosen = {true, 0.125, true, PS_TURN_SMOOTH, PS_DIRECTION_HEAD, 1.5};
  OK(ps_profile_save((ps_profile){PS_SPACE_EYE_LEVEL, -1.5, 1.75, 1.25, true, chosen}, "me.txtpb"));
  PLAIN_OUT(ps_profile, profile);
  OK(ps_profile_load("me.txtpb", profile));
  CHECK(profile->space == PS_SPACE_EYE_LEVEL && profile->floor_height == -1.5);
  CHECK(profile->eye_height == 1.75 && profile->seated_eye_height == 1.25 && profile->assumed);
  const ps_preferences read = profile->preferences;
  CHECK(read.seated && read.height_offset == 0.125 && read.left_handed);
  CHECK(read.turn == PS_TURN_SMOOTH && read.direction == PS_DIRECTION_HEAD && read.speed == 1.5);
}

static int64_t CountMicroseconds(void* now) { return *(int64_t*)now += 1000; }

static void Costs(void) {
  int64_t now = 0;
  const ps_clock counter = CountMicroseconds;
  OK(ps_world_measure_costs(world, counter, &now));
  Run(0.1);
  SIZED_ARRAY(ps_system_cost, costs, 2);
  uint32_t count = 0;
  OK(ps_world_costs(world, costs, 2, &count));
  CHECK(count >= 2 && !Same(costs[1].system, "") && costs[1].last_ns >= 1000);
  CHECK(costs[1].mean_ns >= 1000 && costs[1].worst_ns >= costs[1].mean_ns);
  OK(ps_world_measure_costs(world, NULL, NULL));
}

static void Axes(void) {
  PLAIN_OUT(ps_vec3, vector);
  OK(ps_vec3_from_engine(PS_ENGINE_UNREAL, PS_QUANTITY_LENGTH, (ps_vec3){100, 200, 300}, vector));
  CHECK(At(*vector, 2, 3, -1));
  OK(ps_vec3_to_engine(PS_ENGINE_UNREAL, PS_QUANTITY_DIRECTION, (ps_vec3){0, 0, -1}, vector));
  CHECK(At(*vector, 1, 0, 0));
  const ps_transform given = {{1, 2, 3}, {0, 0, 0, 1}};
  PLAIN_OUT(ps_transform, pose);
  OK(ps_transform_from_engine(PS_ENGINE_UNITY, given, pose));
  CHECK(At(pose->position, 1, 2, -3));
  OK(ps_transform_to_engine(PS_ENGINE_GODOT, given, pose));
  CHECK(At(pose->position, 1, 2, 3));
}

void CheckSessions(void) {
  Play(ASceneFromAMesh);
  Play(Time);
  Play(SnapshotsAndSaves);
  Play(ARecording);
  Play(AFlight);
  Play(AProfile);
  Play(Costs);
  Play(Axes);
}
