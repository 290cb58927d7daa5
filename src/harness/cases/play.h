// Replays a case, checking the invariants and its expectations on every tick.
#pragma once

#include <functional>

#include "harness/cases/case_file.h"
#include "harness/compare/tick_record.h"

namespace playspace {

// A scene and an input, as a case with no expectations.
Result<Case> CaseFromRecording(const Path& scene, const Path& input, const SceneOptions& options,
                               const Path& mapping, const Rules& rules);

// An error if one file is named for two outputs.
Status CheckDifferentOutputs(const RunOptions& options);

// The errors for a recording that can be read but not played.
Error RejectedCommandError(const Case& played, const World& world, const Error& refusal);
Error NoTicksError(const Case& played, const RecordingReader& reader);

// Restores the case's exact start into a fresh world, and skips the portable start in the reader
// and in the returned case. If the save no longer fits the scene, it returns the case unchanged,
// with `exact_start` still set.
Result<Case> RestoreExactStart(Case played, RecordingReader& reader, World& world);

// Calls `visit` with each input of the case, and with the commands that set up its start.
Status ForEachInput(const Case& played, RecordingReader& reader,
                    const std::function<Status(const Input&)>& visit);

// Uses only the traces, the events, the progress and `check_rules` of `options`.
Result<RunSummary> Play(const Case& played, const Scene& scene, const RunOptions& options,
                        const std::function<void(LiveTick&)>& after_tick = {});

}  // namespace playspace
