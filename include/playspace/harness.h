// Replays as regression tests. These are the functions behind the `playspace` command, which
// docs/harness.md describes.
//
// A case is a folder with a case.txtpb, a scene, a recording and usually a baseline. A baseline
// stores the state of every tick of a run that was accepted as correct.
//
// A function here returns an error when it cannot do its work, as for a file that cannot be read. A
// run that fails its checks is not an error: look at `passed()`. Wherever a scene file is wanted, a
// recording that contains its scene will do.
#pragma once

#include <cstdint>
#include <filesystem>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "playspace/player.h"
#include "playspace/recording.h"
#include "playspace/result.h"
#include "playspace/scene.h"
#include "playspace/world.h"

namespace playspace {

// How to play a recording, and what to write. An empty path turns its option off. An output file is
// written completely or not at all, and must not be one of the inputs.
struct RunOptions {
  SceneOptions scene{};  // Changes to the scene. For a case, they apply after the case's own.
  std::filesystem::path mapping{};  // A column mapping, for an input that is a custom CSV file.
  std::filesystem::path trace{};    // A CSV file to write, with a row for each tick and player.
  std::filesystem::path events{};  // A file to write, with one JSON object per line for each event.
  std::filesystem::path report{};  // An HTML report to write. Only RunRecording and RunCase use it.
  Progress progress{};             // Optional.
  std::filesystem::path item_trace{};  // A CSV file to write, with a row per tick, item and drone.
  // For the functions that make a case: its baseline is a small one, for a long input.
  bool compact = false;
  // The game's rules. Their commands are made afresh, in place of those that the input has from
  // them.
  Rules rules{};
  // Also runs each second twice from a snapshot. If the rules then give other commands, they depend
  // on something outside the world, and that counts as an unmet expectation.
  bool check_rules = false;
};

// How many events of one type a run raised.
struct EventCount {
  EventType type = EventType::kInputGap;
  std::int64_t count = 0;
};

// A broken invariant or an unmet expectation.
struct Failure {
  std::int64_t tick = 0;  // The tick at which it was found.
  std::string text{};     // A description for a person.
};

// A rate's highest value in any tick, and its integral over the run. Comfort gives the units.
struct PeakAndTotal {
  double peak = 0;
  double total = 0;
};

// One stretch of involuntary view motion. A pause of over 0.25 s ends a stretch.
struct ComfortMoment {
  std::int64_t tick = 0;  // The tick at which the view moved fastest.
  double metres = 0;      // The length of the view's path over the stretch.
  double degrees = 0;     // The total angle that the view turned through.
};

// The view motion, from one cause, that a player neither made nor asked for. These figures say how
// the view moved, not how anyone felt.
struct Comfort {
  int player = 0;
  // "push_back", "forced_crouch", "step_smoothing", "tilt" or "overlap", or "all" for their vector
  // sum. docs/report.md explains each.
  std::string cause{};
  PeakAndTotal translation{};          // The peak speed in m/s, and the total distance in m.
  PeakAndTotal acceleration{};         // The peak in m/s², and the sum of velocity changes in m/s.
  PeakAndTotal rotation{};             // The peak in degrees/s, and the total angle in degrees.
  std::vector<ComfortMoment> worst{};  // Up to three stretches, the largest motion first.
};

// What happened in one run of a recording.
struct RunSummary {
  std::int64_t ticks = 0;                    // The number of ticks that ran.
  double seconds = 0;                        // The simulated time at the last tick.
  std::uint64_t hash = 0;                    // World::Hash after the last tick.
  std::vector<PlayerView> players{};         // The players as of the last tick.
  std::vector<EventCount> events{};          // One entry for each type of event that was raised.
  std::int64_t broken_ticks = 0;             // The number of ticks that broke an invariant.
  std::vector<Failure> broken_invariants{};  // The first ten at most.
  int expectations = 0;                      // The number of expectations that the case has.
  std::vector<Failure> unmet_expectations{};
  std::vector<Comfort> comfort{};     // One entry for each player and cause that moved the view.
  std::vector<std::string> notes{};   // Remarks for a person, such as what an importer assumed.
  std::vector<std::string> losses{};  // What is missing from a truncated or damaged input.

  // Returns true if no invariant broke and every expectation was met. It ignores the baseline.
  bool passed() const { return broken_ticks == 0 && unmet_expectations.empty(); }
};

// Plays the recording `input` in the scene file `scene`, and checks the invariants on every tick.
// Fails if a file cannot be read or written, a recorded command does not fit the scene, or the
// input runs no tick.
Result<RunSummary> RunRecording(const std::filesystem::path& scene,
                                const std::filesystem::path& input, const RunOptions& options = {});

// Plays a case and checks its expectations, but does not compare it with its baseline. `folder` is
// the case's folder or its case.txtpb. Fails as RunRecording does, and if the case names something
// that the run does not have.
Result<RunSummary> RunCase(const std::filesystem::path& folder, const RunOptions& options = {});

// Makes a case in `folder`: copies in the scene and its meshes, imports `input`, and plays it to
// write the first baseline. The baseline is written even if an invariant breaks. Fails, leaving no
// case behind, if `folder` exists and is not empty, or if the recording cannot be played.
Result<RunSummary> NewCase(const std::filesystem::path& folder, const std::filesystem::path& scene,
                           const std::filesystem::path& input, const RunOptions& options = {});

// A part of a run, in simulated seconds from its first tick. Both ends are rounded to the nearest
// tick. `from` must be 0 or more, and `to` must be greater. The default is the whole run.
struct TimeRange {
  double from = 0;
  double to = std::numeric_limits<double>::infinity();
};

// Makes a case in `folder` from a part of a recording. The case starts from a description of the
// state at `range.from`, such as where each player stands and what they hold. That start is not
// bit-exact, but it still loads after the level is edited. Returns the run of the new case. Fails
// as NewCase does, and if the range is invalid or starts after the recording ends.
Result<RunSummary> CutRecording(const std::filesystem::path& folder,
                                const std::filesystem::path& scene,
                                const std::filesystem::path& input, const TimeRange& range,
                                const RunOptions& options = {});

// Does the same as CutRecording, for a part of the existing case `whole`.
Result<RunSummary> CutCase(const std::filesystem::path& folder, const std::filesystem::path& whole,
                           const TimeRange& range, const RunOptions& options = {});

// Makes a case in `folder` from what World::TakeFlight returned. The case starts from exactly the
// state that the flight did. This plays the whole flight to write a baseline, so call it off the
// frame loop's thread. Fails as NewCase does, and if the flight recorder was off or has no input.
Result<RunSummary> SaveFlight(const Flight& flight, const std::filesystem::path& folder);

// Writes a scene as `folder`/scene.txtpb, with an OBJ file in `folder`/meshes for each of its
// meshes, however it was made. The folder is made if need be, and those files are replaced. Fails
// if one cannot be written, or if the scene came from a file that no longer loads.
Status ExportScene(const Scene& scene, const std::filesystem::path& folder);

// The first tick at which two runs differ, and how they differ.
struct Divergence {
  std::int64_t tick = 0;
  double time = 0;       // The simulated time of that tick, in seconds.
  std::string reason{};  // A description for a person, such as "the state differs".
  // The state fields that differ. If the first difference is too small for a baseline's rounded
  // values to show, these come from a later tick, and `reason` names it.
  std::vector<FieldDifference> fields{};
  std::vector<FieldDifference> scene{};  // What differs between the two scenes. Empty for traces.
  // The first 200 events that only one of the runs has, each with its time. Footsteps, touches and
  // pulses count only if there are no others. Empty for traces, and for
  // baselines from release 0.1.
  std::vector<FieldDifference> events{};
};

// A part of an anchored run that differs from the baseline.
struct Stretch {
  double from = 0;  // Its start and end, in simulated seconds.
  double to = 0;
  // When the difference begins, and where in world space.
  std::int64_t tick = 0;
  double time = 0;
  Vector3 position{};
  double metres = 0;   // The farthest that anything got from the baseline's, if over the tolerance.
  int events = 0;      // The number of events that only one of the runs has.
  std::string text{};  // A description for a person.
};

// How to verify a case.
struct VerifyOptions {
  std::vector<std::string> settings{};  // As in SceneOptions. They apply after the case's own.
  // If set, the positions of feet, heads, hands, items and drones are compared to within this many
  // metres, instead of comparing hashes. It must be finite and not negative, and it overrides the
  // case's own tolerance.
  std::optional<double> tolerance{};
  // Rewrites the baseline instead of comparing with it, provided that the run meets its
  // expectations and breaks no invariant.
  bool bless = false;
  Progress progress{};  // Optional.
  // If set, the case is played in this scene, such as today's level, in place of its own copy.
  std::filesystem::path scene{};
  // If set, the case is played in stretches of about this many seconds, each restarted from the
  // baseline's state. Their events are compared, and their positions to within the tolerance or
  // else 0.01 m. Expectations are not checked. It does not go with `bless`.
  std::optional<double> anchor{};
  Rules rules{};  // These two are as in RunOptions.
  bool check_rules = false;
};

// The result of verifying a case.
struct Verdict {
  RunSummary run{};
  // Set if the run differs from the baseline. In each FieldDifference, `first` is the baseline's
  // value and `second` is this run's.
  std::optional<Divergence> divergence{};
  bool blessed = false;                        // True if the baseline was rewritten.
  int stretches = 0;                           // How many there were, with VerifyOptions::anchor.
  std::vector<Stretch> different_stretches{};  // The farthest from the baseline first.

  // Returns true if the run passed its own checks and did not differ from the baseline.
  bool passed() const {
    return run.passed() && !divergence.has_value() && different_stretches.empty();
  }
};

// Returns the folders of the cases at or below `path`, sorted. Hidden folders are skipped. A
// folder with a baseline and an input but no case.txtpb is listed, and then fails to load. Fails if
// there is no case, or if a folder cannot be listed.
Result<std::vector<std::filesystem::path>> FindCases(const std::filesystem::path& path);

// Plays a case, checks its invariants and expectations, and compares every tick with its baseline,
// unless the case says `baseline: false`. Fails if the case cannot be played, its input is damaged,
// or the baseline to compare with is missing or damaged.
Result<Verdict> VerifyCase(const std::filesystem::path& folder, const VerifyOptions& options = {});

// How to compare two stored runs.
struct DiffOptions {
  std::optional<double> tolerance{};  // In metres, as in VerifyOptions.
  std::filesystem::path report{};     // An HTML report to write, or empty for none.
  // The level to draw in the report. It is not needed for a baseline that is in its case's folder.
  std::filesystem::path scene{};
};

// Compares two baselines or two traces. A case's folder stands for its baseline. Returns no
// Divergence if they agree. Fails if a file cannot be read or written, or if one run is a baseline
// and the other a trace.
Result<std::optional<Divergence>> DiffRuns(const std::filesystem::path& first,
                                           const std::filesystem::path& second,
                                           const DiffOptions& options = {});

}  // namespace playspace
