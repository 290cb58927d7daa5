#include "replay/case_file.h"

#include "core/concat.h"
#include "core/try.h"
#include "playspace/harness.h"
#include "replay/expectations.h"
#include "scene/document.h"

namespace playspace {

namespace fs = std::filesystem;

Result<Case> LoadCase(const Path& path, const SceneOptions& more) {
  std::error_code error;
  const bool is_folder = fs::is_directory(path, error);
  const Path file = is_folder ? path / kCaseName : path;
  if (is_folder && !fs::exists(file, error))
    return FileError(path, Concat("is not a case: it has no ", kCaseName));
  if (fs::exists(file, error) && file.filename() != kCaseName) {
    return FileError(path, Concat("is not a case, which is a folder with a ", kCaseName,
                                  ". A scene needs an input after it"));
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
    return document.ErrorAt(Concat("start[", i, "]"),
                            "needs feet or a seat, or something that it holds");
  }
  for (int i = 0; i < message.expect_size(); ++i) {
    PS_TRY(CheckExpectation(message.expect(i), Concat("expect[", i, "]"), document));
  }

  const auto beside = [&](std::string name) {
    std::replace(name.begin(), name.end(), '\\', '/');
    return name.empty() ? Path() : (loaded.folder / PathFromText(name)).lexically_normal();
  };
  loaded.scene = beside(message.scene());
  loaded.input = beside(message.input());
  loaded.mapping = beside(message.mapping());
  SceneOptions& options = loaded.options;
  if (!message.spawn().empty())
    options.spawn = {message.spawn(0), message.spawn(1), message.spawn(2)};
  if (more.spawn) options.spawn = more.spawn;
  options.settings.assign(message.settings().begin(), message.settings().end());
  options.settings.insert(options.settings.end(), more.settings.begin(), more.settings.end());
  return loaded;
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
    return FileError(path, Concat("has no case: there is no ", kCaseName, " in or below it"));
  std::sort(cases.begin(), cases.end());
  return cases;
}

}  // namespace playspace
