// What a host can do to the level.
#include "simulation/level/level.h"
#include "simulation/system/command_checks.h"

namespace playspace {
namespace {

constexpr double kLatestSeek = 1e8;

void Announce(EventType type, const Actor& actor, EventLog& events) {
  Event& event = events.Add(type);
  event.actor = actor.name;
  event.tag = actor.tag;
  event.position = ToPublic(actor.pose.position);
}

}  // namespace

Status Level::Check(const AddActor& command) const {
  PS_TRY(CheckText("the name", command.name, 1));
  PS_TRY(CheckText("the tag", command.tag, 0));
  PS_TRY(CheckShape(command.shape, kMaxCommandTriangles));
  return CheckPose(command.pose);
}

Status Level::Check(const MoveActor& command) const {
  PS_TRY(CheckText("the name", command.name, 1));
  const std::int64_t time_ns = command.time_ns.value_or(0);
  if (time_ns < -kMaxTimeNs || time_ns > kMaxTimeNs)
    return Error{"the time must be within 126 years of 0"};
  return CheckPose(command.pose);
}

Status Level::Check(const RemoveActor& command) const {
  return CheckText("the name", command.name, 1);
}

Status Level::Check(const SetGravity& command) const {
  return CheckVector("gravity", command.gravity, kMaxCommandSpeed);
}

Status Level::Check(const SeekMovers& command) const {
  return CheckRange("the time", command.seconds, 0, kLatestSeek);
}

void Level::Prepare(const Command& command) {
  if (const auto* add = std::get_if<AddActor>(&command)) Prepare(*add, BuiltShape(add->shape));
}

void Level::Prepare(const AddActor& command, std::shared_ptr<const PreparedShapeData> shape) {
  Prepare(command, shape->built);
  prepared_.back().shape = std::move(shape);
}

void Level::FillPreparedShapes(std::vector<Command>& queued) const {
  auto prepared = prepared_.begin();
  for (Command& command : queued) {
    auto* add = std::get_if<AddActor>(&command);
    if (add == nullptr) continue;
    if (prepared->shape) add->shape = prepared->shape->shape;
    ++prepared;
  }
}

void Level::Prepare(const AddActor& command, const BuiltShape& shape) {
  const Actor actor{command.name, shape.mesh,     ToPose(command.pose),
                    command.tag,  command.layers, command.climbable};
  const ActorChange change{{},         true,      actor.name,   shape.hash,
                           actor.pose, actor.tag, actor.layers, actor.climbable};
  Ids alone;
  prepared_.push_back({actor, change, alone.extract(alone.try_emplace(actor.name).first)});
}

Status Level::Apply(const AddActor& /*command*/) {
  [[maybe_unused]] auto [actor, change, entry, shape] = std::move(prepared_.front());
  prepared_.pop_front();
  if (!ids_.insert(std::move(entry)).inserted)
    return Error{"there is already an actor " + Quoted(actor.name)};
  const ActorId id = change.id = FreeId();
  ChangeOf(id) = std::move(change);
  Put(id, actor);
  Announce(EventType::kActorAdded, actor, context_.events);
  return {};
}

Status Level::Apply(const MoveActor& command) {
  PS_ASSIGN(const ActorId id, IdOf(command.name));
  if (std::any_of(config_.movers.begin(), config_.movers.end(),
                  [&](const Mover& mover) { return mover.actor == id; })) {
    return Error{"the actor " + Quoted(command.name) + " follows a path of its own"};
  }
  if (InScene(id) && rides_[id.slot])
    return Error{"the actor " + Quoted(command.name) + " stands on another, and moves with it"};
  if (command.time_ns) return TrackOf(id).Add({*command.time_ns, ToPose(command.pose)});
  DropTrack(id);
  Place(id, ToPose(command.pose));
  return {};
}

Status Level::Apply(const RemoveActor& command) {
  PS_ASSIGN(const ActorId id, IdOf(command.name));
  Announce(EventType::kActorRemoved, *scenery_.Find(id), context_.events);
  ChangeOf(id) = {.id = id};
  DropTrack(id);
  Erase(id);
  return {};
}

Status Level::Apply(const SetGravity& command) {
  state_.gravity = gravity_ = ToVec3(command.gravity);
  return {};
}

// A SeekMovers that names an actor is handled by the router, whose function drives that mover.
Status Level::Apply(const SeekMovers& command) {
  if (!command.actor.empty()) return {};
  state_.mover_lead = command.seconds - context_.time();
  SeekClockMovers();
  return {};
}

void Level::AppendCommands(std::vector<Command>& commands) const {
  if (state_.gravity) commands.emplace_back(SetGravity{ToPublic(*state_.gravity)});
  for (const ActorChange& change : state_.actors) {
    const bool in_scene = InScene(change.id);
    if (in_scene && change.exists) {
      commands.emplace_back(MoveActor{change.name, ToPublic(change.pose)});
    } else if (in_scene) {
      // A passenger goes with its carrier.
      const std::optional<Passenger>& ride = rides_[change.id.slot];
      if (!ride || scenery_.Find(ride->carrier) != nullptr)
        commands.emplace_back(RemoveActor{config_.actors[change.id.slot].name});
    } else if (change.exists) {
      const Mesh& mesh = *scenery_.Find(change.id)->mesh;
      commands.emplace_back(AddActor{change.name, mesh.ToShape(), ToPublic(change.pose), change.tag,
                                     change.layers, change.climbable});
    }
  }
  for (const ActorTrack& track : state_.tracks) {
    for (const auto& [time_ns, pose] : track.poses)
      commands.emplace_back(MoveActor{scenery_.Find(track.actor)->name, ToPublic(pose), time_ns});
  }
}

}  // namespace playspace
