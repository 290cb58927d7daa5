#include "simulation/base/nearest_name.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <vector>

namespace playspace {
namespace {

constexpr std::size_t kLongestShown = 80;

char Lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

// Replacing a letter costs two edits, so "speed" is nearer to "walk_speed" than to "radius".
std::size_t EditDistance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); ++j) {
      const std::size_t swapped = diagonal + (Lower(letter) == Lower(b[j]) ? 0 : 2);
      diagonal = row[j + 1];
      row[j + 1] = std::min({swapped, row[j] + 1, row[j + 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string NearestName(std::string_view name, std::span<const std::string> candidates) {
  std::string nearest;
  std::size_t fewest = std::numeric_limits<std::size_t>::max();
  for (const std::string& candidate : candidates) {
    const std::size_t edits = EditDistance(name.substr(0, kLongestShown), candidate);
    if (edits < fewest) {
      fewest = edits;
      nearest = candidate;
    }
  }
  return nearest;
}

std::string DidYouMean(std::string_view name, std::span<const std::string> candidates) {
  if (candidates.empty()) return "";
  return "; did you mean " + Quoted(NearestName(name, candidates)) + "?";
}

std::string Quoted(std::string_view text) {
  std::size_t shown = std::min(text.size(), kLongestShown);
  const auto inside_a_letter = [&] { return (static_cast<unsigned char>(text[shown]) >> 6U) == 2; };
  while (shown > 0 && shown < text.size() && inside_a_letter()) --shown;
  std::string quoted = "\"";
  for (const char c : text.substr(0, shown))
    quoted += static_cast<unsigned char>(c) < ' ' ? '?' : c;
  return quoted + (shown < text.size() ? "...\"" : "\"");
}

}  // namespace playspace
