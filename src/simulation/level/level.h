// Keeps a world's scenery and gravity in step with its scene, its movers and the commands that
// change it.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "simulation/level/built_shape.h"
#include "simulation/level/config.h"
#include "simulation/level/state.h"
#include "simulation/system/system.h"

namespace playspace {

class Level final : public System {
 public:
  // For each entry of the state's `actors`, the mesh that it has added, or null.
  using Meshes = std::vector<std::shared_ptr<const Mesh>>;

  Level(const LevelConfig& config, const LevelState& state, Context& context);

  // Moves the movers that the clock drives.
  void BeginTick();
  // Moves the actors that the host has given timed poses. Call after the tick's commands.
  void FollowTracks(std::int64_t time_ns);
  // Puts a mover where its path has it after that many seconds.
  void Seek(const Mover& mover, double time);
  // The same for a mover that has travelled there along its path in this tick.
  void Advance(const Mover& mover, double time);
  // Turns a gravity zone on or off. Returns whether that changed it.
  bool SwitchZone(int zone, bool on) {
    return std::exchange(surroundings_.zones[zone].on, on) != on;
  }

  // Lets queries of the scenery meet these too.
  void SetSolids(const Solids& solids) { scenery_.SetSolids(solids); }

  // In level_commands.cc.
  Status Check(const AddActor& command) const;
  Status Check(const MoveActor& command) const;
  Status Check(const RemoveActor& command) const;
  Status Check(const SetGravity& command) const;
  Status Check(const SeekMovers& command) const;
  // Builds an AddActor's mesh when the command is queued, so that no tick has to. Apply then takes
  // the prepared actors in order.
  void Prepare(const Command& command) override;
  void Prepare(const AddActor& command, std::shared_ptr<const PreparedShapeData> shape);
  // Gives the queued commands the shapes that were prepared apart from them.
  void FillPreparedShapes(std::vector<Command>& queued) const;
  Status Apply(const AddActor& command);
  Status Apply(const MoveActor& command);
  Status Apply(const RemoveActor& command);
  Status Apply(const SetGravity& command);
  Status Apply(const SeekMovers& command);
  void AppendCommands(std::vector<Command>& commands) const override;

  // A snapshot holds the added meshes beside the state. To restore one: Undo, which takes back
  // every change and drops the prepared actors; replace the state; then Redo.
  Meshes AddedMeshes() const;
  void Undo();
  void Redo(const Meshes& meshes);
  // In check_state.cc. For a state from outside: before Redo, and after it.
  void CheckChanges(const Meshes& meshes, StateCheck& check) const;
  void CheckState(StateCheck& check) override;

  // In draw.cc.
  void DrawFixed(DebugDraw& draw) const override;
  void DrawMoving(DebugDraw& draw) const override;

  const LevelConfig& config() const { return config_; }
  const Scenery& scenery() const { return scenery_; }
  const Surroundings& surroundings() const { return surroundings_; }
  // The gravity outside any gravity zone, in m/s².
  const Vec3& gravity() const { return gravity_; }
  // How far along their paths the movers are, in seconds.
  double mover_time() const { return context_.time() + state_.mover_lead.value_or(0); }
  // As the function of that name, with every collision layer.
  ActorId ActorAround(const Vec3& point) const;
  // A mover that is under way when the world starts first moves on tick 0 or 1, and whatever starts
  // in its frame needs its velocity then. This is that velocity at a point; zero on any other tick.
  Vec3 StartingVelocity(ActorId actor, const Vec3& point) const;
  bool IsStarting() const { return context_.tick <= 1; }
  const Actor* Find(std::string_view name) const;
  std::optional<ActorId> FindId(std::string_view name) const;

 private:
  using Ids = std::map<std::string, ActorId, std::less<>>;
  struct PreparedActor {
    Actor actor;
    ActorChange change;
    Ids::node_type entry;
    std::shared_ptr<const PreparedShapeData> shape{};  // Null if the command has it.
  };

  void Prepare(const AddActor& command, const BuiltShape& shape);
  // Moves an actor at the host's word.
  void Place(ActorId id, const Pose& pose);
  ActorTrack& TrackOf(ActorId id);
  void DropTrack(ActorId id);

  void SeekClockMovers();
  // Moves an actor, and all that stands on it. `pose` is in its carrier's frame if it has one.
  void Move(ActorId id, const Pose& pose, bool on_path = false);
  std::span<const Passenger> PassengersOf(ActorId id) const;
  // Puts an actor of the scene back as it began, with its passengers.
  void PutBack(ActorId id);
  void MoveZonesWith(ActorId id);
  // The movers and passengers, and whatever a command has added, moved or removed.
  std::vector<ActorId> Unfixed() const;
  Result<ActorId> IdOf(const std::string& name) const;
  ActorId FreeId() const;
  ActorChange& ChangeOf(ActorId id);
  static bool InScene(ActorId id) { return !id.is_added(); }
  void Put(ActorId id, const Actor& actor);
  void Erase(ActorId id);

  const LevelConfig& config_;
  LevelState state_;
  Context& context_;
  Scenery scenery_;
  Surroundings surroundings_;
  Vec3 gravity_;
  Ids ids_;
  std::vector<std::optional<Passenger>> rides_;  // By slot: how a passenger stands now.
  mutable Nearby nearby_{scenery_};
  std::deque<PreparedActor> prepared_;
};

}  // namespace playspace
