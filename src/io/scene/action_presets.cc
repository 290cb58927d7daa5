#include "io/scene/action_presets.h"

#include <fmt/format.h>
#include <google/protobuf/text_format.h>

#include <algorithm>
#include <tuple>

#include "io/files/text_reader.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

// Changing this preset changes every scene that uses it, as changing a default would.
constexpr const char* kDesert = R"(
  stats { name: "hydration" start: 50 max: 100 }
  stats { name: "flask" start: 3 max: 3 }
  stats { name: "torch" start: 0 max: 1 }

  states { name: "locomotion" next { state: "sandstorm" inside: "sandstorm" } }
  states { name: "sandstorm" next { state: "locomotion" outside: "sandstorm" } }
  states {
    name: "drinking" duration: 2
    next { state: "sandstorm" inside: "sandstorm" } next { state: "locomotion" }
  }
  states {
    name: "refilling" duration: 1.5
    next { state: "sandstorm" inside: "sandstorm" } next { state: "locomotion" }
  }
  states { name: "torch_appearing" duration: 0.8 next { state: "torch_held" } }
  states { name: "torch_held" }
  states {
    name: "torch_disappearing" duration: 0.6
    next { state: "sandstorm" inside: "sandstorm" } next { state: "locomotion" }
  }

  actions {
    name: "drink" from: ["locomotion", "sandstorm"] to: "drinking" button: LEFT_PRIMARY
    needs { stat: "flask" at_least: 1 }
    changes { stat: "hydration" by: 25 } changes { stat: "flask" by: -1 }
  }
  actions {
    name: "refill" from: ["locomotion", "sandstorm"] to: "refilling" button: LEFT_STICK
    at_interactable: true
    changes { stat: "flask" to: 1000000000 }
  }
  actions {
    name: "torch_out" from: "locomotion" to: "torch_appearing" button: LEFT_SECONDARY
    changes { stat: "torch" to: 1 }
  }
  actions {
    name: "torch_away" from: "torch_held" to: "torch_disappearing" button: LEFT_SECONDARY
    changes { stat: "torch" to: 0 }
  }
)";

// Merges a preset's elements into the scene's, whose own fields win. The scene's elements keep
// their indices, so that an error can still name their lines.
template <class List>
void MergeByName(const List& preset, List& list) {
  for (auto merged : preset) {
    const auto own = std::find_if(list.begin(), list.end(),
                                  [&](const auto& one) { return one.name() == merged.name(); });
    if (own == list.end()) {
      *list.Add() = merged;
      continue;
    }
    std::vector<const google::protobuf::FieldDescriptor*> given;
    own->GetReflection()->ListFields(*own, &given);
    for (const auto* field : given) merged.GetReflection()->ClearField(&merged, field);
    own->MergeFrom(merged);
  }
}

// Merging a preset a second time changes nothing.
void MergePreset(schema::ActionSet& set) {
  schema::ActionSet preset;
  if (set.preset() != schema::ActionSet::DESERT) return;
  std::ignore = google::protobuf::TextFormat::ParseFromString(kDesert, &preset);
  if (!set.has_start()) set.set_start(preset.states(0).name());
  MergeByName(preset.stats(), *set.mutable_stats());
  MergeByName(preset.states(), *set.mutable_states());
  MergeByName(preset.actions(), *set.mutable_actions());
}

// The rules' settings are a list in the scene, and "rules.NAME=VALUE" sets or adds an element.
Status ApplySetting(std::string_view setting, schema::Scene& scene, Document& document) {
  constexpr std::string_view kRules = "rules.";
  const std::size_t equals = setting.find('=');
  if (!setting.starts_with(kRules) || equals == std::string_view::npos)
    return document.Set(setting);
  const std::string name(Trimmed(setting.substr(kRules.size(), equals - kRules.size())));
  const auto is_it = [&](const schema::RuleValue& one) { return one.name() == name; };
  const auto index = std::ranges::find_if(scene.rules(), is_it) - scene.rules().begin();
  if (index == scene.rules_size()) scene.add_rules()->set_name(name);
  return document.Set(fmt::format("rules[{}].value{}", index, setting.substr(equals)), setting);
}

}  // namespace

Status ApplySettings(const std::vector<std::string>& settings, schema::Scene& scene,
                     Document& document) {
  if (scene.has_actions()) MergePreset(*scene.mutable_actions());
  for (const std::string& setting : settings) PS_TRY(ApplySetting(setting, scene, document));
  // A setting may have chosen the preset.
  if (scene.has_actions()) MergePreset(*scene.mutable_actions());
  return {};
}

}  // namespace playspace
