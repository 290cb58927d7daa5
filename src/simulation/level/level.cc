#include "simulation/level/level.h"

#include "simulation/base/nearest_name.h"

namespace playspace {

Level::Level(const LevelConfig& config, const LevelState& state, Context& context)
    : config_(config),
      state_(state),
      context_(context),
      surroundings_(config.surroundings),
      gravity_(config.gravity),
      rides_(config.actors.size()) {
  for (const Passenger& passenger : config.passengers) rides_[passenger.actor.slot] = passenger;
  for (int slot = 0; slot < std::ssize(config.actors); ++slot) Put({slot}, config.actors[slot]);
  for (Spawn& spawn : surroundings_.spawns) {
    if (spawn.fixed_to_actor) continue;
    spawn.actor = ActorAround(spawn.feet);
    spawn.actor_start = scenery_.PoseOn(spawn.actor, {}).value_or(Pose{});
  }
}

void Level::BeginTick() {
  scenery_.BeginTick();
  for (GravityZone& zone : surroundings_.zones) {
    zone.move.setZero();
    zone.changed = false;
  }
  for (const Mover& mover : config_.movers) {
    if (!mover.driven) Advance(mover, mover_time());
  }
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
  Move(id, pose);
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
  if (scenery_.Find(mover.actor) != nullptr) Move(mover.actor, PoseOnPath(mover.path, time));
}

void Level::Advance(const Mover& mover, double time) {
  // A loop need not end where it began.
  const double length = mover.path.keys.back().time;
  const bool wraps = mover.path.repeat == MoverPath::Repeat::kLoop && length > 0 &&
                     std::fmod(time, length) * context_.tick_rate < 1 + 1e-6;
  if (scenery_.Find(mover.actor) != nullptr)
    Move(mover.actor, PoseOnPath(mover.path, time), !wraps);
}

void Level::Move(ActorId id, const Pose& pose, bool on_path) {
  Passenger* ride = InScene(id) && rides_[id.slot] ? &*rides_[id.slot] : nullptr;
  if (ride != nullptr) ride->local = pose;
  scenery_.Move(id, ride != nullptr ? scenery_.Find(ride->carrier)->pose * pose : pose, on_path);
  MoveZonesWith(id);
  for (const Passenger& passenger : PassengersOf(id)) {
    if (scenery_.Find(passenger.actor) != nullptr)
      Move(passenger.actor, Pose(rides_[passenger.actor.slot]->local), on_path);
  }
}

std::span<const Passenger> Level::PassengersOf(ActorId id) const {
  const auto [first, last] = std::equal_range(
      config_.passengers.begin(), config_.passengers.end(), Passenger{id},
      [](const Passenger& a, const Passenger& b) { return a.carrier.slot < b.carrier.slot; });
  return {first, last};
}

void Level::PutBack(ActorId id) {
  Put(id, config_.actors[id.slot]);
  for (const Passenger& passenger : PassengersOf(id)) PutBack(passenger.actor);
}

void Level::MoveZonesWith(ActorId id) {
  for (GravityZone& zone : surroundings_.zones) {
    if (zone.actor != id) continue;
    const std::optional<Pose> pose = scenery_.PoseOn(id, zone.on_actor);
    zone.changed = scenery_.Changed(id) || !pose;
    zone.removed = !pose;
    zone.region.pose = pose.value_or(zone.region.pose);
    zone.move = scenery_.MoveTo(id, zone.region.pose.position);
  }
}

ActorId Level::ActorAround(const Vec3& point) const {
  nearby_.Reset(kAllLayers);
  return playspace::ActorAround(nearby_, surroundings_, gravity_, point);
}

Vec3 Level::StartingVelocity(ActorId actor, const Vec3& point) const {
  const Pose* before = scenery_.PoseBeforeMove(actor);
  if (!IsStarting() || before == nullptr || !InScene(actor) ||
      !(*before == config_.actors[actor.slot].pose))
    return {};
  const Vec3 move = scenery_.Carried(actor, point) - point;
  return move.norm() > kLongestCarry ? Vec3() : Vec3(move * context_.tick_rate);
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
    if (InScene(change.id)) PutBack(change.id);
  }
  // A passenger that is back may have a carrier that is somewhere else.
  for (const ActorChange& change : state_.actors) {
    if (InScene(change.id) && rides_[change.id.slot])
      Move(change.id, Pose(rides_[change.id.slot]->local));
  }
}

void Level::Redo(const Meshes& meshes) {
  for (std::size_t i = 0; i < state_.actors.size(); ++i) {
    const ActorChange& change = state_.actors[i];
    if (!change.exists) {
      Erase(change.id);
    } else if (InScene(change.id)) {
      Move(change.id, change.pose);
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
  for (const Passenger& passenger : config_.passengers) {
    const bool listed = std::binary_search(
        config_.movers.begin(), config_.movers.end(), Mover{passenger.actor},
        [](const Mover& a, const Mover& b) { return a.actor.slot < b.actor.slot; });
    if (!listed) ids.push_back(passenger.actor);
  }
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
  ActorId next{ActorId::kFirstAdded};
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

void Level::Put(ActorId id, const Actor& actor) {
  scenery_.Put(id, actor);
  MoveZonesWith(id);
  if (!actor.name.empty()) ids_[actor.name] = id;
}

void Level::Erase(ActorId id) {
  const Actor* actor = scenery_.Find(id);
  if (actor == nullptr) return;
  ids_.erase(actor->name);
  scenery_.Remove(id);
  for (const Passenger& passenger : PassengersOf(id)) Erase(passenger.actor);
  MoveZonesWith(id);
}

}  // namespace playspace
