#include "io/scene/sheet.h"

#include <fmt/format.h>

#include <functional>

#include "io/files/csv_reader.h"
#include "io/files/json_text.h"
#include "io/scene/syntax.h"
#include "simulation/base/nearest_name.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

constexpr std::uint64_t kMaxSheetBytes = 64U << 20U;
constexpr double kLongestCell = 86400;

using SheetColumns = std::span<const SheetColumn>;

// The index of the column with that heading, or -1. A heading may end in seconds as its unit, as in
// "Delay (seconds)".
int ColumnNamed(SheetColumns columns, std::string_view heading) {
  std::string folded = FoldedName(heading);
  for (const std::string_view unit : {"(s)", "(sec)", "(seconds)", "[s]"}) {
    if (folded.ends_with(unit)) folded.resize(folded.size() - unit.size());
  }
  for (int column = 0; column < std::ssize(columns); ++column) {
    for (const std::string& name : columns[column].names) {
      if (FoldedName(name) == folded) return column;
    }
  }
  return -1;
}

// Refuses a sheet that lacks a needed column. It also refuses one that lacks an optional column and
// has an unknown one, which is probably a misspelling.
Status CheckHeadings(SheetColumns columns, const std::vector<std::string>& headings,
                     const Path& file, Sheet& sheet) {
  std::vector<bool> found(columns.size());
  std::vector<std::string> unknown;
  for (const std::string& heading : headings) {
    const int column = ColumnNamed(columns, heading);
    if (column < 0 && !heading.empty()) unknown.push_back(heading);
    if (column >= 0) found[column] = true;
  }
  for (std::size_t column = 0; column < columns.size(); ++column) {
    if (found[column] || (!columns[column].needed && unknown.empty())) continue;
    const std::string& name = columns[column].names[0];
    return FileError(file, fmt::format("has no column {}{}", Quoted(name),
                                       unknown.empty() ? ""
                                                       : "; add one, or rename " +
                                                             Quoted(NearestName(name, unknown))));
  }
  for (const std::string& heading : unknown)
    sheet.notes.push_back("the column " + Quoted(heading) + " is not used");
  return {};
}

// For each column, its place in a row, or -1.
Result<std::vector<int>> CellsOfColumns(SheetColumns columns, const CsvReader& csv) {
  std::vector<int> cells(columns.size(), -1);
  for (int cell = 0; cell < std::ssize(csv.header()); ++cell) {
    const int column = ColumnNamed(columns, csv.header()[cell]);
    if (column < 0) continue;
    if (cells[column] >= 0) {
      return csv.text().ErrorHere(
          fmt::format("both {} and {} could be the column {}", Quoted(csv.header()[cells[column]]),
                      Quoted(csv.header()[cell]), Quoted(columns[column].names[0])));
    }
    cells[column] = cell;
  }
  return cells;
}

Result<Sheet> ReadCsvSheet(const Source& source, SheetColumns columns) {
  const Path& file = source.path;
  PS_ASSIGN(CsvReader csv, CsvReader::Open(source, [&](const std::vector<std::string>& cells) {
              return static_cast<int>(std::count_if(
                  cells.begin(), cells.end(),
                  [&](const std::string& cell) { return ColumnNamed(columns, cell) >= 0; }));
            }));
  csv.ExpectProse();
  Sheet sheet;
  PS_TRY(CheckHeadings(columns, csv.header(), file, sheet));
  PS_ASSIGN(const std::vector<int> cells, CellsOfColumns(columns, csv));
  for (;;) {
    PS_ASSIGN(const bool more, csv.Next());
    if (!more) break;
    SheetRow& row = sheet.rows.emplace_back(
        SheetRow{fmt::format("{}:{}: row {}", PathText(file), csv.first_line(), csv.row())});
    for (const int cell : cells) row.cells.push_back(cell < 0 ? "" : csv.cells()[cell]);
  }
  if (csv.text().guessed_encoding())
    sheet.notes.emplace_back(
        "it is not UTF-8, and was read as Windows-1252; for any other script, save it as \"CSV "
        "UTF-8\"");
  return sheet;
}

// Notes the oddly written lists among the rows and their cells, and removes their markers.
std::vector<std::string> TakeListNotes(const Path& file, SheetColumns columns,
                                       std::vector<Node>& rows) {
  FileNotes notes(file);
  const auto note = [&](const Node& node, bool takes_list) {
    const std::string_view oddity = OddityOf(node, takes_list);
    if (oddity.empty() || notes.full()) return;
    const std::string name = node.name.empty() ? "" : Quoted(node.name) + ": ";
    notes.Add(LineError(file, node.line, fmt::format("{}{}", name, oddity)).message);
  };
  for (Node& row : rows) {
    note(row, true);
    for (const Node& cell : row.children) {
      if (cell.form != Node::Form::kAlone && ColumnNamed(columns, cell.name) >= 0)
        note(cell, false);
    }
    std::erase_if(row.children, std::mem_fn(&Node::is_marker));
  }
  std::erase_if(rows, std::mem_fn(&Node::is_marker));
  return notes.all();
}

Result<Sheet> ReadJsonSheet(const Path& file, const std::string& text, SheetColumns columns) {
  const bool bare_list = JsonKindOf(text) == JsonKind::kListOfObjects;
  PS_ASSIGN(std::vector<Node> nodes, ParseJson(file, bare_list ? "{\"\":" + text + "}" : text));
  Sheet sheet;
  sheet.list_notes = TakeListNotes(file, columns, nodes);
  std::vector<std::string> headings;
  const auto meet = [&](const std::string& heading) {
    if (headings.size() < 100 &&
        std::find(headings.begin(), headings.end(), heading) == headings.end())
      headings.push_back(heading);
  };
  for (const Node& node : nodes) {
    SheetRow row{fmt::format("{}:{}: row {}", PathText(file), node.line, sheet.rows.size() + 1),
                 std::vector<std::string>(columns.size())};
    if (node.value) return Error{row.place + ": is a value, where a row needs its cells in braces"};
    for (const Node& cell : node.children) {
      meet(cell.name);
      const int column = ColumnNamed(columns, cell.name);
      if (column < 0) continue;
      if (!cell.value || !row.cells[column].empty())
        return Error{fmt::format("{}: {} takes one value", row.place, Quoted(cell.name))};
      row.cells[column] = Trimmed(*cell.value);
    }
    sheet.rows.push_back(std::move(row));
  }
  const bool named = std::any_of(headings.begin(), headings.end(), [&](const std::string& heading) {
    return ColumnNamed(columns, heading) == 0;
  });
  for (std::size_t i = 0; !named && !bare_list && i < nodes.size(); ++i)
    sheet.rows[i].cells[0] = nodes[i].name;
  if (!bare_list) headings.push_back(columns[0].names[0]);
  PS_TRY(CheckHeadings(columns, headings, file, sheet));
  return sheet;
}

}  // namespace

Result<double> Sheet::Seconds(const std::string& cell) {
  if (cell.empty()) return 0.0;
  PS_ASSIGN(const std::string_view plain, numbers.Plain(cell));
  const std::optional<double> seconds = ParseDouble(plain);
  if (seconds && *seconds >= 0 && *seconds <= kLongestCell) return *seconds;
  return Error{
      fmt::format("{} is not a number of seconds from 0 to {}", Quoted(cell), kLongestCell)};
}

Result<Sheet> ReadSheet(const Source& file, SheetColumns columns) {
  PS_ASSIGN(const std::string start, ReadFileStart(file, 4));
  if (start == "PK\x03\x04" || start == "\xd0\xcf\x11\xe0")
    return FileError(file, "is a workbook; save or download it as CSV");
  PS_ASSIGN(const std::string text, ReadText(file, kMaxSheetBytes));
  return JsonKindOf(text) == JsonKind::kOther ? ReadCsvSheet(file, columns)
                                              : ReadJsonSheet(file.path, text, columns);
}

}  // namespace playspace
