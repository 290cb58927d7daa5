// Compares a run with its baseline in stretches, and restarts each from the baseline's own state,
// so that one difference does not hide all that follows.
#pragma once

#include "harness/cases/case_file.h"
#include "harness/cases/graft.h"
#include "harness/compare/baseline.h"
#include "harness/compare/event_differences.h"
#include "harness/compare/point_gaps.h"

namespace playspace {

class AnchoredReplay {
 public:
  // `options.anchor` must be set. Fails for a baseline that has no anchors, or another tick rate.
  static Result<std::unique_ptr<AnchoredReplay>> Open(const Case& played, const Scene& scene,
                                                      const VerifyOptions& options);
  AnchoredReplay(Path file, std::unique_ptr<BaselineReader> baseline, const Scene& scene,
                 double seconds, double tolerance);

  // At the end of a stretch this replaces the world's state, and clears its events.
  void AfterTick(LiveTick& live);
  // Adds the stretches that differ, and notes.
  Status Finish(Verdict& verdict);

 private:
  Status Step(LiveTick& live);
  void NoteGaps(const LiveTick& live);
  void NoteLone(const LiveTick& live);
  void Begin(const LiveTick& live, const Vec3& position);
  void EndStretch();

  Path file_;
  std::unique_ptr<BaselineReader> baseline_;
  std::int64_t ticks_per_stretch_;
  std::vector<std::string> notes_;
  Status status_;
  std::optional<Divergence> other_length_;

  std::deque<std::string> anchor_pieces_;
  AnchorState anchor_;
  Grafter grafter_;
  PointGaps points_;
  EventDifferences events_;

  Stretch stretch_;
  std::string farthest_;  // What has been farthest from the baseline's in it. Empty if nothing.
  double heaviest_ = 0;
  // What only one run has, by name: where it was first seen in the stretch, until it moves.
  std::map<std::string, std::optional<Vec3>> lone_;
  std::vector<std::string> lone_phrases_;
  bool begun_ = false;  // The stretch has a time and a place.
  std::vector<Stretch> different_;
  int stretches_ = 0;
};

// Fails unless it is unset, or a length of time that goes with the other options.
Status CheckAnchor(const VerifyOptions& options);

}  // namespace playspace
