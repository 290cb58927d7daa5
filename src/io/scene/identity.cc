#include "io/scene/identity.h"

#include "io/schema/message_fields.h"
#include "simulation/reflect/flat.h"

namespace playspace {
namespace {

template <class T>
std::uint64_t Chained(std::uint64_t hash, const T& value) {
  FlatWriter bytes;
  bytes.Write(value);
  return HashBytes(bytes.bytes(), hash);
}

// How much of a part of the scene is its layout: all, all but its measures, or none.
enum class ScenePart : std::uint8_t { kScene, kLevel, kGameplay, kSettings };

ScenePart PartOf(const FieldDescriptor& field) {
  const std::string_view name = field.name();
  if (name == "pawn" || name == "health" || name == "stacking" || name == "rules")
    return ScenePart::kSettings;
  const bool level = name == "actors" || name == "seats" || name.starts_with("item") ||
                     name.starts_with("gravity") || name == "joints";
  return level ? ScenePart::kLevel : ScenePart::kGameplay;
}

// Whether a field says what things there are, or gives the level or an item its shape.
bool IsStructure(const FieldDescriptor& field, ScenePart part) {
  if (part == ScenePart::kSettings) return false;
  const std::string_view name = field.name();
  const std::string_view owner = field.containing_type()->name();
  switch (field.cpp_type()) {
    case FieldDescriptor::CPPTYPE_MESSAGE:
    case FieldDescriptor::CPPTYPE_BOOL:
    case FieldDescriptor::CPPTYPE_ENUM: return true;
    case FieldDescriptor::CPPTYPE_STRING:
      return name == "name" || name == "kind" || name == "actor";
    default:
      if (name == "tick_rate") return true;
      if (part != ScenePart::kLevel) return false;
      return owner == "Actor" || owner == "Solid" || name == "position" || name == "rotation";
  }
}

class IdentityHasher {
 public:
  // Which hashes a value goes into, besides that of the content.
  struct Into {
    bool layout = true;
    bool structure = true;
  };

  void Add(const Message& message, ScenePart part) {
    std::vector<const FieldDescriptor*> fields;
    message.GetReflection()->ListFields(message, &fields);
    for (const FieldDescriptor* field : fields) {
      // A save made at one revision opens at another.
      if (part == ScenePart::kScene && field->name() == "revision") continue;
      const int count =
          field->is_repeated() ? message.GetReflection()->FieldSize(message, field) : 1;
      for (int i = 0; i < count && field->name() != "mesh"; ++i)
        Add(message, *field, i, part == ScenePart::kScene ? PartOf(*field) : part);
    }
  }

  template <class T>
  void Mix(const T& value, Into into) {
    identity.content = Chained(identity.content, value);
    if (into.layout) identity.layout = Chained(identity.layout, value);
    if (into.structure) identity.structure = Chained(identity.structure, value);
  }

  SceneIdentity identity;

 private:
  void Add(const Message& message, const FieldDescriptor& field, int index, ScenePart part) {
    Into into{part != ScenePart::kSettings, IsStructure(field, part)};
    const google::protobuf::Reflection& reflection = *message.GetReflection();
    if (field.cpp_type() == FieldDescriptor::CPPTYPE_MESSAGE) {
      if (into.layout) Mix(field.number(), into);
      Add(GetMessage(message, field, index), part);
      if (into.layout) Mix(0, into);
    } else if (field.cpp_type() == FieldDescriptor::CPPTYPE_STRING) {
      std::string text;
      GetValue(message, field, index, text);
      if (text.empty()) return;
      Mix(field.number(), into);
      Mix(text, into);
    } else {
      const double number = GetNumber(message, field, index);
      const Message& blank = *reflection.GetMessageFactory()->GetPrototype(message.GetDescriptor());
      if (field.has_default_value() && number == GetNumber(blank, field, 0)) return;
      if (part != ScenePart::kLevel && field.cpp_type() == FieldDescriptor::CPPTYPE_DOUBLE)
        into.layout = false;
      // Settings have no message round them here, since an empty one is the same as none.
      Mix(std::string(field.containing_type()->name()), {false, false});
      Mix(field.number(), into);
      Mix(number, into);
    }
  }
};

}  // namespace

SceneIdentity IdentityOf(const schema::Scene& scene, const SceneDescription& description) {
  IdentityHasher hasher;
  hasher.Add(scene, ScenePart::kScene);
  for (const ActorDescription& actor : description.level.actors) {
    hasher.Mix(actor.shape.vertices, {});
    hasher.Mix(actor.shape.indices, {});
  }
  for (const KindSpec& kind : std::get<ItemsSpec>(description.systems).item_kinds) {
    if (kind.crush) hasher.Mix(kind.crush->vertices, {});
    for (const ComponentSpec& component : kind.components) {
      for (const auto& shape : component.shapes) hasher.Mix(shape.hull, {});
    }
  }
  return hasher.identity;
}

}  // namespace playspace
