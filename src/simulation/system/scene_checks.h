// Helpers for a system's CheckScene, which checks its own part of a scene.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "simulation/base/limits.h"
#include "simulation/base/nearest_name.h"
#include "simulation/system/signals.h"

#define PS_CHECK(expression)                               \
  do {                                                     \
    if (const auto mistake = (expression)) return mistake; \
  } while (false)

namespace playspace {

using MaybeMistake = std::optional<Mistake>;

inline std::string Element(std::string_view parent, std::string_view list, std::size_t index) {
  return fmt::format("{}{}{}[{}]", parent, parent.empty() ? "" : ".", list, index);
}

template <class List>
std::vector<std::string> NamesOf(const List& list) {
  std::vector<std::string> names;
  for (const auto& one : list) {
    if (!one.name.empty()) names.push_back(one.name);
  }
  return names;
}

// The index of the element with that name, or -1.
template <class List>
int IndexNamed(const List& list, std::string_view name) {
  for (std::size_t i = 0; i < list.size(); ++i) {
    if (list[i].name == name) return static_cast<int>(i);
  }
  return -1;
}

// Checks that every element has a name that is not yet in `taken`, and adds the names to `taken`.
template <class List>
MaybeMistake CheckNamed(const List& list, std::string_view parent, std::string_view field,
                        std::set<std::string>& taken) {
  for (std::size_t i = 0; i < list.size(); ++i) {
    const std::string& name = list[i].name;
    const std::string path = Element(parent, field, i) + ".name";
    if (name.empty()) return Mistake{path, "is needed"};
    if (name.size() > kMaxNameBytes)
      return Mistake{path, fmt::format("is longer than {} bytes", kMaxNameBytes)};
    if (!taken.insert(name).second) return Mistake{path, Quoted(name) + " is used twice"};
  }
  return std::nullopt;
}

template <class List>
MaybeMistake CheckNamed(const List& list, std::string_view parent, std::string_view field) {
  std::set<std::string> taken;
  return CheckNamed(list, parent, field, taken);
}

inline std::string NoSuch(std::string_view what, const std::string& name,
                          const std::vector<std::string>& names) {
  return fmt::format("there is no {} {}{}", what, Quoted(name), DidYouMean(name, names));
}

// Checks each call in the list `field` of the message at `path`.
inline MaybeMistake CheckCalls(const SignalChecker& signals, const std::vector<CallSpec>& calls,
                               const std::string& path, std::string_view field = "calls") {
  for (std::size_t i = 0; i < calls.size(); ++i)
    PS_CHECK(signals.CheckCall(Element(path, field, i), calls[i]));
  return std::nullopt;
}

// Checks that `name` is one of `names`. An empty name refers to nothing, and passes.
inline MaybeMistake CheckReference(const std::string& path, std::string_view what,
                                   const std::string& name, const std::vector<std::string>& names) {
  if (name.empty() || std::find(names.begin(), names.end(), name) != names.end())
    return std::nullopt;
  return Mistake{path, NoSuch(what, name, names)};
}

}  // namespace playspace
