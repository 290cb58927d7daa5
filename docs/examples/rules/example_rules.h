// Four ways to move that Playspace does not have, written on its public interface alone.
#pragma once

#include <playspace/world.h>

namespace example {

playspace::Rules Gliding();
playspace::Rules Swimming();
playspace::Rules GrapplingHook();
playspace::Rules Wind();

inline playspace::Rules AllRules() {
  return playspace::CombineRules({Gliding(), Swimming(), GrapplingHook(), Wind()});
}

// Rules need not look at the result, since a malformed command makes them fail by itself.
inline void Send(playspace::World& world, const playspace::Command& command) {
  static_cast<void>(world.Submit(command));
}

}  // namespace example
