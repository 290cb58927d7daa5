#include "simulation/world/scene_facts.h"

#include <fmt/format.h>

#include <map>

#include "simulation/base/text.h"
#include "simulation/reflect/flat.h"

namespace playspace {
namespace {

// In a longer list each element is one hash, so that a large level does not swell its baselines.
constexpr std::size_t kLongestSpelledList = 256;

// The templates only walk the fields. What they call is shared, which keeps a plug-in small.
class FactLister {
 public:
  template <class T>
  void operator()(std::string_view name, const T& value) {
    if (name == "ranges") return;
    const std::size_t parent = EnterField(name);
    Add(value);
    path_.resize(parent);
  }

  std::vector<SceneFact> facts;

 private:
  template <class T>
  void Add(const T& value) {
    if constexpr (Scalar<T>) {
      AddNumber(static_cast<double>(value));
    } else if constexpr (std::same_as<T, std::string>) {
      AddText(value);
    } else if constexpr (std::same_as<T, Vector3>) {
      AddVector(value);
    } else if constexpr (kIsA<T, std::optional>) {
      if (value) Add(*value);
    } else if constexpr (kIsA<T, std::vector>) {
      AddList(value);
    } else {
      Fields(value, *this);
    }
  }

  template <class T>
  void AddList(const std::vector<T>& list) {
    if constexpr (Scalar<T> || std::same_as<T, Vector3>) {
      if (!list.empty()) AddHash(HashFields(list));
    } else {
      for (std::size_t i = 0; i < list.size(); ++i) {
        std::string_view name;
        if constexpr (requires { list[i].name; }) name = list[i].name;
        const std::size_t parent = EnterElement(i, name);
        list.size() > kLongestSpelledList ? AddHash(HashFields(list[i])) : Add(list[i]);
        path_.resize(parent);
      }
    }
  }

  // Each lengthens the path, and returns the length that it had.
  std::size_t EnterField(std::string_view name) {
    const std::size_t length = path_.size();
    path_.append(length == 0 ? "" : ".").append(name);
    return length;
  }
  std::size_t EnterElement(std::size_t index, std::string_view name) {
    const std::size_t length = path_.size();
    path_ += name.empty() ? fmt::format("[{}]", index) : fmt::format("[{}]", name);
    return length;
  }

  void AddText(const std::string& text) {
    if (!text.empty()) facts.push_back({path_, text});
  }
  void AddNumber(double number) { AddText(ShortestText(number)); }
  void AddVector(const Vector3& vector) { AddText(ShortestText(vector)); }
  void AddHash(std::uint64_t hash) { AddText(fmt::format("#{:.8}", HashText(hash))); }

  std::string path_;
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

// An element that only one scene has. A setting of the rules is shown by its value.
std::string PresentText(const std::string& element, const FactMap& facts) {
  const auto value = facts.find(element + ".value");
  return element.starts_with("rules[") && value != facts.end() ? value->second : "(there)";
}

}  // namespace

std::vector<SceneFact> FactsOf(const SceneDescription& description) {
  FactLister lister;
  Fields(description, lister);
  return std::move(lister.facts);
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
      add({*element, PresentText(*element, firsts), "(absent)"});
    }
  }
  for (const SceneFact& fact : second) {
    if (const auto element = AbsentElement(fact.name, firsts))
      add({*element, "(absent)", PresentText(*element, seconds)});
  }
  return differences;
}

}  // namespace playspace
