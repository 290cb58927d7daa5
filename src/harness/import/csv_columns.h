// Matches the columns of a file to ours, by name or through a mapping.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/import/frame_source.h"
#include "io/files/csv_reader.h"

namespace playspace {

// Questset has all its buttons in one column, as bits.
inline constexpr std::string_view kQuestsetButtons = "questset_buttons";

struct MatchedCsv {
  CsvReader reader;
  Conventions conventions;
  std::map<std::string, std::size_t, std::less<>> columns;  // From our name to the file's index.
  std::string format;
  std::vector<std::string> notes;
};

// Every pose and velocity in the result has all of its columns or none.
Result<MatchedCsv> MatchColumns(const Path& file, const std::optional<CsvMapping>& mapping);

}  // namespace playspace
