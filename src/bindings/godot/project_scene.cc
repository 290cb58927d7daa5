#include "bindings/godot/project_scene.h"

#include "bindings/godot/convert.h"
#include "io/files/json_text.h"
#include "io/scene/document.h"
#include "io/scene/scene_source.h"
#include "io/schema/message_fields.h"
#include "playspace/io/schema/scene.pb.h"

namespace playspace::godot {
namespace {

// Files that only Godot can read, as when they are in an exported game's pack.
class ProjectFiles final : public HostFiles {
 public:
  explicit ProjectFiles(Variant read) : read_(std::move(read)) {}

  Result<std::uint64_t> SizeOf(const std::string& path) const override {
    PS_TRY(Fetch(path));
    return std::uint64_t{file_.bytes.size()};
  }

  Status Read(const std::string& path, std::uint64_t offset, std::span<char> bytes) const override {
    PS_TRY(Fetch(path));
    if (offset + bytes.size() > file_.bytes.size()) return Error{"it has changed meanwhile"};
    file_.bytes.copy(bytes.data(), bytes.size(), offset);
    return {};
  }

 private:
  Status Fetch(const std::string& path) const {
    if (path == path_) return {};
    const Variant argument = ToGodot(path);
    if (!FromGodot(read_.Call("call", &argument), file_))
      return Error{"the project has no such file"};
    path_ = path;
    return {};
  }

  Variant read_;
  mutable std::optional<std::string> path_;
  mutable Bytes file_;
};

// As protobuf text, which can follow the level's.
Result<std::string> TextOfSceneFile(const Source& file) {
  schema::Scene scene;
  Document document(file.path, scene);
  PS_ASSIGN(std::string text, document.TextIn(file.files));
  if (JsonKindOf(text) != JsonKind::kObject) return text;
  PS_TRY(document.Parse(text));
  return MessageText(scene);
}

Setting SettingOf(const Message& defaults, const FieldDescriptor& field, const std::string& group) {
  const Range range = RangeOf(field).value_or(Range{});
  const double initial = GetNumber(defaults, field, 0);
  Setting setting{group + std::string(field.name()), ToGodot(static_cast<std::int64_t>(initial)),
                  range.min, range.max, range.unit};
  if (field.cpp_type() == FieldDescriptor::CPPTYPE_DOUBLE) setting.initial = ToGodot(initial);
  if (field.cpp_type() == FieldDescriptor::CPPTYPE_BOOL) setting.initial = ToGodot(initial != 0);
  if (const google::protobuf::EnumDescriptor* choices = field.enum_type()) {
    for (int i = 0; i < choices->value_count(); ++i)
      setting.choices.emplace_back(choices->value(i)->name());
    setting.initial = ToGodot(std::string(field.default_value_enum()->name()));
  }
  return setting;
}

}  // namespace

Result<Scene> BuildProjectScene(ProjectScene project) {
  const Source file(PathFromText(project.file.empty() ? "the level" : project.file),
                    std::make_shared<const ProjectFiles>(project.read));
  if (!project.file.empty()) {
    PS_ASSIGN(const std::string more, TextOfSceneFile(file));
    project.text += " " + more;
  }
  return BuildAmong(file, std::move(project.text), std::move(project.meshes),
                    {.settings = project.settings});
}

std::vector<Setting> ListSettings() {
  const schema::Scene scene;
  const google::protobuf::Descriptor& type = *schema::Scene::descriptor();
  std::vector<Setting> settings = {SettingOf(scene, *type.FindFieldByName("tick_rate"), "")};
  for (const std::string group : {"pawn", "health", "stacking"}) {
    const Message& defaults = GetMessage(scene, *type.FindFieldByName(group), 0);
    for (int i = 0; i < defaults.GetDescriptor()->field_count(); ++i) {
      const FieldDescriptor& field = *defaults.GetDescriptor()->field(i);
      if (!field.is_repeated() && field.cpp_type() < FieldDescriptor::CPPTYPE_STRING)
        settings.push_back(SettingOf(defaults, field, group + "."));
    }
  }
  return settings;
}

}  // namespace playspace::godot
