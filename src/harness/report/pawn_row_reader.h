// Finds the pawns in a row of a baseline or of a trace.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "simulation/pawn/draw.h"
#include "simulation/reflect/field_table.h"

namespace playspace {

class PawnRowReader {
 public:
  // A field that the row lacks counts as 0.
  std::vector<PawnShape> Read(const Row& row);

 private:
  std::vector<std::string> names_;
  std::map<std::string, std::size_t, std::less<>> index_;
  std::vector<std::string> pawns_;  // The prefix of each pawn's field names.
};

}  // namespace playspace
