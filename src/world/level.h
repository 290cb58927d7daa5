// Keeps a world's scenery in step with its scene, its movers and the commands that change it.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/event_log.h"
#include "playspace/result.h"
#include "world/config.h"
#include "world/state.h"

namespace playspace {

class Level {
 public:
  // For each change, the mesh that it has added, or null.
  using Meshes = std::vector<std::shared_ptr<const Mesh>>;

  // `changes` is the part of the world's state that the level keeps.
  Level(const Config& config, std::vector<ActorChange>& changes);

  void BeginTick(double time);
  // Moves the movers to where they are at that time.
  void Seek(double time);
  void Seek(const Mover& mover, double time);
  // Builds the actor when its command is queued, so that no tick has to.
  void Expect(const AddActor& command);
  // Adds the one that has been expected longest.
  Status AddExpected(EventLog& events);
  Status Move(const MoveActor& command);
  Status Remove(const RemoveActor& command, EventLog& events);

  Meshes AddedMeshes() const;
  // Takes back every change, so that the list can be replaced, and expects nothing any more. Then
  // Redo applies the new list.
  void Undo();
  void Redo(const Meshes& meshes, double time);

  const Scenery& scenery() const { return scenery_; }
  const Actor* Find(std::string_view name) const;
  std::optional<ActorId> FindId(std::string_view name) const;
  // The movers, and whatever a command has added, moved or removed.
  std::vector<ActorId> Unfixed() const;

 private:
  using Ids = std::map<std::string, ActorId, std::less<>>;
  struct Arrival {
    Actor actor;
    ActorChange change;
    Ids::node_type entry;
  };

  Result<ActorId> IdOf(const std::string& name) const;
  ActorId FreeId() const;
  ActorChange& ChangeOf(ActorId id);
  bool InScene(ActorId id) const;
  void Put(ActorId id, const Actor& actor);
  void Erase(ActorId id);

  const Config& config_;
  std::vector<ActorChange>& changes_;
  Scenery scenery_;
  Ids ids_;
  std::deque<Arrival> expected_;
};

}  // namespace playspace
