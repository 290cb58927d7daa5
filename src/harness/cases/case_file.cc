#include "harness/cases/case_file.h"

#include <fmt/format.h>

#include "harness/cases/case_revision.h"
#include "harness/cases/expectations.h"
#include "harness/compare/baseline.h"
#include "io/scene/document.h"
#include "io/scene/load_scene.h"
#include "simulation/base/try.h"

namespace playspace {

namespace fs = std::filesystem;

Result<Case> LoadCase(const Path& path, const SceneOptions& more) {
  std::error_code error;
  const bool is_folder = fs::is_directory(path, error);
  const Path file = is_folder ? path / kCaseName : path;
  if (is_folder && !fs::exists(file, error))
    return FileError(path, fmt::format("is not a case: it has no {}", kCaseName));
  if (fs::exists(file, error) && file.filename() != kCaseName) {
    return FileError(
        path,
        fmt::format("is not a case, which is a folder with a {}. A scene needs an input after it",
                    kCaseName));
  }

  Case loaded{.folder = file.parent_path()};
  schema::Case& message = loaded.message;
  Document document(file, message);
  PS_TRY(document.Read());
  if (message.scene().empty()) return document.ErrorAt("scene", "is needed");
  if (message.input().empty()) return document.ErrorAt("input", "is needed");
  if (message.has_exact_start() && message.exact_start().save().empty())
    return document.ErrorAt("exact_start.save", "is needed");
  if (!message.baseline() && message.expect().empty()) {
    return document.ErrorAt("baseline", "a case without a baseline needs an expectation");
  }
  for (int i = 0; i < message.start_size(); ++i) {
    if (!message.start(i).feet().empty() || message.start(i).has_seat() ||
        !message.start(i).holds().empty())
      continue;
    return document.ErrorAt(fmt::format("start[{}]", i),
                            "needs feet or a seat, or something that it holds");
  }
  for (int i = 0; i < message.expect_size(); ++i) {
    PS_TRY(CheckExpectation(message.expect(i), fmt::format("expect[{}]", i), document));
  }

  loaded.notes = document.notes();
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
  return loaded;
}

std::vector<std::string> NotesOf(const Case& played, const Scene& scene,
                                 const std::vector<std::string>& input_notes) {
  std::vector<std::string> notes = played.notes;
  notes.insert(notes.end(), scene.notes().begin(), scene.notes().end());
  notes.insert(notes.end(), input_notes.begin(), input_notes.end());
  return notes;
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

  std::vector<Path> cases;
  std::vector<Path> folders;
  if (fs::is_directory(path, error)) folders.push_back(path);
  while (!folders.empty()) {
    const Path folder = std::move(folders.back());
    folders.pop_back();
    if (fs::exists(folder / kCaseName, error)) cases.push_back(folder);
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
      std::error_code unknown;
      // A link is followed only to a case, so that a loop of links ends.
      const bool hidden = PathText(entry->path().filename()).starts_with('.');
      if (hidden || !entry->is_directory(unknown)) continue;
      if (!entry->is_symlink(unknown)) {
        folders.push_back(entry->path());
      } else if (fs::exists(entry->path() / kCaseName, unknown)) {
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
