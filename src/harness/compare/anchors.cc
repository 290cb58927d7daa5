#include "harness/compare/anchors.h"

#include <fmt/format.h>

#include "io/save/saved_values.h"
#include "simulation/base/limits.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

constexpr int kFieldsPerPiece = 1000;

// Hashes what a state's indices depend on: names, choices and the lengths of lists, but no
// measures. A field at its zero adds nothing, so that a later release may add fields.
struct StructureHasher {
  template <class T>
  void operator()(std::string_view name, const T& value) {
    if constexpr (std::same_as<T, std::string> || std::is_enum_v<T>) {
      if (value != T{}) hash = HashBytes(name, hash + HashFields(value));
    } else if constexpr (kIsA<T, std::optional>) {
      if constexpr (!Scalar<typename T::value_type>) {
        if (value) hash = HashBytes(name, hash);
        if (value) (*this)(name, *value);
      }
    } else if constexpr (kIsA<T, std::vector>) {
      // An item's state knows nothing of its rules, nor a narrative's of its words.
      if (name == "rules" || name == "calls" || name == "vertices" || name == "indices") return;
      for (const auto& element : value) {
        hash = HashBytes(name, hash);
        if (name != "lines" && name != "shapes") (*this)(name, element);
      }
    } else if constexpr (!Scalar<T>) {
      Fields(value, *this);
    }
  }

  std::uint64_t hash = 0;
};

template <class... Specs>
std::uint64_t StructureOf(const Specs&... specs) {
  StructureHasher hasher;
  (hasher("", specs), ...);
  return hasher.hash;
}

struct FieldWriter {
  template <class T>
  void operator()(std::string_view name, const T& value) {
    saver.Save(value, *Add(name).mutable_value());
  }

  template <class T>
  void Watched(std::string_view name, const WatchedList<T>& list) {
    Add(name).set_size(static_cast<std::uint32_t>(list.size()));
    std::vector<std::uint64_t>& known = hashes[name];
    known.resize(list.size());
    for (std::uint32_t i = 0; i < list.size(); ++i) {
      if (std::exchange(known[i], list.hashes()[i]) == list.hashes()[i]) continue;
      schema::Anchor::Field& field = Add(name);
      field.set_index(i);
      saver.Save(list[i], *field.mutable_value());
    }
  }

  schema::Anchor::Field& Add(std::string_view name) {
    if (piece.fields_size() == kFieldsPerPiece) {
      take(piece, false);
      piece.clear_fields();
    }
    schema::Anchor::Field& field = *piece.add_fields();
    field.set_name(std::string(name));
    return field;
  }

  std::map<std::string_view, std::vector<std::uint64_t>>& hashes;
  const std::function<void(const schema::Anchor&, bool)>& take;
  schema::Anchor piece{};
  ValueSaver saver{*piece.mutable_names()};
};

struct HashCollector {
  void operator()(std::string_view /*name*/, const auto& /*value*/) {}
  void Watched(std::string_view name, const auto& list) {
    hashes[name].assign(list.hashes().begin(), list.hashes().end());
  }

  std::map<std::string_view, std::vector<std::uint64_t>>& hashes;
};

// Returns false if the field does not fit the value.
template <class T>
bool LoadField(const schema::Anchor::Field& field, ValueLoader& loader, T& value,
               std::vector<bool>& stored) {
  if (!field.has_size() && !field.has_index()) {
    loader.Load(field.value(), value = T{});
    return true;
  }
  if constexpr (kIsA<T, std::vector>) {
    if (field.has_size() && field.size() <= kMaxItems) {
      value.resize(field.size());
      stored.resize(field.size());
      return true;
    }
    if (field.has_index() && field.index() < std::min(value.size(), stored.size())) {
      loader.Load(field.value(), value[field.index()] = {});
      stored[field.index()] = true;
      return true;
    }
  }
  return false;
}

}  // namespace

schema::AnchorScene AnchorSceneOf(const Simulation& start) {
  const Config& config = start.config();
  schema::AnchorScene scene;
  scene.set_content(config.identity.content);
  const auto add = [&](const char* name, const auto& elements, const auto& describe) {
    schema::AnchorScene::List& list = *scene.add_lists();
    list.set_name(name);
    for (const auto& element : elements) {
      const auto [own_name, structure] = describe(element);
      list.add_names(own_name);
      list.add_structures(structure);
    }
  };
  using Entry = std::pair<std::string, std::uint64_t>;
  const auto by_name = [](const auto& element) { return Entry(element.name, 0); };
  const auto whole = [&](const char* name, std::uint64_t structure) {
    add(name, std::array{structure}, [&](std::uint64_t one) { return Entry(name, one); });
  };

  add("actors", config.level.actors, [](const Actor& actor) {
    // One with no name is known by where it is.
    const Bounds box = Transformed(actor.pose, actor.mesh->bounds());
    return Entry(actor.name, actor.name.empty() ? HashFields(std::array{box.min, box.max}) : 0);
  });
  add("seats", config.level.surroundings.seats, by_name);
  add("spawns", config.level.surroundings.spawns, by_name);
  const auto& items = std::get<ItemConfig>(config.systems);
  add("kinds", items.kinds, [](const ItemKind& kind) {
    return Entry(kind.spec.name, StructureOf(kind.spec) + (kind.spec.fixed ? 1 : 0));
  });
  add("items", items.items,
      [](const ItemSpec& item) { return Entry(item.name, HashBytes(item.kind)); });
  add("joints", items.joints,
      [](const JointConfig& joint) { return Entry(joint.spec.name, StructureOf(joint.spec)); });
  add("stow_points", items.stow_points, by_name);
  add("panels", std::get<PanelsConfig>(config.systems).panels, by_name);
  for (const ItemStart& item : start.system<Items>().starts) {
    for (const double part : item.pose.position) scene.add_item_starts(part);
  }
  const auto& router = std::get<RouterConfig>(config.systems);
  whole("router", StructureOf(router.targets, router.buttons));
  const auto& agents = std::get<AgentConfig>(config.systems);
  add("sentries", agents.sentries, by_name);
  add("drones", agents.drones, by_name);
  const auto& story = std::get<StoryConfig>(config.systems);
  whole("narrative", StructureOf(story.narrative));
  whole("actions", StructureOf(story.actions));
  add("ropes", story.ropes, by_name);
  return scene;
}

AnchorWriter::AnchorWriter(const Scene& scene) {
  const World start(scene);
  start.Hash();
  scene_ = AnchorSceneOf(Internals::Of(start));
  HashCollector collector{hashes_};
  Fields(Internals::Of(start).state(), collector);
}

void AnchorWriter::Write(const Simulation& simulation,
                         const std::function<void(const schema::Anchor&, bool)>& take) {
  FieldWriter writer{hashes_, take};
  writer.piece.set_tick(simulation.shown_tick());
  Fields(simulation.state(), writer);
  take(writer.piece, true);
}

bool AnchorState::Has(std::string_view list, std::size_t index) const {
  const auto found = stored.find(list);
  return found != stored.end() && index < found->second.size() && found->second[index];
}

Status AnchorState::ReadUpTo(std::int64_t tick, std::deque<std::string>& pieces) {
  bool reached = false;
  for (schema::Anchor piece; !pieces.empty(); pieces.pop_front()) {
    if (!piece.ParseFromString(pieces.front())) return Error{"has a malformed anchor"};
    if (piece.tick() > tick) break;
    reached = piece.tick() == tick;
    ValueLoader loader(piece.names());
    for (const schema::Anchor::Field& field : piece.fields()) {
      bool loaded = false;
      auto load = [&](std::string_view name, auto& value) {
        if (name == field.name()) loaded = LoadField(field, loader, value, stored[field.name()]);
      };
      Fields(state, load);
      if (!loaded || !loader.unknown().empty())
        return Error{"has an anchor that this release cannot read; it may be from a newer one"};
    }
  }
  return reached ? Status() : Error{fmt::format("has no anchor at tick {}", tick)};
}

}  // namespace playspace
