#include "simulation/world/scene_facts.h"

#include <fmt/format.h>

#include <map>

#include "simulation/base/text.h"
#include "simulation/reflect/flat.h"

namespace playspace {
namespace {

// In a longer list each element is one hash, so that a large level does not swell its baselines.
constexpr std::size_t kLongestSpelledList = 256;

struct FactLister {
  template <class T>
  void operator()(std::string_view name, const T& value) {
    if (name != "ranges")
      Add(fmt::format("{}{}{}", parent, parent.empty() ? "" : ".", name), value);
  }

  template <class T>
  void Add(const std::string& path, const T& value) {
    if constexpr (Scalar<T>) {
      facts.push_back({path, ShortestText(static_cast<double>(value))});
    } else if constexpr (std::same_as<T, std::string>) {
      if (!value.empty()) facts.push_back({path, value});
    } else if constexpr (std::same_as<T, Vector3>) {
      facts.push_back({path, ShortestText(value)});
    } else if constexpr (kIsA<T, std::optional>) {
      if (value) Add(path, *value);
    } else if constexpr (kIsA<T, std::vector>) {
      AddList(path, value);
    } else {
      FactLister inner{facts, path};
      Fields(value, inner);
    }
  }

  template <class T>
  void AddList(const std::string& path, const std::vector<T>& list) {
    if constexpr (Scalar<T> || std::same_as<T, Vector3>) {
      if (!list.empty()) AddHash(path, list);
    } else {
      for (std::size_t i = 0; i < list.size(); ++i) {
        std::string element = fmt::format("{}[{}]", path, i);
        if constexpr (requires { list[i].name; }) {
          if (!list[i].name.empty()) element = fmt::format("{}[{}]", path, list[i].name);
        }
        list.size() > kLongestSpelledList ? AddHash(element, list[i]) : Add(element, list[i]);
      }
    }
  }

  template <class T>
  void AddHash(const std::string& path, const T& value) {
    facts.push_back({path, fmt::format("#{}", HashText(HashFields(value)).substr(0, 8))});
  }

  std::vector<SceneFact>& facts;
  std::string parent;
};

using FactMap = std::map<std::string, std::string>;

FactMap MapOf(const std::vector<SceneFact>& facts) {
  FactMap map;
  for (const auto& [name, value] : facts) map[name] = value;
  return map;
}

// Returns the outermost list element in the path `name` that the other scene lacks entirely.
std::optional<std::string> AbsentElement(const std::string& name, const FactMap& other) {
  for (auto end = name.find(']'); end != std::string::npos; end = name.find(']', end + 1)) {
    const std::string element = name.substr(0, end + 1);
    const auto found = other.lower_bound(element);
    if (found == other.end() || !found->first.starts_with(element)) return element;
  }
  return std::nullopt;
}

}  // namespace

std::vector<SceneFact> FactsOf(const SceneDescription& description) {
  std::vector<SceneFact> facts;
  FactLister lister{facts};
  Fields(description, lister);
  return facts;
}

std::vector<FieldDifference> DiffFacts(const std::vector<SceneFact>& first,
                                       const std::vector<SceneFact>& second) {
  if (first.empty() || second.empty()) return {};
  const FactMap firsts = MapOf(first);
  const FactMap seconds = MapOf(second);
  std::vector<FieldDifference> differences;
  const auto add = [&](const FieldDifference& difference) {
    if (differences.empty() || differences.back().field != difference.field) {
      differences.push_back(difference);
    }
  };
  // A field that only one side knows comes from another release, and says nothing about an edit.
  for (const auto& [name, value] : first) {
    if (const auto found = seconds.find(name); found != seconds.end()) {
      if (found->second != value) add({name, value, found->second});
    } else if (const auto element = AbsentElement(name, seconds)) {
      add({*element, "(there)", "(absent)"});
    }
  }
  for (const SceneFact& fact : second) {
    if (const auto element = AbsentElement(fact.name, firsts))
      add({*element, "(absent)", "(there)"});
  }
  return differences;
}

}  // namespace playspace
