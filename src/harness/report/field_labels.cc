#include "harness/report/field_labels.h"

#include <charconv>
#include <map>
#include <set>

namespace playspace {
namespace {

using Index = FieldLabels::Index;
using Namers = std::map<std::string, FieldLabels::Namer, std::less<>>;
using Text = std::string_view;

Text NameAt(const auto& list, int index) {
  return index >= 0 && index < std::ssize(list) ? Text(list[index].name) : "";
}

Text NameWithId(const auto& list, int id) {
  const auto found =
      std::find_if(list.begin(), list.end(), [id](const auto& one) { return one.id == id; });
  return found != list.end() ? Text(found->name) : "";
}

template <class Part>
const Part& ConfigOf(const Simulation& simulation) {
  return std::get<Part>(simulation.config().systems);
}

const KindSpec& KindOfOwner(const Simulation& s, const Index& i) {
  return s.system<Items>().KindOf(i.owner).spec;
}

Text ItemName(const Simulation& s, const Index& i) {
  return NameAt(std::as_const(s.system<Items>().state.items), i.number);
}
Text KindName(const Simulation& s, const Index& i) {
  return s.system<Items>()[i.owner].name.empty() ? "" : Text(KindOfOwner(s, i).name);
}
Text ComponentName(const Simulation& s, const Index& i) {
  return NameAt(KindOfOwner(s, i).components, i.number);
}
Text LogicName(const Simulation& s, const Index& i) {
  return NameAt(KindOfOwner(s, i).components[i.inner].logics, i.number);
}
Text CounterName(const Simulation& s, const Index& i) {
  return NameAt(KindOfOwner(s, i).counters, i.number);
}
Text JointName(const Simulation& s, const Index& i) {
  return ConfigOf<ItemConfig>(s).joints[i.number].spec.name;
}
Text ActorName(const Simulation& s, const Index& i) {
  const Actor* actor = s.level().scenery().Find({i.number, i.generation});
  if (actor == nullptr || i.number >= 0) return actor != nullptr ? Text(actor->name) : "";
  return ItemName(s, {ComponentOf({i.number, i.generation}).item});
}
Text SideName(const Simulation& /*s*/, const Index& i) {
  return i.number == kLeft ? "left" : "right";
}
Text FunctionName(const Simulation& s, const Index& i) {
  return NameWithId(s.system<Router>().state().functions, i.number);
}

// Each is keyed by its path with the indices taken out.
const Namers& ElementNamers() {
  static const Namers namers = {
      {"boxes[]", ItemName},
      {"items[].components[]", ComponentName},
      {"items[].counts[]", CounterName},
      {"joints[]", JointName},
      {"pawns[].hands[]", SideName},
      {"hands[].hands[]", SideName},
      {"buttons[]",
       [](auto& s, auto& i) { return NameAt(ConfigOf<RouterConfig>(s).buttons, i.number); }},
      {"sentries[]",
       [](auto& s, auto& i) { return NameAt(ConfigOf<AgentConfig>(s).sentries, i.number); }},
      {"drones[]",
       [](auto& s, auto& i) { return NameAt(ConfigOf<AgentConfig>(s).drones, i.number); }},
      {"performers[].stats[]",
       [](auto& s, auto& i) { return NameAt(ConfigOf<StoryConfig>(s).actions.stats, i.number); }}};
  return namers;
}

Namers MakeValueNamers() {
  Namers namers = {
      {"items[].kind", KindName},
      {"items[].components[].logic", LogicName},
      {"items[].stow.point",
       [](auto& s, auto& i) { return NameAt(ConfigOf<ItemConfig>(s).stow_points, i.number); }},
      {"cursors[].panel",
       [](auto& s, auto& i) { return NameAt(ConfigOf<PanelsConfig>(s).panels, i.number); }},
      {"pawns[].lead_hand", SideName},
      {"pawns[].seat",
       [](auto& s, auto& i) { return NameAt(s.level().surroundings().seats, i.number); }},
      {"pawns[].spawn",
       [](auto& s, auto& i) { return NameAt(s.level().surroundings().spawns, i.number); }},
      {"functions[].target",
       [](auto& s, auto& i) {
         return NameWithId(s.template system<Router>().state().targets, i.number);
       }},
      {"remotes[].function", FunctionName},
      {"calls[].function", FunctionName},
      {"asked[].function", FunctionName},
      {"climbers[].rope",
       [](auto& s, auto& i) { return NameAt(ConfigOf<StoryConfig>(s).ropes, i.number); }},
      {"narrative.sequence",
       [](auto& s, auto& i) {
         return NameAt(ConfigOf<StoryConfig>(s).narrative.sequences, i.number);
       }},
      {"performers[].state",
       [](auto& s, auto& i) { return NameAt(ConfigOf<StoryConfig>(s).actions.states, i.number); }},
      {"performers[].action",
       [](auto& s, auto& i) { return NameAt(ConfigOf<StoryConfig>(s).actions.actions, i.number); }},
      {"performers[].focus", [](auto& s, auto& i) {
         return NameAt(ConfigOf<StoryConfig>(s).actions.interactables, i.number);
       }}};
  for (const char* path :
       {"items[].mount.item", "items[].children[]", "items[].snapped_to", "items[].guided_by",
        "items[].contacts[].other", "awake_items[]", "cargo[].body", "boxes[].supports[].item",
        "boxes[].riders[]", "boxes[].snap.riders[]", "boxes[].stance.base", "easing_boxes[]"})
    namers[path] = ItemName;
  return namers;
}

}  // namespace

void FieldLabels::Plan(std::span<const std::string> fields) {
  static const Namers value_namers = MakeValueNamers();
  paths_.clear();
  labels_.clear();
  std::set<std::string_view> elements;
  for (std::size_t cell = 0; cell < fields.size(); ++cell) {
    const std::string_view path = fields[cell];
    std::string pattern;
    std::vector<int> indices;
    for (std::size_t at = 0; at < path.size(); ++at) {
      pattern += path[at];
      if (path[at] != '[') continue;
      at = std::from_chars(&path[at + 1], path.data() + path.size(), indices.emplace_back()).ptr -
           path.data();
      pattern += ']';
      const auto namer = ElementNamers().find(pattern);
      if (namer == ElementNamers().end() || !elements.insert(path.substr(0, at + 1)).second)
        continue;
      // With a mark of its own, since an element that is a number is a field too.
      paths_.push_back(std::string(path.substr(0, at + 1)) + ".name");
      labels_.push_back({namer->second, {indices.back(), indices[0]}, std::nullopt});
    }
    indices.resize(2);
    const auto known = value_namers.find(pattern);
    const Namer namer = known != value_namers.end()  ? known->second
                        : pattern.ends_with(".slot") ? ActorName
                        : pattern.ends_with(".side") ? SideName
                                                     : nullptr;
    if (namer == nullptr) continue;
    paths_.emplace_back(path);
    labels_.push_back({namer, {0, indices[0], indices[1]}, cell});
  }
}

Row FieldLabels::Read(const Simulation& simulation, const FieldTable& state) {
  if (state.reshaped()) Plan(state.names());
  cells_.clear();
  for (Label label : labels_) {
    if (label.cell) label.index.number = static_cast<int>(state.cells()[*label.cell].number);
    if (label.cell && label.namer == ActorName)
      label.index.generation = static_cast<std::uint32_t>(state.cells()[*label.cell + 1].number);
    cells_.push_back({.text = label.namer(simulation, label.index), .is_text = true});
  }
  return {paths_, cells_};
}

}  // namespace playspace
