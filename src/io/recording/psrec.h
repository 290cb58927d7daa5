// The .psrec format: input in chunks of at most a second.
#pragma once

#include <memory>

#include "io/files/file.h"
#include "playspace/recording.h"

namespace playspace {

struct SceneSource;

// Makes a recorder that writes on the calling thread. It embeds `scene`, if given, and never the
// scene of the world that it records.
std::shared_ptr<Recorder> MakeRecorder(OutputFile file, const RecordingHeader& header,
                                       const SceneSource* scene = nullptr);

}  // namespace playspace
