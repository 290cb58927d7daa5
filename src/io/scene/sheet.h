// A writer's spreadsheet, from CSV or the same as JSON, with its columns found by name.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/file.h"
#include "import/numbers.h"

namespace playspace {

struct SheetColumn {
  std::vector<std::string> names;  // The usual one first.
  bool needed = false;
};

struct SheetRow {
  std::string place;               // "file:line: row 7"
  std::vector<std::string> cells;  // One for each column that was asked for.
};

struct Sheet {
  // From 0 to a day. An empty cell is 0.
  Result<double> Seconds(const std::string& cell);

  std::vector<SheetRow> rows;
  std::vector<std::string> notes;
  NumberStyle numbers;
};

// In JSON, the name of a list of rows stands for their first column if they have none.
Result<Sheet> ReadSheet(const Path& file, std::span<const SheetColumn> columns);

}  // namespace playspace
