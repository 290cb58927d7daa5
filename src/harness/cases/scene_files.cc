#include "replay/scene_files.h"

#include <absl/strings/ascii.h>
#include <google/protobuf/text_format.h>

#include "core/concat.h"
#include "core/try.h"
#include "playspace/schema/scene.pb.h"
#include "scene/action_presets.h"

namespace playspace {
namespace {

constexpr std::size_t kLongestMeshStem = 60;

// From a host's name for a mesh to its file.
using MeshPlaces = std::map<std::string, std::string>;

// A host's name may have any bytes in it. The number keeps two that come out alike apart.
std::string MeshPlace(const std::string& name, std::size_t number) {
  std::string stem = name.substr(0, kLongestMeshStem);
  std::replace_if(
      stem.begin(), stem.end(), [](char c) { return !absl::ascii_isalnum(c); }, '_');
  return Concat("meshes/", number, "-", stem, ".obj");
}

void PointAtMeshFiles(Message& message, MeshPlaces& places) {
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  std::vector<const FieldDescriptor*> fields;
  reflection.ListFields(message, &fields);
  for (const FieldDescriptor* field : fields) {
    if (field->name() == "mesh" && field->cpp_type() == FieldDescriptor::CPPTYPE_STRING) {
      const std::string name = reflection.GetString(message, field);
      const auto place = places.try_emplace(name, MeshPlace(name, places.size())).first;
      reflection.SetString(&message, field, place->second);
    } else if (field->message_type() != nullptr && field->is_repeated()) {
      for (int i = 0; i < reflection.FieldSize(message, field); ++i)
        PointAtMeshFiles(*reflection.MutableRepeatedMessage(&message, field, i), places);
    } else if (field->message_type() != nullptr) {
      PointAtMeshFiles(*reflection.MutableMessage(&message, field), places);
    }
  }
}

// It reads back to the same bits.
Status WriteObj(const MeshFile& mesh, const Path& path) {
  std::error_code error;
  std::filesystem::create_directories(path.parent_path(), error);
  PS_ASSIGN(OutputFile file, OutputFile::CreateWhole(path));
  for (const Vector3& v : mesh.shape.vertices)
    file.Write(Concat("v ", v.x, " ", v.y, " ", v.z, "\n"));
  bool climbable = false;
  for (std::size_t face = 0; face < mesh.climbable.size(); ++face) {
    if (std::exchange(climbable, mesh.climbable[face] != 0) != (mesh.climbable[face] != 0))
      file.Write(climbable ? "g climbable\n" : "g plain\n");
    const auto corner = [&](std::size_t i) { return mesh.shape.indices[3 * face + i] + 1; };
    file.Write(Concat("f ", corner(0), " ", corner(1), " ", corner(2), "\n"));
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
  MeshPlaces places;
  PointAtMeshFiles(scene, places);
  for (const auto& [name, mesh] : source.meshes) {
    if (places.contains(name)) PS_TRY(WriteObj(mesh, folder / places[name]));
  }

  google::protobuf::TextFormat::Printer printer;
  printer.SetUseShortRepeatedPrimitives(true);
  std::string text;
  printer.PrintToString(scene, &text);
  return WriteWholeFile(file, "# The scene that the recording carried.\n" + text);
}

}  // namespace playspace
