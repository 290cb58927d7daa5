// A host that has only a plug-in's folder. Each line of its input is three paths in UTF-8, with
// tabs between: a scene, a recording and a stem. It plays the recording, and writes STEM.psrec and
// STEM.pssave. It prints each tick's hash.
#include <inttypes.h>
#include <playspace/c.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { kLongestLine = 4096, kLargestSave = 1 << 20 };

typedef struct buffer {
  char bytes[kLargestSave];
  uint64_t count;
} buffer;

static void fail(const char* why) {
  fprintf(stderr, "%s\n", why);
  exit(1);
}

static ps_result check(ps_result result) {
  if (result < PS_OK) fail(ps_last_error());
  return result;
}

static uint64_t hash_of(ps_world world) {
  uint64_t hash = 0;
  check(ps_world_hash(world, &hash));
  return hash;
}

static bool append(void* user, const void* bytes, uint64_t count) {
  buffer* to = user;
  if (count > kLargestSave - to->count) return false;
  memcpy(to->bytes + to->count, bytes, count);
  to->count += count;
  return true;
}

// Through a file, and through memory.
static void check_saves(ps_scene scene, ps_world world, const char* file) {
  static buffer save;
  ps_source source;
  ps_world from_file;
  ps_world from_memory;
  save.count = 0;
  check(ps_world_save(world, file));
  check(ps_world_save_to(world, append, &save));
  check(ps_source_in_memory("the save", save.bytes, save.count, &source));
  check(ps_world_create(scene, (ps_recorder){0}, &from_file));
  check(ps_world_create(scene, (ps_recorder){0}, &from_memory));
  check(ps_world_load(from_file, file));
  check(ps_world_load_from(from_memory, source));
  if (hash_of(from_file) != hash_of(world) || hash_of(from_memory) != hash_of(world))
    fail("a save did not give back the world's hash");
  check(ps_world_destroy(from_file));
  check(ps_world_destroy(from_memory));
  check(ps_source_destroy(source));
}

static void play(int line, const char* scene_file, const char* input, const char* stem) {
  char file[kLongestLine + 16];
  ps_scene scene;
  ps_recorder recorder;
  ps_world world;
  ps_replay replay;
  check(ps_scene_load(scene_file, NULL, &scene));
  snprintf(file, sizeof file, "%s.psrec", stem);
  check(ps_recorder_create(file, NULL, &recorder));
  check(ps_world_create(scene, recorder, &world));
  check(ps_replay_open(input, &replay));
  for (int tick = 0; check(ps_replay_tick(replay, world)) == PS_OK; ++tick)
    printf("%d,%d,%016" PRIx64 "\n", line, tick, hash_of(world));
  check(ps_recorder_close(recorder));
  snprintf(file, sizeof file, "%s.pssave", stem);
  check_saves(scene, world, file);
  check(ps_replay_destroy(replay));
  check(ps_world_destroy(world));
  check(ps_recorder_destroy(recorder));
  check(ps_scene_destroy(scene));
}

int main(void) {
  char text[kLongestLine];
  for (int line = 0; fgets(text, sizeof text, stdin) != NULL; ++line) {
    const char* scene = strtok(text, "\t");
    const char* input = strtok(NULL, "\t");
    const char* stem = strtok(NULL, "\n");
    if (stem == NULL) fail("a line needs three paths");
    play(line, scene, input, stem);
  }
  return 0;
}
