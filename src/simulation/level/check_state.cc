#include <set>

#include "simulation/base/limits.h"
#include "simulation/level/level.h"

namespace playspace {

void Level::CheckChanges(const Meshes& meshes, StateCheck& check) const {
  const auto slot_of = [](const ActorChange& change) { return change.id.slot; };
  check.At("");
  check.Sorted("actors", state_.actors, slot_of);
  check.Count("actors", state_.actors.size(), meshes.size(), meshes.size());
  std::set<std::string_view> names;
  for (const auto& [name, id] : ids_) names.insert(name);
  std::int32_t next_added = ActorId::kFirstAdded;
  for (std::size_t i = 0; i < state_.actors.size() && check.ok(); ++i) {
    const ActorChange& change = state_.actors[i];
    check.At("actors", i);
    const bool added = change.exists && !InScene(change.id);
    check.That((meshes[i] != nullptr) == added && change.shape.empty() != added, "shape",
               "belongs to an actor that a command has added, and to no other");
    if (!InScene(change.id)) {
      check.That(change.id.slot == next_added++, "id", "is not the next one");
      if (!change.exists) continue;
      check.Passes(Check(AddActor{change.name, {}, ToPublic(change.pose), change.tag}));
      check.That(names.insert(change.name).second, "name", "is another actor's too");
    } else if (check.Index("id.slot", change.id.slot, config_.actors.size()) &&
               check.Index("id.generation", change.id.generation, 1)) {
      check.That(!change.exists || !rides_[change.id.slot], "", "stands on another actor");
      if (change.exists) continue;
      std::vector<ActorId> gone = {change.id};
      for (std::size_t next = 0; next < gone.size(); ++next) {
        names.erase(config_.actors[gone[next].slot].name);
        for (const Passenger& passenger : PassengersOf(gone[next])) gone.push_back(passenger.actor);
      }
    }
  }
  check.At("");
  if (state_.gravity) check.Passes(Check(SetGravity{ToPublic(*state_.gravity)}));
}

void Level::CheckState(StateCheck& check) {
  check.At("");
  check.Sorted("tracks", state_.tracks, [](const ActorTrack& track) { return track.actor.slot; });
  for (std::size_t i = 0; i < state_.tracks.size(); ++i) {
    const auto& [actor, poses] = state_.tracks[i];
    check.At("tracks", i);
    if (!check.That(!actor.is_solid() && scenery_.Find(actor) != nullptr, "actor", "is missing"))
      return;
    check.That(!InScene(actor) || !rides_[actor.slot], "actor", "stands on another");
    check.Count("poses", poses.size(), 1, kMaxQueuedMoves);
    check.Sorted("poses", poses, &TimedPose::time_ns);
  }
}

}  // namespace playspace
