// The public face of a simulation. Every call that computes sets the floating-point environment.
#include "playspace/world.h"

#include "simulation/base/try.h"
#include "simulation/math/float_environment.h"
#include "simulation/pawn/menu.h"
#include "simulation/pawn/view.h"
#include "simulation/reflect/field_table.h"
#include "simulation/world/flight_log.h"
#include "simulation/world/internals.h"

namespace playspace {

Scene::Scene(std::shared_ptr<const Config> config) : config_(std::move(config)) {}
std::uint64_t Scene::hash() const { return config_->hash; }
const std::vector<std::string>& Scene::notes() const { return config_->notes; }
int Scene::tick_rate() const { return config_->tick_rate; }
int Scene::revision() const { return config_->revision; }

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
    : recorder_(std::move(recorder)), flight_(std::make_unique<FlightLog>(scene)) {
  if (recorder_) recorder_->Begin(scene);
  const DefaultFloatEnvironment environment;
  simulation_ = std::make_unique<Simulation>(Internals::Of(scene));
}

World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

void World::Push(const Frame& frame) {
  if (recorder_) recorder_->Write(frame);
  flight_->Note(*this, frame);
  const DefaultFloatEnvironment environment;
  simulation_->Push(frame);
}

Status World::Submit(const Command& command) {
  {
    const DefaultFloatEnvironment environment;
    PS_TRY(simulation_->Validate(command));
  }
  if (recorder_) recorder_->Write(command);
  flight_->Note(*this, command);
  const DefaultFloatEnvironment environment;
  simulation_->Queue(command);
  return {};
}

Status World::SubmitPrepared(const AddActor& command, const PreparedShape& shape) {
  const AddActor bare = WithShape(command, {});
  {
    const DefaultFloatEnvironment environment;
    PS_TRY(simulation_->Validate(bare));
  }
  if (recorder_) recorder_->WritePrepared(bare, shape);
  flight_->Note(*this, bare, shape);
  const DefaultFloatEnvironment environment;
  simulation_->Queue(bare, Internals::Of(shape));
  return {};
}

int World::AdvanceTo(std::int64_t time_ns) {
  if (recorder_) recorder_->Write(Advance{time_ns});
  flight_->Note(*this, Advance{time_ns});
  const DefaultFloatEnvironment environment;
  simulation_->events().Clear();
  int ticks = 0;
  while (simulation_->Tick(time_ns)) ++ticks;
  return ticks;
}

bool World::Tick(std::int64_t time_ns) {
  if (recorder_) recorder_->Write(Advance{time_ns, true});
  flight_->Note(*this, Advance{time_ns, true});
  const DefaultFloatEnvironment environment;
  simulation_->events().Clear();
  return simulation_->Tick(time_ns);
}

std::span<const Event> World::events() const { return simulation_->events().events(); }
std::int64_t World::tick() const { return simulation_->shown_tick(); }

double World::time() const {
  const DefaultFloatEnvironment environment;
  return simulation_->shown_time();
}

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

std::vector<DebugShape> World::DebugShapes(Drawn which) const {
  const DefaultFloatEnvironment environment;
  DebugDraw draw;
  simulation_->Draw(which, draw);
  return std::move(draw.shapes);
}

std::uint64_t World::Hash() const { return simulation_->Hash(); }

Snapshot World::TakeSnapshot() const { return Internals::MakeSnapshot(simulation_->Save()); }

Status World::Restore(const Snapshot& snapshot) {
  if (recorder_)
    return Error{"a world that is being recorded cannot be restored: it would not replay"};
  const DefaultFloatEnvironment environment;
  PS_TRY(simulation_->Restore(Internals::Of(snapshot)));
  flight_->Restart(*this);
  return {};
}

void World::KeepFlight(double seconds) {
  const DefaultFloatEnvironment environment;
  flight_->SetDuration(seconds, *this);
}

Flight World::TakeFlight() const {
  return Internals::MakeFlight(std::make_shared<const FlightData>(flight_->Take(*this)));
}

std::vector<std::string> World::CheckInvariants() {
  const DefaultFloatEnvironment environment;
  return simulation_->CheckInvariants();
}

}  // namespace playspace
