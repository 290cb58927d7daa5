// The public face of a simulation. Every call that computes sets the floating-point environment.
#include "playspace/world.h"

#include "simulation/base/try.h"
#include "simulation/math/float_environment.h"
#include "simulation/pawn/menu.h"
#include "simulation/pawn/view.h"
#include "simulation/reflect/field_table.h"
#include "simulation/world/input_log.h"
#include "simulation/world/internals.h"
#include "simulation/world/rule_runner.h"

namespace playspace {

Scene::Scene(std::shared_ptr<const Config> config) : config_(std::move(config)) {}
std::uint64_t Scene::hash() const { return config_->hash; }
const std::vector<std::string>& Scene::notes() const { return config_->notes; }
int Scene::tick_rate() const { return config_->tick_rate; }
int Scene::revision() const { return config_->revision; }

Result<Scene> Scene::WithRules(Rules rules) const {
  Scene scene = *this;
  scene.rules_.reset();
  if (!rules.run) return scene;
  PS_ASSIGN(Rules tuned, TunedRules(std::move(rules), *config_));
  scene.rules_ = std::make_shared<const Rules>(std::move(tuned));
  return scene;
}

Snapshot::Snapshot(std::shared_ptr<const SnapshotData> data) : data_(std::move(data)) {}

Flight::Flight(std::shared_ptr<const FlightData> data) : data_(std::move(data)) {}

std::vector<FieldDifference> Diff(const Snapshot& first, const Snapshot& second) {
  std::array<State, 2> states;
  std::array<FieldTable, 2> tables;
  FlatReader(Internals::Of(first).bytes).Read(states[0]);
  FlatReader(Internals::Of(second).bytes).Read(states[1]);
  tables[0].Fill(states[0]);
  tables[1].Fill(states[1]);
  return DiffRows({tables[0].names(), tables[0].cells()}, {tables[1].names(), tables[1].cells()},
                  0);
}

World::World(const Scene& scene, std::shared_ptr<InputSink> recorder)
    : log_(std::make_unique<InputLog>(scene, std::move(recorder))) {
  const DefaultFloatEnvironment environment;
  simulation_ = std::make_unique<Simulation>(Internals::Of(scene));
  if (const auto& rules = Internals::RulesOf(scene))
    rules_ = std::make_unique<RuleRunner>(rules, Internals::FirstRuledTickOf(scene));
}

World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

std::span<const Event> World::events() const {
  return simulation_->events().events().subspan(rules_ && rules_->running() ? rules_->first_event()
                                                                            : 0);
}

std::int64_t World::tick() const { return simulation_->shown_tick(); }

double World::time() const {
  const DefaultFloatEnvironment environment;
  return simulation_->shown_time();
}

double World::tick_seconds() const { return simulation_->pawns().tuning().dt; }

std::vector<int> World::Players() const {
  std::vector<int> ids;
  for (const PlayerState& player : simulation_->state().players) ids.push_back(player.id);
  return ids;
}

std::optional<PlayerView> World::Player(int player) const {
  const PlayerState* found = simulation_->pawns().FindPlayer(player);
  if (found == nullptr) return std::nullopt;
  const DefaultFloatEnvironment environment;
  const PawnState& pawn = simulation_->pawns().StateOf(player);
  return ViewOf(*found, pawn, simulation_->system<Health>().Of(pawn));
}

std::vector<MenuItem> World::Menu(int player) const {
  const PlayerState* found = simulation_->pawns().FindPlayer(player);
  if (found == nullptr) return {};
  return MenuOf(found->profile.preferences, simulation_->pawns().tuning());
}

std::optional<Transform> World::ActorPose(std::string_view name) const {
  const Actor* actor = simulation_->level().Find(name);
  if (actor == nullptr) return std::nullopt;
  return ToPublic(actor->pose);
}

std::vector<std::string> World::Items() const {
  std::vector<std::string> names;
  for (const auto& [name, item] : simulation_->system<playspace::Items>().by_name)
    names.push_back(name);
  return names;
}

double World::RuleSetting(std::string_view name) const {
  if (!rules_) return 0;
  const auto& settings = rules_->rules().settings;
  if (const int index = IndexNamed(settings, name); index >= 0) return settings[index].value;
  if (rules_->running()) rules_->Fail(NoSuch("setting", std::string(name), NamesOf(settings)));
  return 0;
}

std::vector<DebugShape> World::DebugShapes(Drawn which) const {
  const DefaultFloatEnvironment environment;
  DebugDraw draw;
  simulation_->Draw(which, draw);
  return std::move(draw.shapes);
}

std::uint64_t World::Hash() const { return simulation_->Hash(); }

Snapshot World::TakeSnapshot() const {
  SnapshotData snapshot = simulation_->Save();
  snapshot.mark = log_->Mark();
  return Internals::MakeSnapshot(std::move(snapshot));
}

Status World::Restore(const Snapshot& snapshot) {
  PS_TRY(CheckOutsideRules(rules_.get(), "Restore"));
  PS_TRY(log_->CheckReturn(Internals::Of(snapshot).mark));
  const DefaultFloatEnvironment environment;
  PS_TRY(simulation_->Restore(Internals::Of(snapshot)));
  after_mark_ = false;
  log_->Return(Internals::Of(snapshot).mark, *this);
  return {};
}

void World::Confirm(std::int64_t last_tick) {
  if (CheckOutsideRules(rules_.get(), "Confirm")) log_->Confirm(last_tick);
}

void World::KeepFlight(double seconds) {
  const DefaultFloatEnvironment environment;
  log_->flight().SetDuration(seconds, *this);
}

Flight World::TakeFlight() const {
  return Internals::MakeFlight(std::make_shared<const FlightData>(log_->flight().Take(*this)));
}

std::vector<std::string> World::CheckInvariants() {
  const DefaultFloatEnvironment environment;
  std::vector<std::string> broken = simulation_->CheckInvariants();
  for (const Event& event : events()) {
    if (event.type == EventType::kRulesFailed)
      broken.push_back("the rules failed: " + event.detail);
  }
  return broken;
}

}  // namespace playspace
