// A case: a folder with case.txtpb in it.
#pragma once

#include <string_view>

#include "core/file.h"
#include "playspace/scene.h"
#include "playspace/schema/case.pb.h"

namespace playspace {

inline constexpr std::string_view kCaseName = "case.txtpb";

// What to replay, and what to expect of it. A plain run is a case with no expectations.
struct Case {
  Path folder;
  Path scene;
  SceneOptions options;
  Path input;
  Path mapping;
  schema::Case message;
};

// Takes the folder or the file. `more` goes on top of the case's own options.
Result<Case> LoadCase(const Path& path, const SceneOptions& more = {});

}  // namespace playspace
