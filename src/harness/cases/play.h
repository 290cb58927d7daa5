// Replays a case, checking the invariants and its expectations on every tick.
#pragma once

#include <functional>

#include "replay/case_file.h"
#include "replay/comparison.h"

namespace playspace {

class LiveTick final : public TickRecord {
 public:
  explicit LiveTick(World& world) : world_(world) {}

  // Takes the world's last tick.
  LiveTick& Now();
  Row Values() override;
  World& world() { return world_; }

 private:
  World& world_;
  FieldTable table_;
};

// A scene and an input, as a case with no expectations.
Result<Case> PlainRun(const Path& scene, const Path& input, const SceneOptions& options,
                      const Path& mapping);

// The two ways in which an input that can be read cannot be played.
Error UnfitCommand(const Case& played, const World& world, const Error& refusal);
Error RunsNoTick(const Case& played, const RecordingReader& reader);

// Gives a fresh world the case's exact start, if it has one that still fits, and then takes the
// portable start out of the reader and the case. In the result `exact_start` is left if it did not.
Result<Case> BeginExactly(Case played, RecordingReader& reader, World& world);

// Calls `visit` with each input of the case, and with the commands that set up its start.
Status ForEachInput(const Case& played, RecordingReader& reader,
                    const std::function<Status(const Input&)>& visit);

// Of `options`, it uses the trace, the events and the progress.
Result<RunSummary> Play(const Case& played, const Scene& scene, const RunOptions& options,
                        const std::function<void(LiveTick&)>& after_tick = {});

}  // namespace playspace
