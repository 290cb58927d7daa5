// A case: a folder with case.txtpb in it.
#pragma once

#include <memory>
#include <string_view>

#include "io/files/file.h"
#include "playspace/harness.h"
#include "playspace/harness/schema/case.pb.h"
#include "playspace/scene.h"

namespace playspace {

inline constexpr std::string_view kCaseName = "case.txtpb";
inline constexpr std::string_view kInputName = "input.psrec";

// What to replay, and what to expect of it. A plain run is a case with no expectations.
struct Case {
  // Names the line of that field in case.txtpb.
  Error ErrorAt(const std::string& path, std::string_view cause) const;
  // With the rules.
  Result<Scene> LoadScene() const;

  Path folder;
  Path scene;
  SceneOptions options;
  Path input;
  Path mapping;
  schema::Case message;
  std::vector<std::string> notes;                       // What was odd in case.txtpb.
  std::shared_ptr<const struct CaseDocument> document;  // Null for a plain run.
  Rules rules;         // Only ever from the caller, and never from a file.
  bool judged = true;  // False to check only the names in its expectations.
};

// The notes about a case's file, its scene and its input, in that order.
std::vector<std::string> NotesOf(const Case& played, const Scene& scene,
                                 const std::vector<std::string>& input_notes);

// `path` is the case's folder or its case.txtpb. `more` is applied on top of the case's own
// options.
Result<Case> LoadCase(const Path& path, const SceneOptions& more = {});
// The same with the scene options, the mapping and the rules of RunOptions or BenchOptions.
Result<Case> LoadCaseWith(const Path& path, const auto& options) {
  Result<Case> loaded = LoadCase(path, options.scene);
  if (loaded && !options.mapping.empty()) loaded->mapping = options.mapping;
  if (loaded) loaded->rules = options.rules;
  return loaded;
}
// The same as `verify` plays it: with its settings, in its scene if it gives one, and at the
// present revision if it blesses.
Result<Case> LoadCaseToVerify(const Path& path, const VerifyOptions& options);
// An error names the file.
Result<Scene> LoadSceneWithRules(const Path& file, const SceneOptions& options, const Rules& rules);
Vector3 FirstSpawnOf(const Scene& scene);
// Stops an output from replacing an input. Either may come first; the error names `file`.
Status CheckDifferentFiles(const Path& file, const Path& other);
// An error if an output would replace one of the case's files.
Status CheckNotInput(const Path& output, const Case& played);

}  // namespace playspace
