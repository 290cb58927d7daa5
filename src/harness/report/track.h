// A track: one run as a report page stores it. Its plan lists the failures in advance, so that
// every tick near one can be kept.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/compare/tick_record.h"
#include "harness/report/chunk.h"
#include "harness/report/field_labels.h"
#include "harness/report/overview.h"
#include "harness/report/player_fields.h"
#include "playspace/harness.h"

namespace playspace {

struct Problem {
  std::string text;
  std::optional<std::int64_t> tick{};
  std::optional<Vector3> position{};
  std::optional<std::array<double, 2>> seconds{};  // The stretch of the run that it is in.
  std::string entry{};                             // The page's entry that replays it.
};

struct TrackPlan {
  int tick_rate = 0;
  std::int64_t ticks = 0;
  std::size_t budget = Page::kBudget;  // Bytes.
  std::string name = "now";
  std::string ghost_name{};    // Names the run that is drawn for comparison, if any.
  bool partial_ghost = false;  // One of the runs has only some fields, rounded.
  PawnSettings pawn{};         // Gives the size of a pawn that is read from a file.
  std::vector<Problem> problems{};
  std::vector<std::string> notes{};
  std::optional<Divergence> divergence{};
  std::optional<std::vector<Comfort>> comfort{};
  nlohmann::json reached{};
};

class ReportTrack {
 public:
  ReportTrack(Page& page, TrackPlan plan);

  // Both add to the current tick. EndTick moves on to the next.
  void AddWorld(World& world);
  // `scene` gives the items their shapes. A ghost's are drawn where they differ from `beside`.
  void AddStored(TickRecord& stored, const World& scene, bool ghost, const StateTable* beside);
  void EndTick();
  // Records the world's fixed scenery as it is now. AddWorld does this too.
  void AddLevel(World& world);

  // Returns the number of the run's blob.
  int Finish();

 private:
  void AddEvents(std::span<const Event> events, bool ghost);
  void AddShapes(std::span<const DebugShape> shapes, bool ghost);
  void WriteChunk();

  Page& page_;
  TrackPlan plan_;
  std::set<std::int64_t> key_ticks_;
  std::int64_t tick_ = 0;
  ReportChunk chunk_;
  std::size_t resolution_ = 0;  // Index into kResolutions, carried on from chunk to chunk.
  std::size_t bytes_left_;
  Overview overview_;
  FieldTable fields_;
  FieldLabels labels_;
  PlayerFields players_;
  std::set<Color> colors_;
  std::optional<std::size_t> actor_changes_;
  std::vector<DebugShape> level_;
  nlohmann::json fixed_ = nlohmann::json::array();  // One for each of level_.
  std::array<nlohmann::json, 2> events_;  // The run's and the ghost's. Null if it keeps none.
  std::int64_t events_left_out_ = 0;
  nlohmann::json chunks_ = nlohmann::json::array();
};

}  // namespace playspace
