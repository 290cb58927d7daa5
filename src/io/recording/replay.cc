#include "playspace/recording.h"
#include "simulation/base/try.h"
#include "simulation/world/internals.h"

namespace playspace {

Status Replay(RecordingReader& reader, World& world, const std::function<void()>& after_tick) {
  for (;;) {
    PS_ASSIGN(const Input* input, reader.Next());
    if (input == nullptr) return {};
    PS_TRY(Replay({input, 1}, world, after_tick));
  }
}

Status Replay(std::span<const Input> inputs, World& world,
              const std::function<void()>& after_tick) {
  for (const Input& input : inputs) {
    PS_TRY(Feed(world, input, [&] {
      if (after_tick) after_tick();
    }));
  }
  return {};
}

}  // namespace playspace
