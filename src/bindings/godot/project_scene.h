// The scene of a Godot level, and the settings that the inspector shows.
#pragma once

#include <string>
#include <vector>

#include "bindings/godot/variant.h"
#include "playspace/scene.h"
#include "simulation/reflect/fields.h"

namespace playspace::godot {

// What the add-on's scripts have made of a level.
struct ProjectScene {
  std::string text;  // On one line, so that the lines of the scene file keep their numbers.
  std::vector<NamedMesh> meshes;
  std::vector<std::string> settings;
  std::string file;  // The scene file with the rest, or empty.
  Variant read;      // A Callable from a path to its bytes, or to null if there is no such file.
};
PS_FIELDS(ProjectScene, text, meshes, settings, file, read);

Result<Scene> BuildProjectScene(ProjectScene project);

struct Setting {
  std::string path;  // Such as "pawn.walk_speed".
  Variant initial;   // A bool, an int, a float, or the name of a choice.
  double min = 0;
  double max = 0;
  std::string unit;
  std::vector<std::string> choices;
};
PS_FIELDS(Setting, path, initial, min, max, unit, choices);

// The tick rate, and each setting of the pawn, its health and stacking.
std::vector<Setting> ListSettings();

}  // namespace playspace::godot
