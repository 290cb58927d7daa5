// The .psrec format: input in chunks of at most a second.
#pragma once

#include <memory>

#include "core/file.h"
#include "playspace/recording.h"

namespace playspace {

// A chunk ends early when it has this many entries.
inline constexpr int kMaxChunkEntries = 1 << 14;

struct SceneSource;

// It writes on the calling thread. It carries the scene given here, and no world's.
std::shared_ptr<Recorder> MakeRecorder(OutputFile file, const RecordingHeader& header,
                                       const SceneSource* scene = nullptr);
// An Import that carries the scene given here, and not the file's own.
Result<RecordingInfo> ImportWith(const SceneSource* scene, const Path& file, const Path& psrec,
                                 const ReadOptions& options);
Result<std::unique_ptr<RecordingReader>> OpenPsrec(const Path& file);

}  // namespace playspace
