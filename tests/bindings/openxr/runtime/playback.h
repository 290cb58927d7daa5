// A recording's first player, at any moment.
#pragma once

#include <vector>

#include "io/files/file.h"
#include "playspace/frame.h"

namespace playspace::test_runtime {

class Playback {
 public:
  // Reads any recording, or on Windows only a .psrec. It may not use protobuf, which ends a process
  // that registers a schema twice, as a host and this library then would.
  static Result<Playback> Load(const Path& file);

  // Poses interpolate and controls hold. Before 0 the player stands still and presses nothing.
  Frame At(std::int64_t time) const;
  std::int64_t length() const { return frames_.back().time_ns; }

 private:
  std::vector<Frame> frames_;  // From time 0.
};

}  // namespace playspace::test_runtime
