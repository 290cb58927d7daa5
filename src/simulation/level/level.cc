#include "world/level.h"

#include "core/flat.h"
#include "core/nearest_name.h"
#include "core/try.h"

namespace playspace {
namespace {

void Announce(EventType type, const Actor& actor, EventLog& events) {
  Event& event = events.Add(type);
  event.actor = actor.name;
  event.tag = actor.tag;
  event.position = ToPublic(actor.pose.position);
}

}  // namespace

Level::Level(const Config& config, std::vector<ActorChange>& changes)
    : config_(config), changes_(changes) {
  for (int slot = 0; slot < static_cast<int>(config.actors.size()); ++slot) {
    Put({slot}, config.actors[slot]);
  }
}

void Level::BeginTick(double time) {
  scenery_.BeginTick();
  Seek(time);
}

void Level::Seek(double time) {
  for (const Mover& mover : config_.movers) {
    if (!mover.driven) Seek(mover, time);
  }
}

void Level::Seek(const Mover& mover, double time) {
  if (scenery_.Find(mover.actor) != nullptr)
    scenery_.Move(mover.actor, PoseOnPath(mover.path, time));
}

void Level::Expect(const AddActor& command) {
  const Actor actor{command.name,         std::make_shared<const Mesh>(command.shape),
                    ToPose(command.pose), command.tag,
                    command.layers,       command.climbable};
  const ActorChange change{{},         true,      actor.name,   HashText(HashFields(command.shape)),
                           actor.pose, actor.tag, actor.layers, actor.climbable};
  Ids alone;
  expected_.push_back({actor, change, alone.extract(alone.try_emplace(actor.name).first)});
}

Status Level::AddExpected(EventLog& events) {
  auto [actor, change, entry] = std::move(expected_.front());
  expected_.pop_front();
  if (!ids_.insert(std::move(entry)).inserted)
    return Error{"there is already an actor " + Quoted(actor.name)};
  const ActorId id = change.id = FreeId();
  ChangeOf(id) = std::move(change);
  Put(id, actor);
  Announce(EventType::kActorAdded, actor, events);
  return {};
}

Status Level::Move(const MoveActor& command) {
  PS_ASSIGN(const ActorId id, IdOf(command.name));
  if (std::any_of(config_.movers.begin(), config_.movers.end(),
                  [&](const Mover& mover) { return mover.actor == id; })) {
    return Error{"the actor " + Quoted(command.name) + " follows a path of its own"};
  }
  ActorChange& change = ChangeOf(id);
  change.exists = true;
  change.name = command.name;
  change.pose = ToPose(command.pose);
  scenery_.Move(id, change.pose);
  return {};
}

Status Level::Remove(const RemoveActor& command, EventLog& events) {
  PS_ASSIGN(const ActorId id, IdOf(command.name));
  Announce(EventType::kActorRemoved, *scenery_.Find(id), events);
  ChangeOf(id) = {.id = id};
  Erase(id);
  return {};
}

Level::Meshes Level::AddedMeshes() const {
  Meshes meshes;
  for (const ActorChange& change : changes_) {
    meshes.push_back(change.shape.empty() ? nullptr : scenery_.Find(change.id)->mesh);
  }
  return meshes;
}

void Level::Undo() {
  expected_.clear();
  for (const ActorChange& change : changes_) Erase(change.id);
  for (const ActorChange& change : changes_) {
    if (InScene(change.id)) Put(change.id, config_.actors[change.id.slot]);
  }
}

void Level::Redo(const Meshes& meshes, double time) {
  for (std::size_t i = 0; i < changes_.size(); ++i) {
    const ActorChange& change = changes_[i];
    if (!change.exists) {
      Erase(change.id);
    } else if (InScene(change.id)) {
      scenery_.Move(change.id, change.pose);
    } else {
      Put(change.id,
          {change.name, meshes[i], change.pose, change.tag, change.layers, change.climbable});
    }
  }
  BeginTick(time);
}

std::vector<ActorId> Level::Unfixed() const {
  std::vector<ActorId> ids;
  for (const Mover& mover : config_.movers) ids.push_back(mover.actor);
  for (const ActorChange& change : changes_) ids.push_back(change.id);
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

// The scene's slots are never used again, so a seat or a mover cannot end up on another actor.
ActorId Level::FreeId() const {
  ActorId next{static_cast<int>(config_.actors.size())};
  for (const ActorChange& change : changes_) {
    if (InScene(change.id)) continue;
    if (!change.exists) return {change.id.slot, change.id.generation + 1};
    next.slot = change.id.slot + 1;
  }
  return next;
}

ActorChange& Level::ChangeOf(ActorId id) {
  const auto place =
      std::lower_bound(changes_.begin(), changes_.end(), id.slot,
                       [](const ActorChange& change, int slot) { return change.id.slot < slot; });
  if (place != changes_.end() && place->id.slot == id.slot) return *place;
  return *changes_.insert(place, {.id = id});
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
