// Replays as regression tests: what the `playspace` command does, as functions.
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

struct RunOptions {
  SceneOptions scene{};  // For a case, applied after the case's own.
  std::filesystem::path mapping{};
  std::filesystem::path trace{};   // A CSV to write, with a row per tick and player.
  std::filesystem::path events{};  // A file to write, with a JSON object per event.
  std::filesystem::path report{};  // A page to write, for RunRecording and RunCase.
  Progress progress{};
};

struct EventCount {
  EventType type = EventType::kInputGap;
  std::int64_t count = 0;
};

struct Failure {
  std::int64_t tick = 0;
  std::string text{};
};

struct PeakAndTotal {
  double peak = 0;
  double total = 0;
};

// One stretch of motion, and the tick at which it was fastest.
struct ComfortMoment {
  std::int64_t tick = 0;
  double metres = 0;
  double degrees = 0;
};

// View motion that a player neither made nor asked for. These are kinematic figures.
struct Comfort {
  int player = 0;
  std::string cause{};          // Such as "push_back", or "all" for the causes together.
  PeakAndTotal translation{};   // m/s and m
  PeakAndTotal acceleration{};  // m/s² and m/s
  PeakAndTotal rotation{};      // degrees/s and degrees
  std::vector<ComfortMoment> worst{};
};

struct RunSummary {
  std::int64_t ticks = 0;
  double seconds = 0;
  std::uint64_t hash = 0;             // Of the last tick.
  std::vector<PlayerView> players{};  // At the last tick.
  std::vector<EventCount> events{};
  std::int64_t broken_ticks = 0;             // How many ticks broke an invariant.
  std::vector<Failure> broken_invariants{};  // The first few.
  int expectations = 0;
  std::vector<Failure> unmet_expectations{};
  std::vector<Comfort> comfort{};
  std::vector<std::string> notes{};
  std::vector<std::string> losses{};

  bool passed() const { return broken_ticks == 0 && unmet_expectations.empty(); }
};

// A recording that carries its scene may be given wherever a scene is wanted, here and below.
Result<RunSummary> RunRecording(const std::filesystem::path& scene,
                                const std::filesystem::path& input, const RunOptions& options = {});
// A case is named by its folder, or by the case.txtpb in it.
Result<RunSummary> RunCase(const std::filesystem::path& folder, const RunOptions& options = {});

// Makes a case in a new or empty folder: copies in what it needs, and writes its first baseline.
Result<RunSummary> NewCase(const std::filesystem::path& folder, const std::filesystem::path& scene,
                           const std::filesystem::path& input, const RunOptions& options = {});

// In seconds of simulation.
struct TimeRange {
  double from = 0;
  double to = std::numeric_limits<double>::infinity();
};

// Each makes a case of a stretch of a run, with the portable state that it starts from.
Result<RunSummary> CutRecording(const std::filesystem::path& folder,
                                const std::filesystem::path& scene,
                                const std::filesystem::path& input, const TimeRange& range,
                                const RunOptions& options = {});
Result<RunSummary> CutCase(const std::filesystem::path& folder, const std::filesystem::path& whole,
                           const TimeRange& range, const RunOptions& options = {});

// Makes a case that starts bit for bit where the flight does. It plays the case once.
Result<RunSummary> SaveFlight(const Flight& flight, const std::filesystem::path& folder);

// Where two runs part.
struct Divergence {
  std::int64_t tick = 0;
  double time = 0;
  std::string reason{};
  std::vector<FieldDifference> fields{};
  std::vector<FieldDifference> scene{};  // What differs between their scenes, where that is known.
};

struct VerifyOptions {
  std::vector<std::string> settings{};
  // Compare positions to within this many metres, instead of hashes.
  std::optional<double> tolerance{};
  // Rewrite the baseline, if the run meets its expectations and breaks no invariant.
  bool bless = false;
  Progress progress{};
};

struct Verdict {
  RunSummary run{};
  std::optional<Divergence> divergence{};  // In its fields the baseline is first.
  bool blessed = false;

  bool passed() const { return run.passed() && !divergence.has_value(); }
};

// The cases at or below a path, sorted. Finding none is an error.
Result<std::vector<std::filesystem::path>> FindCases(const std::filesystem::path& path);
Result<Verdict> VerifyCase(const std::filesystem::path& folder, const VerifyOptions& options = {});

struct DiffOptions {
  std::optional<double> tolerance{};
  std::filesystem::path report{};
  std::filesystem::path scene{};  // The level to draw. A baseline in a case needs none.
};

// Compares two baselines or two traces. Empty when they agree.
Result<std::optional<Divergence>> DiffRuns(const std::filesystem::path& first,
                                           const std::filesystem::path& second,
                                           const DiffOptions& options = {});

}  // namespace playspace
