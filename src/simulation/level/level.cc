#include "simulation/level/level.h"

#include "simulation/base/nearest_name.h"

namespace playspace {

Level::Level(const LevelConfig& config, const LevelState& state, Context& context)
    : config_(config),
      state_(state),
      context_(context),
      surroundings_(config.surroundings),
      gravity_(config.gravity) {
  for (int slot = 0; slot < std::ssize(config.actors); ++slot) Put({slot}, config.actors[slot]);
}

void Level::BeginTick() {
  scenery_.BeginTick();
  SeekClockMovers();
}

void Level::SeekClockMovers() {
  for (const Mover& mover : config_.movers) {
    if (!mover.driven) Seek(mover, mover_time());
  }
}

void Level::FollowTracks(std::int64_t time_ns) {
  for (ActorTrack& track : state_.tracks) {
    if (const std::optional<Pose> pose = track.SampleAt(time_ns)) Place(track.actor, *pose);
  }
  std::erase_if(state_.tracks, [&](const ActorTrack& track) { return track.EndedBy(time_ns); });
}

void Level::Place(ActorId id, const Pose& pose) {
  ActorChange& change = ChangeOf(id);
  change.exists = true;
  change.name = scenery_.Find(id)->name;
  change.pose = pose;
  scenery_.Move(id, pose);
}

ActorTrack& Level::TrackOf(ActorId id) {
  const auto place =
      std::lower_bound(state_.tracks.begin(), state_.tracks.end(), id.slot,
                       [](const ActorTrack& track, int slot) { return track.actor.slot < slot; });
  if (place != state_.tracks.end() && place->actor == id) return *place;
  return *state_.tracks.insert(place, {id});
}

void Level::DropTrack(ActorId id) {
  std::erase_if(state_.tracks, [&](const ActorTrack& track) { return track.actor == id; });
}

void Level::Seek(const Mover& mover, double time) {
  if (scenery_.Find(mover.actor) != nullptr)
    scenery_.Move(mover.actor, PoseOnPath(mover.path, time));
}

Level::Meshes Level::AddedMeshes() const {
  Meshes meshes;
  for (const ActorChange& change : state_.actors) {
    meshes.push_back(change.shape.empty() ? nullptr : scenery_.Find(change.id)->mesh);
  }
  return meshes;
}

void Level::Undo() {
  prepared_.clear();
  for (const ActorChange& change : state_.actors) Erase(change.id);
  for (const ActorChange& change : state_.actors) {
    if (InScene(change.id)) Put(change.id, config_.actors[change.id.slot]);
  }
}

void Level::Redo(const Meshes& meshes) {
  for (std::size_t i = 0; i < state_.actors.size(); ++i) {
    const ActorChange& change = state_.actors[i];
    if (!change.exists) {
      Erase(change.id);
    } else if (InScene(change.id)) {
      scenery_.Move(change.id, change.pose);
    } else {
      Put(change.id,
          {change.name, meshes[i], change.pose, change.tag, change.layers, change.climbable});
    }
  }
  gravity_ = state_.gravity.value_or(config_.gravity);
  BeginTick();
}

std::vector<ActorId> Level::Unfixed() const {
  std::vector<ActorId> ids;
  for (const Mover& mover : config_.movers) ids.push_back(mover.actor);
  for (const ActorChange& change : state_.actors) ids.push_back(change.id);
  return ids;
}

const Actor* Level::Find(std::string_view name) const {
  return scenery_.Find(FindId(name).value_or(ActorId{}));
}

std::optional<ActorId> Level::FindId(std::string_view name) const {
  const auto found = ids_.find(name);
  return found == ids_.end() ? std::nullopt : std::optional(found->second);
}

Result<ActorId> Level::IdOf(const std::string& name) const {
  if (const auto found = ids_.find(name); found != ids_.end()) return found->second;
  std::vector<std::string> names;
  for (const auto& [known, id] : ids_) names.push_back(known);
  return Error{"there is no actor " + Quoted(name) + DidYouMean(name, names)};
}

// Returns an id for a new actor. The scene's slots are never reused, so that a seat or a mover
// cannot end up on another actor.
ActorId Level::FreeId() const {
  ActorId next{static_cast<int>(config_.actors.size())};
  for (const ActorChange& change : state_.actors) {
    if (InScene(change.id)) continue;
    if (!change.exists) return {change.id.slot, change.id.generation + 1};
    next.slot = change.id.slot + 1;
  }
  return next;
}

ActorChange& Level::ChangeOf(ActorId id) {
  const auto place =
      std::lower_bound(state_.actors.begin(), state_.actors.end(), id.slot,
                       [](const ActorChange& change, int slot) { return change.id.slot < slot; });
  if (place != state_.actors.end() && place->id.slot == id.slot) return *place;
  return *state_.actors.insert(place, {.id = id});
}

bool Level::InScene(ActorId id) const { return id.slot < static_cast<int>(config_.actors.size()); }

void Level::Put(ActorId id, const Actor& actor) {
  scenery_.Put(id, actor);
  if (!actor.name.empty()) ids_[actor.name] = id;
}

void Level::Erase(ActorId id) {
  const Actor* actor = scenery_.Find(id);
  if (actor == nullptr) return;
  ids_.erase(actor->name);
  scenery_.Remove(id);
}

}  // namespace playspace
