// Streams a table as people save it: any separator, quotes, title rows, comments and empty rows.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "io/files/text_reader.h"

namespace playspace {

class CsvReader {
 public:
  // How much a row looks like the header: the number of names in it that are known.
  using HeaderScore = std::function<int(const std::vector<std::string>&)>;

  // The header, and with it the separator, is whatever scores best among the first lines.
  static Result<CsvReader> Open(const Source& source, const HeaderScore& score);
  // For a file whose first row is data.
  static Result<CsvReader> OpenWithoutHeader(const Source& source,
                                             const std::vector<std::string>& names);

  // For text that people wrote: a cell may start with "#", and a row may leave out its last cells.
  void ExpectProse() { prose_ = true; }

  // Reads the next row that has anything in it. It has a cell for each column of the header.
  Result<bool> Next();

  const std::vector<std::string>& header() const { return header_; }
  const std::vector<std::string>& cells() const { return cells_; }
  const TextReader& text() const { return text_; }
  // The line on which the last row starts, and that row's number in a spreadsheet.
  std::int64_t first_line() const { return first_line_; }
  std::int64_t row() const { return first_line_ - breaks_before_; }

 private:
  explicit CsvReader(TextReader text) : text_(std::move(text)) {}
  Result<bool> NextRecord();

  TextReader text_;
  char separator_ = ',';
  std::vector<std::string> header_;
  std::vector<std::string> cells_;
  std::string record_;
  bool prose_ = false;
  std::int64_t first_line_ = 0;
  std::int64_t breaks_before_ = 0;  // Line breaks inside the cells of earlier rows.
};

}  // namespace playspace
