#include "harness/cases/new_case.h"

#include <absl/strings/escaping.h>
#include <fmt/format.h>

#include "harness/cases/case_folder.h"
#include "harness/cases/case_revision.h"
#include "harness/cases/play.h"
#include "harness/cases/scene_files.h"
#include "harness/compare/baseline_writer.h"
#include "harness/import/convert.h"
#include "io/recording/carried_scene.h"
#include "simulation/base/text.h"
#include "simulation/base/try.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

namespace fs = std::filesystem;

// From this long, in seconds, a full baseline is large enough to weigh on a repository.
constexpr double kLongInput = 60;
constexpr std::size_t kCopyBlockBytes = 1U << 20U;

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

// Not fs::copy_file, whose error does not say which of the two files it is about.
Status CopyInto(const Path& from, const Path& to) {
  std::error_code error;
  if (fs::exists(to, error)) return {};
  fs::create_directories(to.parent_path(), error);
  if (error) return FileError(to.parent_path(), "cannot be made: " + error.message());
  PS_ASSIGN(InputFile input, InputFile::Open(from));
  PS_ASSIGN(OutputFile output, OutputFile::CreateInPlace(to));
  for (std::string block; output.status(); block.clear()) {
    PS_ASSIGN(const std::size_t count, input.Read(kCopyBlockBytes, block));
    if (count == 0) break;
    output.Write(block);
  }
  return output.Close();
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
  for (std::size_t i = 0; i < paths.size(); ++i)
    PS_TRY(CopyInto(scene.files[i], folder / paths[i]));
  return CaseText(scene, paths[0], options);
}

Result<std::string> PutScene(const SceneSource& scene, const Path& folder) {
  PS_TRY(WriteSceneFiles(scene, folder));
  return CaseText({}, kWrittenSceneName, {.spawn = scene.options.spawn});
}

// The lines of case.txtpb that keep what was chosen for it.
std::string ChoiceLines(const LoadedScene& loaded, const CaseRecipe& recipe,
                        const RunOptions& options) {
  const SceneDescription& scene = loaded.description;
  std::string lines = options.compact ? "compact: true\n" : "";
  // The new baseline will imply the present revision, so an old one has to be stated.
  if (scene.revision != kBehaviourRevision)
    lines += fmt::format("settings: \"revision={}\"\n", scene.revision);
  if (!recipe.pins_spawn || !scene.level.spawns.empty()) return lines;
  return lines + fmt::format("spawn: [{}]  # The default, which an edit of the level might move.\n",
                             ShortestText(FirstSpawnOf(Internals::MakeScene(BuildConfig(scene)))));
}

// The baseline is written even if an invariant breaks: such a recording is the test to keep.
Result<RunSummary> WriteFirstBaseline(const Path& folder, const RunOptions& options) {
  PS_ASSIGN(Case played, LoadCase(folder, {.default_revision = kBehaviourRevision}));
  played.rules = options.rules;
  PS_ASSIGN(const Scene scene, played.LoadScene());
  if (!played.message.baseline()) return Play(played, scene, options);
  PS_ASSIGN(OutputFile file, OutputFile::CreateWhole(folder / kBaselineName));
  BaselineWriter baseline(std::move(file), scene, played.message.compact());
  PS_ASSIGN(RunSummary run,
            Play(played, scene, options, [&](LiveTick& tick) { baseline.Add(tick); }));
  PS_TRY(baseline.Close());
  return run;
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
  CaseFolder place(folder);
  PS_TRY(place.CheckFree());
  PS_ASSIGN(const std::optional<SceneSource> carried,
            recipe.scene_in_memory != nullptr ? std::optional(*recipe.scene_in_memory)
                                              : ReadCarriedScene(recipe.scene, options.scene));
  PS_ASSIGN(const LoadedScene loaded,
            carried ? LoadScene(*carried, recipe.scene) : LoadScene(recipe.scene, options.scene));
  const Path& scratch = place.scratch();
  const auto make = [&]() -> Result<RunSummary> {
    PS_TRY(place.Begin());
    PS_ASSIGN(const std::string ending, recipe.write_input(scratch / kInputName));
    PS_ASSIGN(const std::string opening,
              carried ? PutScene(*carried, scratch) : PutScene(loaded, options.scene, scratch));
    PS_TRY(WriteWholeFile(scratch / kCaseName,
                          opening + ChoiceLines(loaded, recipe, options) + ending));
    Result<RunSummary> run = WriteFirstBaseline(scratch, options);
    if (run) PS_TRY(place.Finish());
    // What is wrong with the copy of the input is wrong with the original.
    const std::string copy = PathText(scratch / kInputName);
    if (run || !run.error().message.starts_with(copy)) return run;
    return Error{PathText(recipe.source) + run.error().message.substr(copy.size())};
  };
  Result<RunSummary> run = make();
  if (!run) return place.Explain(run.error());
  run->notes = loaded.description.notes;  // These name the original, and not the temporary copy.
  std::error_code no_baseline;
  const std::uintmax_t bytes = fs::file_size(folder / kBaselineName, no_baseline);
  if (!options.compact && !no_baseline && run->seconds >= kLongInput) {
    run->notes.push_back(fmt::format(
        "the baseline is {:.1f} MB, and each blessing stores it again. For a long input, --compact "
        "or \"compact: true\" in {} makes it several times smaller",
        static_cast<double>(bytes) / 1e6, kCaseName));
  }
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
  PS_ASSIGN(
      RunSummary run,
      MakeCase(folder,
               {.scene = scene, .write_input = write_input, .source = input, .pins_spawn = true},
               as_recorded));
  run.notes.insert(run.notes.end(), info.notes.begin(), info.notes.end());
  run.losses = info.losses;
  return run;
}

}  // namespace playspace
