#include "harness/cases/scene_files.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "io/scene/action_presets.h"
#include "io/schema/message_fields.h"
#include "playspace/harness.h"
#include "playspace/io/schema/scene.pb.h"
#include "simulation/base/text.h"
#include "simulation/base/try.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

constexpr std::size_t kLongestMeshStem = 60;

// From a host's name for a mesh to its file.
using MeshPaths = std::map<std::string, std::string>;

// Makes a safe file name from a host's name, which may hold any bytes. The number keeps similar
// names apart.
std::string MeshPath(const std::string& name, std::size_t number) {
  std::string stem = name.substr(0, kLongestMeshStem);
  std::replace_if(
      stem.begin(), stem.end(), [](char c) { return !absl::ascii_isalnum(c); }, '_');
  return fmt::format("meshes/{}-{}.obj", number, stem);
}

void PointAtMeshFiles(Message& message, MeshPaths& paths) {
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  std::vector<const FieldDescriptor*> fields;
  reflection.ListFields(message, &fields);
  for (const FieldDescriptor* field : fields) {
    if (field->name() == "mesh" && field->cpp_type() == FieldDescriptor::CPPTYPE_STRING) {
      const std::string name = reflection.GetString(message, field);
      const auto entry = paths.try_emplace(name, MeshPath(name, paths.size())).first;
      reflection.SetString(&message, field, entry->second);
    } else if (field->message_type() != nullptr && field->is_repeated()) {
      for (int i = 0; i < reflection.FieldSize(message, field); ++i)
        PointAtMeshFiles(*reflection.MutableRepeatedMessage(&message, field, i), paths);
    } else if (field->message_type() != nullptr) {
      PointAtMeshFiles(*reflection.MutableMessage(&message, field), paths);
    }
  }
}

// Writes the vertices with enough digits to read back bit for bit.
Status WriteObj(const MeshFile& mesh, const Path& path) {
  std::error_code error;
  std::filesystem::create_directories(path.parent_path(), error);
  PS_ASSIGN(OutputFile file, OutputFile::CreateWhole(path));
  for (const Vector3& v : mesh.shape.vertices)
    file.Write(fmt::format("v {}\n", ShortestText(v, " ")));
  bool climbable = false;
  auto next_part = mesh.parts.begin();
  std::string group;
  for (std::size_t face = 0; face < mesh.climbable.size(); ++face) {
    bool changed =
        std::exchange(climbable, mesh.climbable[face] != 0) != (mesh.climbable[face] != 0);
    for (; next_part != mesh.parts.end() && next_part->first_triangle <= face; ++next_part) {
      const std::string names = Printable(next_part->path);
      const std::size_t last = names.rfind('/');
      file.Write(fmt::format("o {}\n", names.substr(0, last)));
      group = names.substr(last + 1);
      changed = true;
    }
    if (changed) file.Write(fmt::format("g {}{}\n", group, climbable ? " climbable" : ""));
    const auto corner = [&](std::size_t i) { return mesh.shape.indices[3 * face + i] + 1; };
    file.Write(fmt::format("f {} {} {}\n", corner(0), corner(1), corner(2)));
  }
  return file.Close();
}

}  // namespace

Status WriteSceneFiles(const SceneSource& source, const Path& folder) {
  const Path file = folder / kWrittenSceneName;
  schema::Scene scene;
  Document document(file, scene);
  PS_TRY(document.Parse(source.text));
  PS_TRY(ApplySettings(source.options.settings, scene, document));
  MeshPaths paths;
  PointAtMeshFiles(scene, paths);
  for (const auto& [name, mesh] : source.meshes) {
    if (paths.contains(name)) PS_TRY(WriteObj(mesh, folder / paths[name]));
  }

  const std::string text = MessageText(scene, /*lists_in_brackets=*/true);
  return WriteWholeFile(file, "# A scene that a host built or a recording carried.\n" + text);
}

Status ExportScene(const Scene& scene, const Path& folder) {
  if (const SceneFile* file = Internals::FileOf(scene)) {
    PS_ASSIGN(const Scene whole, LoadWithSource(file->path, file->options));
    return ExportScene(whole, folder);
  }
  SceneSource source = *Internals::SourceOf(scene);
  if (const std::optional<Vector3>& spawn = source.options.spawn)
    source.options.settings.push_back(
        fmt::format("spawns={{position: [{}]}}", ShortestText(*spawn)));
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) return FileError(folder, "cannot be made: " + error.message());
  return WriteSceneFiles(source, folder);
}

}  // namespace playspace
