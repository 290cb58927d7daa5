#include "harness/cases/case_file.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <set>

#include "harness/cases/case_revision.h"
#include "harness/cases/expectations.h"
#include "harness/compare/baseline.h"
#include "io/files/text_reader.h"
#include "io/scene/document.h"
#include "io/scene/load_scene.h"
#include "simulation/base/nearest_name.h"
#include "simulation/base/try.h"
#include "simulation/world/internals.h"

namespace playspace {

namespace fs = std::filesystem;

struct CaseDocument {
  explicit CaseDocument(const Path& file) : document(file, message) {}

  schema::Case message;
  Document document;
};

namespace {

// What is in a folder that has no case.txtpb.
struct CaseRemains {
  explicit CaseRemains(const Path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
      if (std::error_code unknown; entry->is_directory(unknown)) continue;
      const std::string name = PathText(entry->path().filename());
      const std::string lower = absl::AsciiStrToLower(name);
      baseline = baseline || name == kBaselineName;
      input = input || lower.ends_with(".psrec") || lower.ends_with(".bsor") ||
              lower.ends_with(".csv") || lower.starts_with("input.");
      misnamed = misnamed || lower == "case" || lower == "cases.txtpb" ||
                 lower.starts_with("case.t") || lower == "case.pbtxt";
      if (lower.find("case") != std::string::npos || lower.find(".txtpb") != std::string::npos)
        texts.push_back(name);
    }
    std::sort(texts.begin(), texts.end());
  }

  // A baseline by itself may be kept for `diff`, and a recording for anything.
  bool WereACase() const { return (baseline && input) || (misnamed && (baseline || input)); }

  bool baseline = false;
  bool input = false;
  bool misnamed = false;
  std::vector<std::string> texts;  // The files that might be meant as its case.txtpb.
};

Error NoCaseFileError(const Path& folder) {
  const CaseRemains remains(folder);
  const std::string nearest = NearestName(kCaseName, remains.texts);
  return FileError(folder,
                   fmt::format("is not a case: it has {}no {}{}",
                               remains.baseline ? "a baseline but " : "", kCaseName,
                               nearest.empty() || FoldedName(nearest).starts_with("scene")
                                   ? ""
                                   : fmt::format("; is {} meant to be it?", Quoted(nearest))));
}

Status CheckStarts(const schema::Case& message, const Document& document,
                   std::vector<std::string>& notes) {
  std::set<int> players;
  for (int i = 0; i < message.start_size(); ++i) {
    const schema::Start& start = message.start(i);
    const std::string path = fmt::format("start[{}]", i);
    if (start.feet().empty() && !start.has_seat() && start.holds().empty())
      return document.ErrorAt(path, "needs feet or a seat, or something that it holds");
    std::set<int> hands;
    for (int held = 0; held < start.holds_size(); ++held) {
      const std::string at = fmt::format("{}.holds[{}]", path, held);
      if (start.holds(held).item().empty()) return document.ErrorAt(at, "needs an item");
      if (!hands.insert(start.holds(held).hand()).second)
        notes.push_back(document.ErrorAt(at, "its hand drops what it already holds").message);
    }
    if (!players.insert(start.player()).second)
      notes.push_back(document.ErrorAt(path, "is a second start for its player").message);
  }
  return {};
}

void NoteRepeatedSettings(const schema::Case& message, const Document& document,
                          std::vector<std::string>& notes) {
  std::set<std::string_view> fields;
  for (int i = 0; i < message.settings_size(); ++i) {
    const std::string_view setting = message.settings(i);
    if (fields.insert(setting.substr(0, setting.find('='))).second) continue;
    notes.push_back(
        document.ErrorAt(fmt::format("settings[{}]", i), "sets its field a second time").message);
  }
}

}  // namespace

Error Case::ErrorAt(const std::string& path, std::string_view cause) const {
  return document ? document->document.ErrorAt(path, cause)
                  : Error{fmt::format("{}: {}", path, cause)};
}

Result<Scene> Case::LoadScene() const {
  PS_ASSIGN(const Scene loaded, LoadSceneWithRules(scene, options, rules));
  return message.set_up() ? Internals::WithSetUpTick(loaded) : loaded;
}

Result<Scene> LoadSceneWithRules(const Path& file, const SceneOptions& options,
                                 const Rules& rules) {
  PS_ASSIGN(const Scene plain, Scene::Load(file, options));
  Result<Scene> ruled = plain.WithRules(rules);
  return ruled ? ruled : FileError(file, ruled.error().message);
}

Result<Case> LoadCase(const Path& path, const SceneOptions& more) {
  std::error_code error;
  const bool is_folder = fs::is_directory(path, error);
  const Path file = is_folder ? path / kCaseName : path;
  if (is_folder && !fs::exists(file, error)) return NoCaseFileError(path);
  if (fs::exists(file, error) && file.filename() != kCaseName) {
    return FileError(
        path,
        fmt::format("is not a case, which is a folder with a {}. A scene needs an input after it",
                    kCaseName));
  }

  const auto read = std::make_shared<CaseDocument>(file);
  PS_TRY(read->document.Read());
  const Document& document = read->document;
  const schema::Case& message = read->message;
  Case loaded{.folder = file.parent_path(),
              .message = message,
              .notes = document.notes(),
              .document = read};
  if (message.scene().empty()) return document.ErrorAt("scene", "is needed");
  if (message.input().empty()) return document.ErrorAt("input", "is needed");
  if (message.has_exact_start() && message.exact_start().save().empty())
    return document.ErrorAt("exact_start.save", "is needed");
  if (!message.baseline() && message.expect().empty()) {
    return document.ErrorAt("baseline", "a case without a baseline needs an expectation");
  }
  if (!message.baseline() && message.has_tolerance())
    loaded.notes.push_back(
        document.ErrorAt("tolerance", "does nothing without a baseline").message);
  NoteRepeatedSettings(message, document, loaded.notes);
  PS_TRY(CheckStarts(message, document, loaded.notes));
  for (int i = 0; i < message.expect_size(); ++i) {
    PS_TRY(CheckExpectation(message.expect(i), fmt::format("expect[{}]", i), document));
  }

  loaded.scene = PathInScene(loaded.folder, message.scene());
  loaded.input = PathInScene(loaded.folder, message.input());
  loaded.mapping = PathInScene(loaded.folder, message.mapping());
  SceneOptions& options = loaded.options;
  if (!message.spawn().empty())
    options.spawn = {message.spawn(0), message.spawn(1), message.spawn(2)};
  if (more.spawn) options.spawn = more.spawn;
  options.settings.assign(message.settings().begin(), message.settings().end());
  options.settings.insert(options.settings.end(), more.settings.begin(), more.settings.end());
  options.default_revision =
      more.default_revision != 0 ? more.default_revision : RevisionOfCase(loaded);
  return loaded;
}

Result<Case> LoadCaseToVerify(const Path& path, const VerifyOptions& options) {
  PS_ASSIGN(Case loaded, LoadCase(path, {.settings = options.settings}));
  if (options.bless && loaded.message.baseline())
    loaded.options.default_revision = kBehaviourRevision;
  if (!options.scene.empty()) loaded.scene = options.scene;
  loaded.rules = options.rules;
  return loaded;
}

std::vector<std::string> NotesOf(const Case& played, const Scene& scene,
                                 const std::vector<std::string>& input_notes) {
  std::vector<std::string> notes = played.notes;
  notes.insert(notes.end(), scene.notes().begin(), scene.notes().end());
  const auto& game = std::get<GameConfig>(Internals::Of(scene)->systems);
  if (!played.rules.run && !game.rule_values.empty())
    notes.emplace_back("no rules were given, so their settings do nothing");
  notes.insert(notes.end(), input_notes.begin(), input_notes.end());
  return notes;
}

Vector3 FirstSpawnOf(const Scene& scene) {
  return ToPublic(Internals::Of(scene)->level.surroundings.spawns[0].feet);
}

Status CheckDifferentFiles(const Path& file, const Path& other) {
  if (!SameFile(file, other)) return {};
  return FileError(file, "is also an input; choose another name for the output");
}

Status CheckNotInput(const Path& output, const Case& played) {
  for (const Path& input : {played.input, played.scene, played.mapping, played.folder / kCaseName,
                            played.folder / kBaselineName}) {
    PS_TRY(CheckDifferentFiles(output, input));
  }
  return {};
}

Result<std::vector<Path>> FindCases(const Path& path) {
  std::error_code error;
  if (!fs::exists(path, error)) return FileError(path, "does not exist");
  if (path.filename() == kCaseName)
    return std::vector{path.has_parent_path() ? path.parent_path() : "."};

  // One that has lost its file is listed too, and then fails to load.
  const auto is_case = [](const Path& folder) {
    std::error_code unknown;
    return fs::exists(folder / kCaseName, unknown) || CaseRemains(folder).WereACase();
  };
  std::vector<Path> cases;
  std::vector<Path> folders;
  if (fs::is_directory(path, error)) folders.push_back(path);
  while (!folders.empty()) {
    const Path folder = std::move(folders.back());
    folders.pop_back();
    if (is_case(folder)) cases.push_back(folder);
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
      std::error_code unknown;
      // A link is followed only to a case, so that a loop of links ends.
      const bool hidden = PathText(entry->path().filename()).starts_with('.');
      if (hidden || !entry->is_directory(unknown)) continue;
      if (!entry->is_symlink(unknown)) {
        folders.push_back(entry->path());
      } else if (is_case(entry->path())) {
        cases.push_back(entry->path());
      }
    }
    if (error) return FileError(folder, "cannot be listed: " + error.message());
  }
  if (cases.empty())
    return FileError(path, fmt::format("has no case: there is no {} in or below it", kCaseName));
  std::sort(cases.begin(), cases.end());
  return cases;
}

}  // namespace playspace
