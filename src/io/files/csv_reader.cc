#include "io/files/csv_reader.h"

#include <fmt/format.h>

#include <algorithm>

#include "simulation/base/try.h"

namespace playspace {
namespace {

constexpr std::string_view kSeparators = ",;\t| ";
constexpr int kHeaderSearchLines = 100;
constexpr std::size_t kMaxRecordBytes = 1U << 20U;

void Trim(std::string& cell) {
  const std::string_view trimmed = Trimmed(cell);
  if (trimmed.size() != cell.size()) cell = std::string(trimmed);
}

// Splits a line into cells. Returns false if a quote is still open at its end. `quoted` says that
// the line continues the last cell of the one before.
bool Split(std::string_view record, char separator, std::vector<std::string>& cells,
           bool quoted = false) {
  std::size_t count = quoted ? cells.size() : 0;
  const auto new_cell = [&] {
    if (count == cells.size()) cells.emplace_back();
    cells[count].clear();
    return &cells[count++];
  };
  if (separator == ' ' && !quoted) record = Trimmed(record);
  std::string* cell = quoted ? &cells.back().append("\n") : new_cell();
  for (std::size_t i = 0; i < record.size(); ++i) {
    const char c = record[i];
    if (c == '"' && quoted && record.substr(i + 1).starts_with('"')) {
      *cell += record[i++];
    } else if (c == '"' && (quoted || Trimmed(*cell).empty())) {
      quoted = !quoted;
    } else if (c != separator || quoted) {
      *cell += c;
    } else if (separator != ' ' || record[i - 1] != ' ') {
      cell = new_cell();
    }
  }
  cells.resize(count);
  if (!quoted) std::for_each(cells.begin(), cells.end(), Trim);
  return !quoted;
}

bool AllEmpty(std::span<const std::string> cells) {
  return std::all_of(cells.begin(), cells.end(),
                     [](const std::string& cell) { return cell.empty(); });
}

// A comment starts with "#". A spreadsheet's error, such as "#DIV/0!", is data and not a comment.
bool IsComment(std::string_view line) {
  line = Trimmed(line);
  const std::string_view word = line.substr(0, line.find_first_of(kSeparators));
  return line.starts_with('#') && !word.ends_with('!') && !word.ends_with('?') && word != "#N/A";
}

struct Candidate {
  std::int64_t line = 0;
  char separator = ',';
  std::vector<std::string> cells;
};

// Finds the line and separator with the best score. A tie goes to more cells, then to the first.
Result<Candidate> BestLine(const Source& source, const CsvReader::HeaderScore& score) {
  PS_ASSIGN(TextReader text, TextReader::Open(source, kMaxRecordBytes));
  Candidate best;
  std::pair<int, std::size_t> best_rank{-1, 0};
  std::string line;
  std::vector<std::string> cells;
  while (text.line_number() < kHeaderSearchLines) {
    PS_ASSIGN(const bool more, text.NextLine(line));
    if (!more) break;
    for (const char separator : kSeparators) {
      // Some tools write the header as a comment.
      if (!Split(std::string_view(line).substr(line.starts_with('#') ? 1 : 0), separator, cells))
        std::for_each(cells.begin(), cells.end(), Trim);
      if (AllEmpty(cells)) continue;
      const int points = score(cells);
      const std::pair rank{points, points > 0 || separator != ' ' ? cells.size() : 0};
      if (rank <= best_rank) continue;
      best_rank = rank;
      best = {text.line_number(), separator, cells};
    }
  }
  if (best.line == 0) return FileError(source, "is empty");
  return best;
}

}  // namespace

Result<CsvReader> CsvReader::Open(const Source& source, const HeaderScore& score) {
  PS_ASSIGN(Candidate header, BestLine(source, score));
  PS_ASSIGN(TextReader text, TextReader::Open(source, kMaxRecordBytes));
  CsvReader reader(std::move(text));
  while (reader.text_.line_number() < header.line) {
    PS_ASSIGN(const bool more, reader.text_.NextLine(reader.record_));
    if (!more) return FileError(source, "changed while it was being read");
  }
  reader.separator_ = header.separator;
  reader.header_ = std::move(header.cells);
  while (reader.header_.back().empty()) reader.header_.pop_back();
  return reader;
}

Result<CsvReader> CsvReader::OpenWithoutHeader(const Source& source,
                                               const std::vector<std::string>& names) {
  PS_ASSIGN(const Candidate row, BestLine(source, [&](const auto& cells) {
              return cells.size() == names.size() ? 1 : 0;
            }));
  PS_ASSIGN(TextReader text, TextReader::Open(source, kMaxRecordBytes));
  CsvReader reader(std::move(text));
  reader.separator_ = row.separator;
  reader.header_ = names;
  return reader;
}

Result<bool> CsvReader::NextRecord() {
  if (first_line_ > 0) breaks_before_ += text_.line_number() - first_line_;
  PS_ASSIGN(bool more, text_.NextLine(record_));
  if (!more) return false;
  const bool has_cells =
      prose_ && !record_.starts_with("# ") && record_.find(separator_) != std::string::npos;
  if (IsComment(record_) && !has_cells) record_.clear();
  first_line_ = text_.line_number();
  // A quoted cell may hold line breaks.
  std::size_t bytes = 0;
  for (bool quoted = false; !Split(record_, separator_, cells_, quoted); quoted = true) {
    bytes += record_.size() + 1;
    PS_ASSIGN(more, text_.NextLine(record_));
    if (!more || bytes > kMaxRecordBytes)
      return LineError(text_.path(), first_line_, "a quote opens here and never closes");
  }
  return true;
}

Result<bool> CsvReader::Next() {
  const auto repeats_header = [&] {
    return cells_.size() >= header_.size() &&
           std::equal(header_.begin(), header_.end(), cells_.begin());
  };
  do {
    PS_ASSIGN(const bool more, NextRecord());
    if (!more) return false;
  } while (AllEmpty(cells_) || repeats_header());

  const std::size_t columns = header_.size();
  if (prose_ && cells_.size() < columns) cells_.resize(columns);
  if (cells_.size() < columns || !AllEmpty(std::span(cells_).subspan(columns))) {
    return text_.ErrorHere(fmt::format("has {} cells where the header has {}{}", cells_.size(),
                                       columns,
                                       cells_.size() < columns ? "; is the row cut short?"
                                       : prose_                ? "; does a cell lack its quotes?"
                                       : separator_ == ',' ? "; are commas also its decimal marks?"
                                                           : ""));
  }
  return true;
}

}  // namespace playspace
