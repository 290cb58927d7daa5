#include "simulation/reflect/field_table.h"

#include <bit>
#include <cmath>
#include <map>

#include "playspace/world.h"
#include "simulation/base/text.h"

namespace playspace {

std::string Cell::ToString() const { return is_text ? std::string(text) : ShortestText(number); }

bool Cell::SameBits(const Cell& other) const {
  return is_text == other.is_text && text == other.text &&
         std::bit_cast<std::uint64_t>(number) == std::bit_cast<std::uint64_t>(other.number);
}

std::vector<FieldDifference> DiffRows(const Row& first, const Row& second, double resolution) {
  const std::string absent = "(absent)";
  std::map<std::string_view, const Cell*> unmatched;
  for (std::size_t i = 0; i < second.names.size(); ++i) {
    unmatched[second.names[i]] = &second.cells[i];
  }
  // Round the numbers shown, since digits far below the resolution would hide the difference.
  const auto shown = [resolution](Cell cell) {
    if (resolution > 0) cell.number = std::floor(cell.number * 1e9 + 0.5) / 1e9;
    return cell.ToString();
  };
  std::vector<FieldDifference> differences;
  for (std::size_t i = 0; i < first.names.size(); ++i) {
    const Cell& cell = first.cells[i];
    const auto match = unmatched.extract(first.names[i]);
    if (!match) {
      differences.push_back({first.names[i], cell.ToString(), absent});
      continue;
    }
    const Cell& other = *match.mapped();
    const bool close =
        !cell.is_text && !other.is_text && std::fabs(cell.number - other.number) < resolution;
    if (!close && !cell.SameBits(other)) {
      differences.push_back({first.names[i], shown(cell), shown(other)});
    }
  }
  for (const auto& [name, cell] : unmatched) {
    differences.push_back({std::string(name), absent, cell->ToString()});
  }
  return differences;
}

}  // namespace playspace
