#include "simulation/items/reason.h"

#include <algorithm>

#include "simulation/base/nearest_name.h"

namespace playspace {
namespace {

// Whether Quoted would only add quotes, with nothing to escape or shorten.
bool IsPlain(std::string_view name) {
  constexpr std::size_t kNeverCut = 64;
  return name.size() <= kNeverCut &&
         std::all_of(name.begin(), name.end(), [](unsigned char c) { return c >= ' '; });
}

}  // namespace

void Reason::Append(std::string_view text) {
  size_ += text.copy(letters_.data() + size_, letters_.size() - size_);
}

void Reason::Append(InQuotes quoted) {
  if (!IsPlain(quoted.name)) return Append(Quoted(quoted.name));
  Append("\"");
  Append(quoted.name);
  Append("\"");
}

}  // namespace playspace
