#include "scene/syntax.h"

#include <algorithm>

#include "core/concat.h"
#include "core/limits.h"

namespace playspace {

Status CheckValueCount(const Path& file, std::string_view text) {
  constexpr std::ptrdiff_t kMaxValues = 4'000'000;
  const auto opens_value = [](char c) { return c == ':' || c == ',' || c == '{' || c == '<'; };
  if (std::count_if(text.begin(), text.end(), opens_value) <= kMaxValues) return {};
  return FileError(file, Concat("is over the limit of ", kMaxValues, " values"));
}

Status CheckFieldName(const Path& file, int line, std::string_view name) {
  if (name.size() <= kMaxNameBytes) return {};
  return LineError(file, line, Concat("a name is over the limit of ", kMaxNameBytes, " bytes"));
}

}  // namespace playspace
