// The .psrec format: input in chunks of at most a second.
#pragma once

#include <memory>

#include "core/file.h"
#include "playspace/recording.h"

namespace playspace {

// A chunk ends early when it has this many entries.
inline constexpr int kMaxChunkEntries = 1 << 14;

std::shared_ptr<Recorder> MakeRecorder(OutputFile file, const RecordingHeader& header);
Result<std::unique_ptr<RecordingReader>> OpenPsrec(const Path& file);

}  // namespace playspace
