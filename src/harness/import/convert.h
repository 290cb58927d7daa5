#pragma once

#include "io/recording/psrec.h"

namespace playspace {

// An Import that carries the scene given here, and not the file's own.
Result<RecordingInfo> ImportWith(const SceneSource* scene, const Path& file, const Path& psrec,
                                 const ReadOptions& options);

}  // namespace playspace
