#include "scene/sheet.h"

#include "core/concat.h"
#include "core/nearest_name.h"
#include "core/try.h"
#include "import/csv_reader.h"
#include "import/json_start.h"
#include "scene/syntax.h"

namespace playspace {
namespace {

constexpr std::uint64_t kMaxSheetBytes = 64U << 20U;
constexpr double kLongestCell = 86400;

using SheetColumns = std::span<const SheetColumn>;

// -1 for none. The unit of "Delay (seconds)" may be given, but no other.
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

// A missing column beside an unknown one is more likely a slip than a choice.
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
    return FileError(file, Concat("has no column ", Quoted(name),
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
      return csv.text().ErrorHere(Concat("both ", Quoted(csv.header()[cells[column]]), " and ",
                                         Quoted(csv.header()[cell]), " could be the column ",
                                         Quoted(columns[column].names[0])));
    }
    cells[column] = cell;
  }
  return cells;
}

Result<Sheet> ReadCsvSheet(const Path& file, SheetColumns columns) {
  PS_ASSIGN(CsvReader csv, CsvReader::Open(file, [&](const std::vector<std::string>& cells) {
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
        SheetRow{Concat(PathText(file), ":", csv.first_line(), ": row ", csv.row())});
    for (const int cell : cells) row.cells.push_back(cell < 0 ? "" : csv.cells()[cell]);
  }
  if (csv.text().guessed_encoding())
    sheet.notes.emplace_back(
        "it is not UTF-8, and was read as Windows-1252; for any other script, save it as \"CSV "
        "UTF-8\"");
  return sheet;
}

Result<Sheet> ReadJsonSheet(const Path& file, const std::string& text, SheetColumns columns) {
  const bool bare_list = AfterJsonComments(text).starts_with('[');
  PS_ASSIGN(const std::vector<Node> nodes,
            ParseJson(file, bare_list ? "{\"\":" + text + "}" : text));
  Sheet sheet;
  std::vector<std::string> headings;
  const auto meet = [&](const std::string& heading) {
    if (headings.size() < 100 &&
        std::find(headings.begin(), headings.end(), heading) == headings.end())
      headings.push_back(heading);
  };
  for (const Node& node : nodes) {
    SheetRow row{Concat(PathText(file), ":", node.line, ": row ", sheet.rows.size() + 1),
                 std::vector<std::string>(columns.size())};
    if (node.value) return Error{row.place + ": is a value, where a row needs its cells in braces"};
    for (const Node& cell : node.children) {
      meet(cell.name);
      const int column = ColumnNamed(columns, cell.name);
      if (column < 0) continue;
      if (!cell.value || !row.cells[column].empty())
        return Error{Concat(row.place, ": ", Quoted(cell.name), " takes one value")};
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
  return Error{Concat(Quoted(cell), " is not a number of seconds from 0 to ", kLongestCell)};
}

Result<Sheet> ReadSheet(const Path& file, SheetColumns columns) {
  PS_ASSIGN(const std::string start, ReadFileStart(file, 4));
  if (start == "PK\x03\x04" || start == "\xd0\xcf\x11\xe0")
    return FileError(file, "is a workbook; save or download it as CSV");
  PS_ASSIGN(const std::string text, ReadText(file, kMaxSheetBytes));
  // A title row may start with a bracket too.
  std::string_view rest = AfterJsonComments(text);
  if (rest.starts_with('[')) rest = AfterJsonComments(rest.substr(1));
  return rest.starts_with('{') || rest == "]" ? ReadJsonSheet(file, text, columns)
                                              : ReadCsvSheet(file, columns);
}

}  // namespace playspace
