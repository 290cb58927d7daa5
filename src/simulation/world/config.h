// A scene, ready to run: immutable, and shared by its worlds.
#pragma once

#include <memory>
#include <vector>

#include "simulation/world/description.h"
#include "simulation/world/scene_facts.h"

namespace playspace {

struct Config {
  std::uint64_t hash = 0;
  SceneIdentity identity;
  std::vector<SceneFact> facts;
  std::vector<std::string> notes;
  int revision = 0;
  int tick_rate = 0;
  bool has_default_spawn = false;  // The scene names none.
  PawnSettings pawn;
  std::vector<SettingRange> ranges;
  LevelConfig level;
  Systems::Configs systems;
};

// The first mistake that a system finds in its part of the scene.
MaybeMistake CheckSystems(const SceneDescription& description);
// The same for the kinds of an AddItemKinds.
MaybeMistake CheckAddedKinds(const std::vector<KindSpec>& kinds, const SignalChecker& signals);
// The description must have passed CheckSystems.
std::shared_ptr<const Config> BuildConfig(const SceneDescription& description);

}  // namespace playspace
