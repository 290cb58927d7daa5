// What a page says of each player at a tick: their input, and a plain summary.
#pragma once

#include <deque>

#include "playspace/world.h"
#include "simulation/reflect/field_table.h"

namespace playspace {

// The newest frame at the last tick, with the strongest of any presses since the tick before. Empty
// for a player who has sent none.
std::optional<Frame> InputOf(const World& world, int player);

// The fields are named as in "0.left.grip". tools/report/src/panels/players.ts reads them.
class PlayerFields {
 public:
  // Valid until the next call.
  Row Read(const World& world);

 private:
  void AddPlayer(const World& world, const PlayerView& player);
  void Add(const std::string& name, double number);
  void Add(const std::string& name, std::string_view text);

  std::vector<std::string> names_;
  std::vector<Cell> cells_;
  std::deque<std::string> texts_;
};

}  // namespace playspace
