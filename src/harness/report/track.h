// One run of a page. It is told the verdict first, so that it knows which moments to keep whole.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "playspace/harness.h"
#include "report/figures.h"
#include "report/overview.h"
#include "report/reel.h"

namespace playspace {

struct Problem {
  std::string text;
  std::optional<std::int64_t> tick{};
  std::optional<Vector3> position{};
};

struct FilmPlan {
  int tick_rate = 0;
  std::int64_t ticks = 0;
  std::size_t budget = Page::kBudget;  // Bytes.
  std::string name = "now";
  std::string ghost_name{};  // Empty without a ghost.
  PawnSettings pawn{};       // For the sizes of a figure that is read from a file.
  std::vector<Problem> problems{};
  std::vector<std::string> notes{};
  std::optional<Divergence> divergence{};
  std::optional<std::vector<Comfort>> comfort{};
  nlohmann::json reached{};
};

class Film {
 public:
  Film(Page& page, FilmPlan plan);

  // Each adds to the tick that EndTick ends.
  void AddWorld(World& world);
  void AddRow(const Row& row, bool ghost);
  void EndTick();
  // The level as that world has it now. AddWorld does this too.
  void AddLevel(World& world);

  // Returns the number of the run's blob.
  int Finish();

 private:
  void AddEvents(std::span<const Event> events);
  void WriteReel();

  Page& page_;
  FilmPlan plan_;
  std::set<std::int64_t> moments_;
  std::int64_t tick_ = 0;
  Reel reel_;
  std::size_t grain_ = 0;  // Of the last reel.
  std::size_t bytes_left_;
  Overview overview_;
  FieldTable fields_;
  std::array<FigureReader, 2> figures_;
  std::optional<std::size_t> actor_changes_;
  std::vector<DebugShape> level_;
  nlohmann::json fixed_ = nlohmann::json::array();  // One for each of level_.
  nlohmann::json events_ = nlohmann::json::array();
  std::int64_t events_left_out_ = 0;
  nlohmann::json chunks_ = nlohmann::json::array();
};

}  // namespace playspace
