#include "host.h"

#include <stdio.h>
#include <stdlib.h>

void Check(bool holds, const char* what, const char* where, int line) {
  if (holds) return;
  fprintf(stderr, "%s:%d: wrong: %s\nthe last error: %s\n", where, line, what, ps_last_error());
  exit(1);
}

bool Same(const char* text, const char* expected) {
  return strcmp(text ? text : "", expected) == 0;
}

bool Near(double value, double expected, double within) {
  return value >= expected - within && value <= expected + within;
}

bool At(ps_vec3 point, double x, double y, double z) {
  return Near(point.x, x, 0.03) && Near(point.y, y, 0.03) && Near(point.z, z, 0.03);
}

enum { kGuardSize = 256, kMaxBlocks = 4096 };
static struct {
  unsigned char* bytes;
  size_t size;
} blocks[kMaxBlocks];
static int block_count;

void* Guarded(size_t size) {
  CHECK(block_count < kMaxBlocks);
  unsigned char* bytes = malloc(size + kGuardSize);
  CHECK(bytes != NULL);
  blocks[block_count].bytes = bytes;
  blocks[block_count++].size = size;
  return memset(bytes, kGuardByte, size + kGuardSize);
}

void* GuardedSized(size_t size, size_t count) {
  uint32_t* first = Guarded(size * count);
  *first = (uint32_t)size;
  return first;
}

void* GuardedCommand(size_t size, ps_command_type type) {
  void* command = Guarded(size);
  OK(ps_command_init(command, (uint32_t)size, type));
  return command;
}

void ReleaseGuarded(void) {
  for (int i = 0; i < block_count; ++i) {
    const unsigned char* past_its_size = blocks[i].bytes + blocks[i].size;
    for (int j = 0; j < kGuardSize; ++j) CHECK(past_its_size[j] == kGuardByte);
    free(blocks[i].bytes);
  }
  block_count = 0;
}

const char* scene_file;
ps_world world;
ps_frame frame;

ps_world NewWorld(ps_recorder recorder) {
  ps_scene scene;
  ps_world made;
  OK(ps_scene_load(scene_file, NULL, &scene));
  OK(ps_world_create(scene, recorder, &made));
  OK(ps_scene_destroy(scene));
  return made;
}

static ps_device_pose TrackedAt(float x, float y, float z) {
  return (ps_device_pose){PS_TRACKING_TRACKED, {x, y, z}, {0, 0, 0, 1}};
}

void StartGame(ps_recorder recorder) {
  ReleaseGuarded();
  if (world.id != 0) OK(ps_world_destroy(world));
  world = NewWorld(recorder);
  frame = (ps_frame){.size = sizeof frame, .head = TrackedAt(0, 1.7F, 0)};
  frame.hands[PS_SIDE_LEFT].pose = TrackedAt(-0.3F, 1.3F, -0.3F);
  frame.hands[PS_SIDE_RIGHT].pose = TrackedAt(0.2F, 1.3F, -0.3F);
  COMMAND(ps_join, join, PS_COMMAND_JOIN);
  join->profile.present = true;
  join->profile.value = (ps_profile){PS_SPACE_FLOOR_LEVEL, 0, 1.7, 1.2, false, {.speed = 1}};
  Do(join, 0.1);
}

void Play(void (*story)(void)) {
  StartGame((ps_recorder){0});
  story();
}

// The text of an event lasts only until the next are read, so each keeps a copy.
enum { kTextSize = 64, kTypes = PS_EVENT_DUSK + 1, kRoom = 64 };
static struct {
  bool raised;
  ps_event event;
  char actor[kTextSize], tag[kTextSize], detail[kTextSize];
} firsts[kTypes];

static const char* Copy(char* copy, const char* text) {
  snprintf(copy, kTextSize, "%s", text ? text : "");
  return copy;
}

static void Keep(ps_event event) {
  Check(event.type != PS_EVENT_COMMAND_REFUSED, event.detail, __FILE__, __LINE__);
  if (event.type >= kTypes || firsts[event.type].raised) return;
  event.actor = Copy(firsts[event.type].actor, event.actor);
  event.tag = Copy(firsts[event.type].tag, event.tag);
  event.detail = Copy(firsts[event.type].detail, event.detail);
  firsts[event.type].event = event;
  firsts[event.type].raised = true;
}

void Run(double seconds) {
  memset(firsts, 0, sizeof firsts);
  SIZED_ARRAY(ps_event, events, kRoom);
  OUT(ps_frame, guarded_frame);
  for (int i = 0; i + 0.5 < seconds * 90; ++i) {
    frame.time_ns += 11111112;
    *guarded_frame = frame;
    uint32_t count = 0;
    OK(ps_world_push(world, guarded_frame));
    OK(ps_world_advance_to(world, frame.time_ns, NULL));
    OK(ps_world_events(world, events, kRoom, &count));
    CHECK(count <= kRoom);
    for (uint32_t j = 0; j < count; ++j) Keep(events[j]);
  }
}

void Do(const void* command, double seconds) {
  OK(ps_world_submit(world, command));
  Run(seconds);
}

const ps_event* Raised(ps_event_type type) {
  const char* name = NULL;
  OK(ps_event_name(type, &name));
  Check(firsts[type].raised, "it was not raised", name, 0);
  return &firsts[type].event;
}

const ps_player_view* Player(void) {
  OUT(ps_player_view, player);
  OK(ps_world_player(world, 0, player));
  return player;
}

void TeleportTo(double x, double y, double z) {
  COMMAND(ps_teleport, teleport, PS_COMMAND_TELEPORT);
  teleport->feet = (ps_vec3){x, y, z};
  Do(teleport, 0.1);
}
