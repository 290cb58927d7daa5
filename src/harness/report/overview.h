// Each pawn over a whole run, coarsely: its path, its plots, its modes and its input.
#pragma once

#include <map>
#include <nlohmann/json.hpp>

#include "playspace/frame.h"
#include "simulation/pawn/draw.h"

namespace playspace {

class Overview {
 public:
  Overview(int tick_rate, std::int64_t stride) : tick_rate_(tick_rate), stride_(stride) {}

  void Add(std::int64_t tick, const PawnShape& figure, bool ghost);
  // Call it after Add, for a pawn that has a player.
  void AddInput(std::int64_t tick, const std::string& pawn, const Frame& input);
  nlohmann::json ToJson(std::int64_t ticks) const;

 private:
  struct PawnPath {
    std::int64_t first_tick = 0;
    std::int64_t last_tick = 0;
    Vec3 feet;
    std::array<double, 2> last_speeds{};
    std::array<std::vector<double>, 5> columns;  // The feet, the head's height, and the speed.
    std::vector<std::vector<double>> input;      // The lanes that format.ts lists.
    std::vector<std::pair<std::int64_t, std::string_view>> modes;
  };

  int tick_rate_;
  std::int64_t stride_;
  std::map<std::pair<bool, std::string>, PawnPath> paths_;
};

}  // namespace playspace
