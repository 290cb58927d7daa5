#include "io/scene/load_scene.h"

#include <fmt/format.h>

#include <set>

#include "io/mesh/mesh_parts.h"
#include "io/scene/action_presets.h"
#include "io/scene/check_scene.h"
#include "io/scene/document.h"
#include "io/scene/identity.h"
#include "io/scene/item_kinds.h"
#include "io/scene/load_narrative.h"
#include "io/scene/revisions.h"
#include "io/scene/scene_shapes.h"
#include "io/scene/scene_source.h"
#include "io/schema/message_fields.h"
#include "playspace/io/schema/scene.pb.h"
#include "simulation/base/limits.h"
#include "simulation/base/nearest_name.h"
#include "simulation/base/try.h"
#include "simulation/math/float_environment.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

constexpr Vector3 kEarthGravity{0, -9.81, 0};
constexpr std::size_t kMaxSceneTriangles = 4 * kMaxMeshTriangles;

std::vector<SettingRange> PawnSettingRanges() {
  std::vector<SettingRange> ranges;
  const google::protobuf::Descriptor& type = *schema::PawnSettings::descriptor();
  for (int i = 0; i < type.field_count(); ++i) {
    const FieldDescriptor& field = *type.field(i);
    const double choices = field.enum_type() != nullptr ? field.enum_type()->value_count() : 2;
    const Range range = RangeOf(field).value_or(Range{0, choices - 1});
    ranges.push_back({"pawn." + std::string(field.name()), range.min, range.max});
  }
  return ranges;
}

class Loader {
 public:
  Loader(const Source& file, Path folder)
      : folder_(std::move(folder)), host_files_(file.files), document_(file.path, scene_) {}
  // Takes its meshes from `source`, or else from a host's files, but never from the disk.
  Loader(const Source& name, const SceneSource& source, bool reads_narrative)
      : Loader(name, name.files ? name.path.parent_path() : Path()) {
    source_ = &source;
    reads_narrative_ = reads_narrative;
  }

  // Returns the scene's text.
  Result<std::string> ReadFile(const Path& file) {
    loaded_.files.push_back(file);
    bare_mesh_ = IsMeshFile(file);
    if (bare_mesh_) {
      scene_.add_actors()->set_mesh(PathText(file.filename()));
      return MessageText(scene_);
    }
    PS_ASSIGN(std::string text, document_.TextIn(host_files_));
    PS_TRY(document_.Parse(text));
    return text;
  }

  Status Parse(std::string_view text) { return document_.Parse(text); }

  Result<LoadedScene> Finish(const SceneOptions& options) {
    PS_TRY(ApplySettings(options.settings, scene_, document_));
    if (const std::optional<Vector3>& spawn = options.spawn) {
      PS_TRY(document_.Set(
          fmt::format("spawns={{position: [{}, {}, {}]}}", spawn->x, spawn->y, spawn->z)));
    }
    PS_TRY(CheckScene(scene_, document_));
    PS_TRY(CheckTriangles());

    SceneDescription& description = loaded_.description;
    description.globals.gravity = kEarthGravity;
    PS_TRY(FillAtRevision(options.default_revision));
    description.ranges = PawnSettingRanges();
    description.parse_kinds = ParseItemKinds;
    for (int i = 0; i < scene_.actors_size(); ++i) {
      FillKeys(scene_.actors(i), description.level.actors[i]);
      PS_TRY(FillShape(i));
    }
    PS_TRY(FillHulls());
    PS_TRY(FillCrushMeshes());
    if (scene_.has_narrative()) PS_TRY(FillNarrative());
    if (const MaybeMistake mistake = CheckSystems(description))
      return document_.ErrorAt(mistake->path, mistake->cause);
    // Of the whole meshes, so that a save opens at any revision.
    description.identity = IdentityOf(scene_, description);
    for (int i = 0; i < scene_.actors_size(); ++i) PS_TRY(LeaveOutParts(i));
    description.notes.insert(description.notes.begin(), document_.notes().begin(),
                             document_.notes().end());
    return std::move(loaded_);
  }

  // The meshes that were read from files, by the names that the scene has for them.
  std::map<std::string, MeshFile> MeshesRead() const {
    std::map<std::string, MeshFile> meshes;
    for (const auto& [name, file] : mesh_files_) meshes[name] = meshes_.at(file);
    return meshes;
  }

 private:
  // The old defaults go into a copy, so that a scene's identity, and with it its saves, is the same
  // at every revision.
  Status FillAtRevision(int fallback) {
    if (fallback < 0 || fallback > kBehaviourRevision) {
      return Error{fmt::format("the default revision is {}; it must be from 0 to {}", fallback,
                               kBehaviourRevision)};
    }
    SceneDescription& description = loaded_.description;
    if (scene_.has_revision() || fallback != 0)
      description.revision = scene_.has_revision() ? scene_.revision() : fallback;
    if (description.revision == kBehaviourRevision) {
      collide_by_name_ = scene_.collide_by_name();
      FromMessage(scene_, description);
      return {};
    }
    schema::Scene revised = scene_;
    ApplyRevision(description.revision, revised);
    collide_by_name_ = revised.collide_by_name();
    FromMessage(revised, description);
    description.notes.push_back(OldRevisionNote(description.revision, scene_.has_revision()));
    return {};
  }

  KindSpec& KindAt(int index) {
    return std::get<ItemsSpec>(loaded_.description.systems).item_kinds[index];
  }

  std::vector<Vector3> VerticesOf(const MeshFile& mesh) const {
    return AsImported(mesh.shape.vertices, scene_.match_import());
  }

  static void FillKeys(const schema::Actor& actor, ActorDescription& description) {
    for (int i = 0; i < actor.path().keys_size(); ++i) {
      Keyframe& key = description.path.keys[i];
      if (actor.path().keys(i).position().empty()) key.position = description.position;
      if (actor.path().keys(i).rotation().empty()) key.rotation = description.rotation;
    }
  }

  // Each actor gets a copy of its mesh, so they are counted first.
  Status CheckTriangles() {
    std::size_t corners = 0;
    for (int i = 0; i < scene_.actors_size(); ++i) {
      if (!scene_.actors(i).has_mesh()) continue;
      const std::string path = fmt::format("actors[{}]", i);
      PS_ASSIGN(const MeshFile* mesh, ReadMesh(path, scene_.actors(i).mesh()));
      corners += std::max(mesh->shape.indices.size(), mesh->shape.vertices.size());
      if (corners / 3 <= kMaxSceneTriangles) continue;
      return document_.ErrorAt(
          path, fmt::format("takes the scene over the limit of {} triangles", kMaxSceneTriangles));
    }
    return {};
  }

  // `chosen` is what is left of its mesh, if not all of that collides.
  Status FillShape(int index, const MeshFile* chosen = nullptr) {
    ActorDescription& description = loaded_.description.level.actors[index];
    const schema::Actor& actor = scene_.actors(index);
    const std::string path = fmt::format("actors[{}]", index);
    Shape& shape = description.shape;
    if (actor.has_mesh()) {
      PS_ASSIGN(const MeshFile* mesh, chosen != nullptr ? chosen : ReadMesh(path, actor.mesh()));
      shape = {.kind = actor.convex() ? Shape::Kind::kHull : Shape::Kind::kMesh,
               .vertices = VerticesOf(*mesh)};
      if (!actor.convex()) {
        shape.indices = mesh->shape.indices;
        description.climbable_faces = mesh->climbable;
      }
    } else {
      shape = SolidOf(actor);
    }
    shape.size = ToPublic(ToVec3(shape.size) * actor.scale());
    for (Vector3& vertex : shape.vertices) vertex = ToPublic(ToVec3(vertex) * actor.scale());
    const Status sound = CheckShape(shape, kMaxMeshTriangles);
    return sound ? Status() : document_.ErrorAt(path, sound.error().message);
  }

  Status LeaveOutParts(int index) {
    const schema::Actor& actor = scene_.actors(index);
    const std::string path = fmt::format("actors[{}]", index);
    const PartRules rules{collide_by_name_,
                          {actor.include().begin(), actor.include().end()},
                          {actor.exclude().begin(), actor.exclude().end()}};
    const bool has_patterns = !rules.include.empty() || !rules.exclude.empty();
    if (!actor.has_mesh())
      return has_patterns ? document_.ErrorAt(path, "include and exclude need a mesh") : Status();
    PS_ASSIGN(const MeshFile* mesh, ReadMesh(path, actor.mesh()));
    const Result<ChosenParts> chosen = ChooseParts(*mesh, rules);
    if (!chosen) return document_.ErrorAt(path, chosen.error().message);
    // Once for a mesh that many actors use.
    if (has_patterns || noted_meshes_.insert(mesh).second) {
      for (const std::string& note : chosen->notes)
        loaded_.description.notes.push_back(fmt::format("{}: {}", actor.mesh(), note));
    }
    const std::optional<MeshFile>& kept = chosen->mesh;
    return kept ? FillShape(index, &*kept) : Status();
  }

  Status FillHulls() {
    for (int k = 0; k < scene_.item_kinds_size(); ++k) {
      for (int c = 0; c < scene_.item_kinds(k).components_size(); ++c) {
        const auto& solids = scene_.item_kinds(k).components(c).shapes();
        for (int s = 0; s < solids.size(); ++s) {
          if (!solids[s].has_mesh()) continue;
          PS_ASSIGN(const MeshFile* mesh,
                    ReadMesh(fmt::format("item_kinds[{}].components[{}].shapes[{}]", k, c, s),
                             solids[s].mesh()));
          std::vector<HullPoint>& hull = KindAt(k).components[c].shapes[s].hull;
          for (const Vector3& vertex : VerticesOf(*mesh)) hull.push_back({vertex});
        }
      }
    }
    return {};
  }

  Status FillCrushMeshes() {
    for (int k = 0; k < scene_.item_kinds_size(); ++k) {
      std::optional<CrushSpec>& crush = KindAt(k).crush;
      if (!crush || !scene_.item_kinds(k).crush().has_mesh()) continue;
      PS_ASSIGN(const MeshFile* mesh, ReadMesh(fmt::format("item_kinds[{}].crush", k),
                                               scene_.item_kinds(k).crush().mesh()));
      crush->vertices = VerticesOf(*mesh);
      crush->indices = mesh->shape.indices;
    }
    return {};
  }

  Status FillNarrative() {
    schema::Narrative& narrative = *scene_.mutable_narrative();
    const bool has_files = !narrative.file().empty() || !narrative.audio().empty();
    if (has_files && !reads_narrative_)
      return document_.ErrorAt("narrative", "cannot name a file here");
    const NarrativeSources sources{.file = FileAt("narrative.file", narrative.file()),
                                   .audio = FileAt("narrative.audio", narrative.audio()),
                                   .host_files = host_files_};
    PS_ASSIGN(LoadedNarrative loaded, LoadNarrative(narrative, sources, document_));
    std::get<StorySpec>(loaded_.description.systems).narrative.sequences =
        std::move(loaded.sequences);
    std::vector<std::string>& notes = loaded_.description.notes;
    notes.insert(notes.end(), loaded.notes.begin(), loaded.notes.end());
    loaded_.files.insert(loaded_.files.end(), loaded.files.begin(), loaded.files.end());
    if (!has_files) return {};
    loaded_.narrative_setting = fmt::format("narrative={{{}}}", MessageText(narrative));
    return {};
  }

  Path FileAt(const std::string& field, const std::string& name) {
    Path file = bare_mesh_ ? folder_ / PathFromText(name) : PathInScene(folder_, name);
    if (PathFromText(name).is_absolute()) loaded_.absolute_paths[field] = file;
    return file;
  }

  // `path` is that of the message whose `mesh` it is.
  Result<const MeshFile*> ReadMesh(const std::string& path, const std::string& name) {
    if (source_ == nullptr) return ReadFromFile(path, name);
    if (const auto found = source_->meshes.find(name); found != source_->meshes.end())
      return &found->second;
    if (host_files_) return ReadFromFile(path, name);
    std::vector<std::string> names;
    for (const auto& [known, mesh] : source_->meshes) names.push_back(known);
    return document_.ErrorAt(path + ".mesh", fmt::format("no mesh {} was given{}", Quoted(name),
                                                         DidYouMean(name, names)));
  }

  Result<const MeshFile*> ReadFromFile(const std::string& path, const std::string& written) {
    const Path file = FileAt(path + ".mesh", written).lexically_normal();
    mesh_files_[written] = file;
    if (meshes_.contains(file)) return &meshes_[file];
    Result<MeshFile> read = ReadMeshFile({file, host_files_});
    if (!read)
      return bare_mesh_ ? read.error() : document_.ErrorAt(path + ".mesh", read.error().message);
    const MeshFile& mesh = meshes_[file] = *std::move(read);
    loaded_.files.push_back(file);
    for (const Path& companion : mesh.companions)
      loaded_.files.push_back(file.parent_path() / companion);
    return &mesh;
  }

  Path folder_;
  std::shared_ptr<const HostFiles> host_files_;  // Null for the disk.
  schema::Scene scene_;
  Document document_;
  const SceneSource* source_ = nullptr;
  bool reads_narrative_ = true;
  bool bare_mesh_ = false;
  bool collide_by_name_ = false;
  std::set<const MeshFile*> noted_meshes_;
  std::map<std::string, Path> mesh_files_;
  std::map<Path, MeshFile> meshes_;
  LoadedScene loaded_;
};

Status CheckMeshes(const SceneSource& source, const Path& name) {
  for (const auto& [mesh_name, mesh] : source.meshes) {
    const Status sound = mesh.shape.indices.empty() ? Error{"it has no triangles"}
                                                    : CheckShape(mesh.shape, kMaxMeshTriangles);
    if (!sound)
      return FileError(name,
                       fmt::format("the mesh {}: {}", Quoted(mesh_name), sound.error().message));
  }
  return {};
}

// The source then stands without the writers' files, so a recording can carry it.
Scene WithSource(const LoadedScene& loaded, SceneSource source) {
  if (!loaded.narrative_setting.empty())
    source.options.settings.push_back(loaded.narrative_setting);
  return Internals::MakeScene(BuildConfig(loaded.description),
                              std::make_shared<const SceneSource>(std::move(source)));
}

}  // namespace

Path PathInScene(const Path& folder, std::string name) {
  // A scene written on Windows has to load elsewhere.
  std::replace(name.begin(), name.end(), '\\', '/');
  return name.empty() ? Path() : (folder / PathFromText(name)).lexically_normal();
}

Result<LoadedScene> LoadScene(const Path& file, const SceneOptions& options) {
  const DefaultFloatEnvironment environment;
  Loader loader(file, file.parent_path());
  PS_TRY(loader.ReadFile(file));
  return loader.Finish(options);
}

Result<LoadedScene> LoadScene(const SceneSource& source, const Path& name) {
  const DefaultFloatEnvironment environment;
  PS_TRY(CheckMeshes(source, name));
  Loader loader(name, source, false);
  PS_TRY(loader.Parse(source.text));
  return loader.Finish(source.options);
}

Result<Scene> BuildScene(std::shared_ptr<const SceneSource> source, const Path& name) {
  PS_ASSIGN(const LoadedScene loaded, LoadScene(*source, name));
  return Internals::MakeScene(BuildConfig(loaded.description), std::move(source));
}

Result<Scene> LoadWithSource(const Source& file, const SceneOptions& options) {
  const DefaultFloatEnvironment environment;
  Loader loader(file, file.path.parent_path());
  PS_ASSIGN(std::string text, loader.ReadFile(file.path));
  PS_ASSIGN(const LoadedScene loaded, loader.Finish(options));
  return WithSource(loaded, {std::move(text), options, loader.MeshesRead()});
}

Result<Scene> Scene::Parse(std::string_view text, const SceneOptions& options) {
  const DefaultFloatEnvironment environment;
  Loader loader("scene", Path());
  PS_TRY(loader.Parse(text));
  PS_ASSIGN(const LoadedScene loaded, loader.Finish(options));
  return WithSource(loaded, {std::string(text), options, loader.MeshesRead()});
}

Result<Scene> Scene::Build(std::string_view text, std::vector<NamedMesh> meshes,
                           const SceneOptions& options) {
  return BuildAmong("scene", std::string(text), std::move(meshes), options);
}

Result<Scene> BuildAmong(const Source& file, std::string text, std::vector<NamedMesh> meshes,
                         const SceneOptions& options) {
  const DefaultFloatEnvironment environment;
  SceneSource source{std::move(text), options};
  for (NamedMesh& given : meshes) {
    const auto [entry, is_new] = source.meshes.try_emplace(given.name);
    if (!is_new)
      return FileError(file, fmt::format("the mesh {} is given twice", Quoted(given.name)));
    MeshFile& mesh = entry->second;
    mesh.shape.vertices = std::move(given.triangles.vertices);
    mesh.shape.indices = std::move(given.triangles.indices);
    mesh.climbable.resize(mesh.shape.indices.size() / 3);
  }
  PS_TRY(CheckMeshes(source, file.path));
  Loader loader(file, source, true);
  PS_TRY(loader.Parse(source.text));
  PS_ASSIGN(const LoadedScene loaded, loader.Finish(options));
  source.meshes.merge(loader.MeshesRead());
  return WithSource(loaded, std::move(source));
}

}  // namespace playspace
