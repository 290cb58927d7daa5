// Replays a case, checking the invariants and its expectations on every tick.
#pragma once

#include <functional>

#include "replay/case_file.h"
#include "replay/comparison.h"

namespace playspace {

// Calls `visit` with each input of the case, and with the commands that set up its start.
Status ForEachInput(const Case& played, RecordingReader& reader,
                    const std::function<Status(const Input&)>& visit);

// Of `options`, it uses the outputs and the progress.
Result<RunSummary> Play(const Case& played, const Scene& scene, const RunOptions& options,
                        const std::function<void(TickRecord&)>& after_tick = {});

}  // namespace playspace
