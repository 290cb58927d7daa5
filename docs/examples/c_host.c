// A C host. It builds a room from a mesh of its own, walks a player up to a wall at 72 Hz, and
// records the session. Then `playspace run FILE.psrec` repeats it with no host.
#include <playspace/c.h>
#include <stdio.h>
#include <stdlib.h>

static void check(ps_result result) {
  if (result >= PS_OK) return;
  fprintf(stderr, "%s\n", ps_last_error());
  exit(1);
}

static ps_scene build_room(void) {
  static const ps_vec3 corners[] = {{-5, 0, 5}, {5, 0, 5}, {5, 0, -5}, {-5, 0, -5}};
  static const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
  const ps_named_mesh floor = {"floor", {{corners, 4}, {indices, 6}}};
  ps_scene scene;
  check(ps_scene_build("actors { mesh: 'floor' } spawns {}", (ps_named_mesh_list){&floor, 1}, NULL,
                       &scene));
  return scene;
}

static void add_wall(ps_world world) {
  ps_add_actor wall;
  check(ps_command_init(&wall, sizeof wall, PS_COMMAND_ADD_ACTOR));
  wall.name = "wall";
  wall.shape.extent = (ps_vec3){10, 3, 1};
  wall.pose.position = (ps_vec3){0, 1.5, -3.5};
  check(ps_world_submit(world, &wall));
}

static void print_events(ps_world world) {
  enum { kRoom = 64 };
  ps_event events[kRoom] = {{.size = sizeof(ps_event)}};
  uint32_t count;
  check(ps_world_events(world, events, kRoom, &count));
  for (uint32_t i = 0; i < count && i < kRoom; ++i) {
    const char* name;
    check(ps_event_name(events[i].type, &name));
    printf("%.2f s: %s %s\n", events[i].time, name, events[i].actor);
  }
}

int main(int count, char** words) {
  if (count != 2) {
    fprintf(stderr, "usage: c_host FILE.psrec\n");
    return 2;
  }
  const ps_scene scene = build_room();
  ps_recorder recorder;
  ps_world world;
  check(ps_recorder_create(words[1], NULL, &recorder));
  check(ps_world_create(scene, recorder, &world));
  add_wall(world);

  ps_player_view player = {.size = sizeof player};
  for (int64_t i = 0; i <= 4 * 72; ++i) {
    ps_frame frame = {.size = sizeof frame, .time_ns = i * 1000000000 / 72};
    frame.head.tracking = PS_TRACKING_TRACKED;
    frame.head.position.y = 1.7F;
    frame.head.orientation.w = 1;
    frame.hands[PS_SIDE_LEFT].stick_y = 1;
    check(ps_world_push(world, &frame));
    check(ps_world_advance_to(world, frame.time_ns, NULL));
    print_events(world);
    check(ps_world_player_at(world, 0, frame.time_ns, &player));  // Draw this.
  }
  printf("the feet stopped at z = %.2f m\n", player.feet.z);

  check(ps_recorder_close(recorder));
  check(ps_world_destroy(world));
  check(ps_recorder_destroy(recorder));
  check(ps_scene_destroy(scene));
  return 0;
}
