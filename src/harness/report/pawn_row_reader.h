// Finds the pawns in a row of a baseline or of a trace.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/field_table.h"
#include "pawn/draw.h"

namespace playspace {

class FigureReader {
 public:
  // A field that the row lacks counts as 0.
  std::vector<Figure> Read(const Row& row);

 private:
  std::vector<std::string> names_;
  std::map<std::string, std::size_t, std::less<>> index_;
  std::vector<std::string> pawns_;  // What each one's names start with.
};

}  // namespace playspace
