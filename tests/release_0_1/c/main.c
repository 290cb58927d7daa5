// A C99 host that was written for 0.1, and uses all of its interface. It writes files into the
// working directory.
//
//   host SCENE
#include "host.h"

int main(int argc, char** argv) {
  CHECK(argc == 2);
  scene_file = argv[1];
  CheckStructs();
  CheckEnums();
  CheckRules();
  CheckPlayers();
  CheckThings();
  CheckStory();
  CheckSessions();
  ReleaseGuarded();
  OK(ps_world_destroy(world));
  return 0;
}
