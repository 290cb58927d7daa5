// A writer's spreadsheet, from CSV or the same as JSON, with its columns found by name.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "io/files/file.h"
#include "io/files/numbers.h"

namespace playspace {

struct SheetColumn {
  std::vector<std::string> names;  // Accepted headings. Messages use the first.
  bool needed = false;
};

struct SheetRow {
  std::string place;               // "file:line: row 7"
  std::vector<std::string> cells;  // One for each column that was asked for.
};

struct Sheet {
  // Reads a cell as seconds, from 0 to a day. An empty cell is 0.
  Result<double> Seconds(const std::string& cell);

  std::vector<SheetRow> rows;
  std::vector<std::string> notes;       // About columns and encoding. They do not name the file.
  std::vector<std::string> list_notes;  // About oddly written JSON lists, with file and line.
  NumberStyle numbers;
};

// In JSON, rows may be grouped under keys. If no row has the first column, its key fills that cell.
Result<Sheet> ReadSheet(const Source& file, std::span<const SheetColumn> columns);

}  // namespace playspace
