#include "harness/cases/new_case.h"

#include <absl/strings/escaping.h>
#include <fmt/format.h>

#include "harness/cases/case_revision.h"
#include "harness/cases/play.h"
#include "harness/cases/scene_files.h"
#include "harness/compare/baseline.h"
#include "harness/import/convert.h"
#include "io/recording/carried_scene.h"
#include "simulation/base/text.h"
#include "simulation/base/try.h"
#include "simulation/world/simulation.h"

namespace playspace {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kInputName = "input.psrec";

class ScratchFolder {
 public:
  explicit ScratchFolder(Path path) : path_(std::move(path)) {}
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }
  const Path& path() const { return path_; }

 private:
  Path path_;
};

Path Absolute(const Path& path) {
  std::error_code error;
  const Path absolute = fs::absolute(path, error).lexically_normal();
  return absolute.has_filename() ? absolute : absolute.parent_path();
}

// Where each file goes in the case. They keep their places relative to each other, so that the
// scene and its meshes need no editing.
std::vector<Path> PathsInCase(const std::vector<Path>& files) {
  Path root = Absolute(files[0]).parent_path();
  for (const Path& file : files) {
    while (root.has_relative_path() && *Absolute(file).lexically_relative(root).begin() == "..")
      root = root.parent_path();
  }
  std::vector<Path> paths;
  bool clash = false;
  for (const Path& file : files) {
    const Path& place = paths.emplace_back(Absolute(file).lexically_relative(root));
    clash = clash || place == kCaseName || place == kInputName || place == kBaselineName;
  }
  for (Path& place : paths) place = clash ? "scene" / place : place;
  return paths;
}

Status CopyScene(const LoadedScene& scene, const std::vector<Path>& paths, const Path& folder) {
  for (std::size_t i = 0; i < paths.size(); ++i) {
    const Path copy = folder / paths[i];
    std::error_code error;
    fs::create_directories(copy.parent_path(), error);
    if (!error) fs::copy_file(scene.files[i], copy, fs::copy_options::skip_existing, error);
    if (!error) fs::permissions(copy, fs::perms::owner_write, fs::perm_options::add, error);
    if (error)
      return FileError(scene.files[i], "cannot be copied into the case: " + error.message());
  }
  return {};
}

std::string CaseText(const LoadedScene& scene, const Path& scene_path,
                     const SceneOptions& options) {
  std::string text =
      fmt::format("scene: {}\ninput: \"{}\"\n", StringLiteral(PathText(scene_path)), kInputName);
  if (const std::optional<Vector3>& spawn = options.spawn) {
    text += fmt::format("spawn: [{}]\n", ShortestText(*spawn));
  }
  std::vector<std::string> settings = options.settings;
  for (const auto& [place, file] : scene.absolute_paths) {
    const Path relative = Absolute(file).lexically_relative(Absolute(scene.files[0]).parent_path());
    settings.push_back(fmt::format("{}={}", place, PathText(relative)));
  }
  for (const std::string& setting : settings)
    text += fmt::format("settings: {}\n", StringLiteral(setting));
  return text;
}

// Both overloads write a scene into the case's folder, and return the lines that begin case.txtpb.
Result<std::string> PutScene(const LoadedScene& scene, const SceneOptions& options,
                             const Path& folder) {
  const std::vector<Path> paths = PathsInCase(scene.files);
  PS_TRY(CopyScene(scene, paths, folder));
  return CaseText(scene, paths[0], options);
}

Result<std::string> PutScene(const SceneSource& scene, const Path& folder) {
  PS_TRY(WriteSceneFiles(scene, folder));
  return CaseText({}, kWrittenSceneName, {.spawn = scene.options.spawn});
}

// The baseline is written even if an invariant breaks: such a recording is the test to keep.
Result<RunSummary> WriteFirstBaseline(const Path& folder, const RunOptions& options) {
  PS_ASSIGN(const Case played, LoadCase(folder, {.default_revision = kBehaviourRevision}));
  PS_ASSIGN(const Scene scene, Scene::Load(played.scene, played.options));
  if (!played.message.baseline()) return Play(played, scene, options);
  PS_ASSIGN(OutputFile file, OutputFile::CreateWhole(folder / kBaselineName));
  BaselineWriter baseline(std::move(file), scene, kBehaviourRevision);
  PS_ASSIGN(RunSummary run,
            Play(played, scene, options, [&](TickRecord& tick) { baseline.Add(tick); }));
  PS_TRY(baseline.Close());
  return run;
}

// An empty folder that is there already may be someone's working directory, so it is kept.
Status MoveInto(const Path& scratch, const Path& folder) {
  std::error_code error;
  if (!fs::exists(folder, error)) {
    fs::rename(scratch, folder, error);
  } else {
    std::vector<Path> names;
    for (fs::directory_iterator entry(scratch, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
      if (entry->path().filename() != kCaseName) names.push_back(entry->path().filename());
    }
    names.emplace_back(kCaseName);
    for (const Path& name : names) {
      if (!error) fs::rename(scratch / name, folder / name, error);
    }
  }
  return error ? FileError(folder, "cannot be made: " + error.message()) : Status();
}

// Prints protobuf text that reads back exactly, and leaves out zero and empty fields.
struct FieldPrinter {
  template <class T>
  void operator()(std::string_view name, const T& value) {
    if constexpr (Scalar<T>) {
      if (value != T{})
        text += fmt::format("{}{}: {}\n", indent, name, ShortestText(static_cast<double>(value)));
    } else if constexpr (std::same_as<T, std::string>) {
      if (!value.empty()) text += fmt::format("{}{}: {}\n", indent, name, StringLiteral(value));
    } else if constexpr (std::same_as<T, Vector3>) {
      if (IsZero(ToVec3(value)) && name != "feet") return;
      text += fmt::format("{}{}: [{}]\n", indent, name, ShortestText(value));
    } else if constexpr (kIsA<T, std::vector>) {
      for (const auto& element : value) (*this)(name, element);
    } else {
      text += fmt::format("{}{} {{\n", indent, name);
      FieldPrinter inner{text, indent + "  "};
      Fields(value, inner);
      text += indent + "}\n";
    }
  }

  std::string& text;
  std::string indent{};
};

}  // namespace

std::string StringLiteral(const std::string& text) {
  // Bare bytes that are not UTF-8, as a file's name may have, would be read back as Windows-1252.
  return fmt::format("\"{}\"",
                     Printable(text) == text ? absl::Utf8SafeCEscape(text) : absl::CEscape(text));
}

std::string ExampleExpectationLines() {
  return R"(
# The baseline catches any change. Expectations say what must stay true through one:
# expect { name: "never falls" never_mode: FALLING }
# expect { name: "ends by the door" feet { near: [0, 0, -4] within: 0.25 } }
# expect { name: "turns early on" event: "pawn.turned" from: 2 to: 3 }
)";
}

std::string StartLines(double mover_time, std::span<const PlayerStart> starts) {
  std::string text =
      mover_time > 0 ? fmt::format("mover_time: {}\n", ShortestText(mover_time)) : "";
  FieldPrinter printer{text};
  for (const PlayerStart& start : starts) printer("start", start);
  return text;
}

Result<RunSummary> MakeCase(const Path& folder, const CaseRecipe& recipe,
                            const RunOptions& options) {
  std::error_code error;
  const Path target = Absolute(folder);
  const bool exists = fs::exists(target, error);
  if (exists && (!fs::is_directory(target, error) || !fs::is_empty(target, error))) {
    return FileError(folder, "is there already, and is not an empty folder");
  }
  PS_ASSIGN(const std::optional<SceneSource> carried,
            recipe.scene_in_memory != nullptr ? std::optional(*recipe.scene_in_memory)
                                              : ReadCarriedScene(recipe.scene, options.scene));
  PS_ASSIGN(const LoadedScene loaded,
            carried ? LoadScene(*carried, recipe.scene) : LoadScene(recipe.scene, options.scene));

  const ScratchFolder scratch(TemporaryBeside(exists ? target / kCaseName : target));
  fs::create_directories(scratch.path(), error);
  if (error) return FileError(folder, "cannot be made: " + error.message());
  PS_ASSIGN(const std::string ending, recipe.write_input(scratch.path() / kInputName));
  PS_ASSIGN(const std::string opening, carried ? PutScene(*carried, scratch.path())
                                               : PutScene(loaded, options.scene, scratch.path()));
  // The new baseline will imply the present revision, so an old one has to be stated.
  const int revision = loaded.description.revision;
  const std::string stated =
      revision != kBehaviourRevision ? fmt::format("settings: \"revision={}\"\n", revision) : "";
  PS_TRY(WriteWholeFile(scratch.path() / kCaseName, opening + stated + ending));

  Result<RunSummary> run = WriteFirstBaseline(scratch.path(), options);
  if (!run) {
    // The message names the temporary copy of the input, so put the original's name in its place.
    std::string message = run.error().message;
    const std::string copy = PathText(scratch.path() / kInputName);
    if (message.starts_with(copy)) message.replace(0, copy.size(), PathText(recipe.source));
    return Error{message};
  }
  run->notes = loaded.description.notes;  // These name the original, and not the temporary copy.
  PS_TRY(MoveInto(scratch.path(), target));
  return run;
}

Result<RunSummary> NewCase(const Path& folder, const Path& scene, const Path& input,
                           const RunOptions& options) {
  RecordingInfo info;
  const auto write_input = [&](const Path& file) -> Result<std::string> {
    PS_ASSIGN(info, ImportWith(nullptr, input, file, {options.mapping, options.progress}));
    return ExampleExpectationLines();
  };
  RunOptions as_recorded = options;
  if (options.scene.default_revision == 0)
    as_recorded.scene.default_revision = RevisionOfInput(input);
  PS_ASSIGN(RunSummary run, MakeCase(folder, {scene, write_input, input}, as_recorded));
  run.notes.insert(run.notes.end(), info.notes.begin(), info.notes.end());
  run.losses = info.losses;
  return run;
}

}  // namespace playspace
