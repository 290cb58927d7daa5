#include "io/scene/item_kinds.h"

#include "io/scene/document.h"
#include "io/schema/message_fields.h"
#include "playspace/io/schema/scene.pb.h"
#include "simulation/base/try.h"
#include "simulation/world/config.h"

namespace playspace {
namespace {

class AnySignal final : public SignalChecker {
 public:
  MaybeMistake CheckCall(const std::string& /*path*/, const CallSpec& /*call*/) const override {
    return std::nullopt;
  }
  MaybeMistake CheckCondition(const std::string& /*path*/,
                              const Condition& /*condition*/) const override {
    return std::nullopt;
  }
};

MaybeMistake CheckOnlyKinds(const schema::Scene& scene) {
  std::vector<const FieldDescriptor*> fields;
  schema::Scene::GetReflection()->ListFields(scene, &fields);
  for (const FieldDescriptor* field : fields) {
    if (field->number() == schema::Scene::kItemKindsFieldNumber) continue;
    return Mistake{std::string(field->name()) + (field->is_repeated() ? "[0]" : ""),
                   "cannot be added; only item_kinds can"};
  }
  if (fields.empty()) return Mistake{"item_kinds", "is needed"};
  return std::nullopt;
}

// A command has to be whole by itself, or it would not replay.
MaybeMistake CheckNoMesh(const schema::ItemKind& kind, const std::string& path) {
  if (kind.crush().has_mesh())
    return Mistake{path + ".crush.mesh", "cannot be named here; leave it out for a plain box"};
  for (int c = 0; c < kind.components_size(); ++c) {
    for (int s = 0; s < kind.components(c).shapes_size(); ++s) {
      if (!kind.components(c).shapes(s).has_mesh()) continue;
      return Mistake{Element(Element(path, "components", c), "shapes", s) + ".mesh",
                     "cannot be named here; give the points of its hull"};
    }
  }
  return std::nullopt;
}

}  // namespace

Result<std::vector<KindSpec>> ParseItemKinds(std::string_view text, const KindCheck& check) {
  schema::Scene scene;
  Document document("text", scene);
  PS_TRY(document.Parse(text));
  ItemsSpec spec;
  FromMessage(scene, spec);
  MaybeMistake mistake = CheckOnlyKinds(scene);
  for (int i = 0; !mistake && i < scene.item_kinds_size(); ++i)
    mistake = CheckNoMesh(scene.item_kinds(i), Element("", "item_kinds", i));
  if (!mistake) mistake = check(spec.item_kinds);
  if (mistake) return document.ErrorAt(mistake->path, mistake->cause);
  return std::move(spec.item_kinds);
}

Status CheckKindsText(std::string_view text) {
  PS_TRY(
      ParseItemKinds(text, [](const auto& kinds) { return CheckAddedKinds(kinds, AnySignal()); }));
  return {};
}

}  // namespace playspace
