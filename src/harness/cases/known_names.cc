#include "harness/cases/known_names.h"

#include "simulation/reflect/visit_all.h"

namespace playspace {

void KnownNames::Add(Kind kind, const std::string& name) {
  if (!name.empty()) kinds_[name] |= kind;
}

void KnownNames::AddEach(Kind kind, const auto& elements) {
  for (const auto& element : elements) Add(kind, element.name);
}

void KnownNames::AddTagged(const auto& actor) {
  Add(kActor, actor.name);
  Add(kActorTag, actor.tag);
  actor_tags_[actor.name].insert(actor.tag);
}

void KnownNames::AddKind(const KindSpec& kind) {
  AddEach(kComponent, kind.components);
  AddEach(kCounter, kind.counters);
  VisitAll<LogicSpec>(kind, [&](const LogicSpec& logic) { Add(kLogic, logic.name); });
  VisitAll<PointSpec>(kind, [&](const PointSpec& point) { Add(kAttachPoint, point.name); });
  VisitAll<RuleSpec>(kind, [&](const RuleSpec& rule) { Add(kRuleAction, rule.action); });
  VisitAll<Condition>(kind, [&](const Condition& condition) { Add(kOtherText, condition.flag); });
}

void KnownNames::AddStory(const StoryConfig& story) {
  AddEach(kSequence, story.narrative.sequences);
  VisitAll<LineSpec>(story.narrative, [&](const LineSpec& line) {
    Add(kSubtitle, line.subtitle);
    Add(kAudio, line.audio);
    Add(kLineEvent, line.event);
  });
  AddEach(kRope, story.ropes);
  AddEach(kAction, story.actions.actions);
  AddEach(kActionState, story.actions.states);
  AddEach(kInteractable, story.actions.interactables);
  AddEach(kOtherText, story.actions.stats);
}

void KnownNames::Add(const Simulation& simulation) {
  const Config& config = simulation.config();
  const State& state = simulation.state();
  for (const auto& actor : config.level.actors) AddTagged(actor);
  for (const auto& actor : state.actors) AddTagged(actor);
  AddEach(kSpawn, config.level.surroundings.spawns);
  AddEach(kSeat, config.level.surroundings.seats);
  AddEach(kVolume, config.level.volumes);
  for (const Volume& volume : config.level.volumes) Add(kVolumeTag, volume.tag);
  AddEach(kPanel, std::get<PanelsConfig>(config.systems).panels);
  AddEach(kPawn, state.pawns);
  for (const PlayerState& player : state.players) players_.insert(player.id);

  const auto& items = simulation.system<Items>();
  for (const std::string& kind : items.kinds.Names())
    AddKind(items.kinds[items.kinds.Find(kind)].spec);
  for (const auto& [name, item] : items.by_name) {
    Add(kItem, name);
    item_kinds_[name] = items.KindOf(item).spec.name;
  }
  AddEach(kStowPoint, items.config.stow_points);
  for (const JointConfig& joint : items.config.joints) Add(kJoint, joint.spec.name);

  const auto& router = simulation.system<Router>();
  AddEach(kButton, router.config().buttons);
  AddEach(kTarget, router.state().targets);
  AddEach(kFunction, router.state().functions);
  AddEach(kRemote, router.state().remotes);
  VisitAll<Condition>(router.config().targets,
                      [&](const Condition& condition) { Add(kOtherText, condition.flag); });
  const auto& agents = std::get<AgentConfig>(config.systems);
  AddEach(kSentry, agents.sentries);
  AddEach(kDrone, agents.drones);
  for (const auto& drone : agents.drones) Add(kDroneTag, drone.tag);
  AddStory(std::get<StoryConfig>(config.systems));
}

void KnownNames::Add(const Command& command) {
  if (const auto* add = std::get_if<AddActor>(&command)) {
    AddTagged(*add);
  } else if (const auto* put = std::get_if<PutItem>(&command)) {
    Add(kItem, put->name);
    if (!put->kind.empty()) item_kinds_[put->name] = put->kind;
  } else if (const auto* target = std::get_if<AddTarget>(&command)) {
    Add(kTarget, target->name);
    AddEach(kFunction, target->functions);
  } else if (const auto* remote = std::get_if<SetRemote>(&command)) {
    Add(kRemote, remote->name);
  } else if (const auto* raise = std::get_if<RaiseEvent>(&command)) {
    Add(kOtherText, raise->actor);
  } else if (const auto* answer = std::get_if<AnswerCall>(&command)) {
    Add(kOtherText, answer->reason);
  }
}

void KnownNames::Add(const Event& event) {
  if (event.type == EventType::kPlayerJoined) players_.insert(event.player);
  if (event.type == EventType::kSpawned) Add(kPawn, event.detail);
}

std::vector<std::string> KnownNames::Of(std::uint32_t kinds) const {
  std::vector<std::string> names;
  for (const auto& [name, own_kinds] : kinds_) {
    if ((own_kinds & kinds) != 0) names.push_back(name);
  }
  return names;
}

bool KnownNames::Is(const std::string& name, std::uint32_t kinds) const {
  const auto found = kinds_.find(name);
  return found != kinds_.end() && (found->second & kinds) != 0;
}

std::vector<std::string> KnownNames::TagsOf(const std::string& actor) const {
  const auto found = actor_tags_.find(actor);
  if (found == actor_tags_.end()) return {};
  return {found->second.begin(), found->second.end()};
}

std::vector<std::string> KnownNames::ComponentsOf(const std::string& item,
                                                  const Simulation& simulation) const {
  const KindTable& kinds = simulation.system<Items>().kinds;
  const auto found = item_kinds_.find(item);
  const int kind = found != item_kinds_.end() ? kinds.Find(found->second) : -1;
  return kind >= 0 ? NamesOf(kinds[kind].spec.components) : std::vector<std::string>();
}

}  // namespace playspace
