#pragma once

#include "playspace/world.h"
#include "simulation/world/simulation.h"

namespace playspace {

struct SceneFile {
  std::filesystem::path path;
  SceneOptions options;
};

// Access to the private parts of the public classes, for the library's own use.
struct Internals {
  static Scene MakeScene(std::shared_ptr<const Config> config,
                         std::shared_ptr<const SceneSource> source = nullptr) {
    Scene scene(std::move(config));
    scene.source_ = std::move(source);
    return scene;
  }
  static const std::shared_ptr<const SceneSource>& SourceOf(const Scene& scene) {
    return scene.source_;
  }
  static Scene WithFile(Scene scene, SceneFile file) {
    scene.file_ = std::make_shared<const SceneFile>(std::move(file));
    return scene;
  }
  static const SceneFile* FileOf(const Scene& scene) { return scene.file_.get(); }
  static const std::shared_ptr<const Rules>& RulesOf(const Scene& scene) { return scene.rules_; }
  // The events of tick 0 will be those of restoring a state, which rules would take for new ones.
  static Scene WithSetUpTick(Scene scene) {
    scene.first_ruled_tick_ = 1;
    return scene;
  }
  static std::int64_t FirstRuledTickOf(const Scene& scene) { return scene.first_ruled_tick_; }
  static Flight MakeFlight(std::shared_ptr<const FlightData> data) {
    return Flight(std::move(data));
  }
  static const FlightData& Of(const Flight& flight) { return *flight.data_; }
  static Snapshot MakeSnapshot(SnapshotData data) {
    return Snapshot(std::make_shared<const SnapshotData>(std::move(data)));
  }
  static const std::shared_ptr<const Config>& Of(const Scene& scene) { return scene.config_; }
  static const SnapshotData& Of(const Snapshot& snapshot) { return *snapshot.data_; }
  static const std::shared_ptr<const PreparedShapeData>& Of(const PreparedShape& shape) {
    return shape.data_;
  }
  static Simulation& Of(World& world) { return *world.simulation_; }
  static const Simulation& Of(const World& world) { return *world.simulation_; }
};

// Gives a world one input, and calls `after_tick` after each tick that it causes.
template <class AfterTick>
Status Feed(World& world, const Input& input, const AfterTick& after_tick) {
  if (const auto* command = std::get_if<Command>(&input)) return world.Submit(*command);
  if (const auto* frame = std::get_if<Frame>(&input)) world.Push(*frame);
  if (const auto* advance = std::get_if<Advance>(&input)) {
    while (world.Tick(advance->time_ns)) {
      after_tick();
      if (advance->one_tick) break;
    }
  }
  return {};
}

}  // namespace playspace
