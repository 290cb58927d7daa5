// The order of a tick.
#include "simulation/world/simulation.h"

namespace playspace {
namespace {

// What World::Costs divides a tick's time among.
constexpr auto kCostNames = std::to_array<std::string_view>(
    {"level", "commands", "pawn", "items", "bodies", "stacking", "router", "agents", "story"});

// The index of a name in that list. Any other name fails the build.
consteval std::size_t Cost(std::string_view name) {
  std::size_t index = 0;
  while (kCostNames.at(index) != name) ++index;
  return index;
}

// Without items, buttons or panels the hands remember nothing, which keeps them out of the hash.
bool HandsHaveWork(const Items& items, const Router& router, const Panels& panels) {
  return !items.kinds.empty() || !router.config().buttons.empty() || !panels.empty();
}

}  // namespace

void Simulation::MeasureCosts(Clock clock) { costs_ = CostMeter(std::move(clock), kCostNames); }

bool Simulation::Tick(std::int64_t until_ns) {
  const std::optional<DueTick> due =
      pending_.timeline.Due(state_.tick + 1, config_->tick_rate, until_ns);
  if (!due) return false;
  costs_.BeginTick();
  BeginTick(*due);
  StepSystems(due->time_ns);
  costs_.EndTick();
  return true;
}

void Simulation::BeginTick(const DueTick& due) {
  ++state_.tick;
  pending_.rules_ran = false;
  EventLog& log = context_.events;
  log.BeginTick(shown_tick(), shown_time());
  if (due.skipped_ns > 0)
    log.Add(EventType::kInputGap).value = static_cast<double>(due.skipped_ns) / 1e9;
  pending_.timeline.ReportDrops(log);
  context_.transitions.BeginTick();
  knows_last_moves_ = true;
}

void Simulation::StepSystems(std::int64_t time_ns) {
  auto& items = system<Items>();
  auto& router = system<Router>();

  level_.BeginTick();
  items.BeginTick();
  router.BeginTick();
  pawns_.BeginTick();
  costs_.Charge(Cost("level"));
  ApplyCommands();
  if (!pending_.tracks.empty()) {
    level_.FollowTracks(time_ns);
    pawns_.RefreshNearby();
  }
  pawns_.JoinNewPlayers(pending_.timeline, time_ns);
  costs_.Charge(Cost("commands"));

  // What the players ask for.
  const bool hands_have_work = HandsHaveWork(items, router, system<Panels>());
  if (hands_have_work) {
    items.LookAhead();
    costs_.Charge(Cost("items"));
  }
  pawns_.ReadInput(pending_.timeline, time_ns);
  system<Health>().MaskInput();
  pawns_.Sense();
  system<Health>().RespawnDead();
  costs_.Charge(Cost("pawn"));
  if (hands_have_work) {
    items.ReadHands();
    costs_.Charge(Cost("items"));
    system<Stacks>().Loosen();
    costs_.Charge(Cost("stacking"));
  }
  system<Story>().PreStep();
  costs_.Charge(Cost("story"));

  // What moves.
  pawns_.Move();
  costs_.Charge(Cost("pawn"));
  if (hands_have_work) StepItems();
  system<Agents>().Step();
  costs_.Charge(Cost("agents"));

  // What follows from that.
  router.Deliver(pawns_.tuning().dt);
  router.SwitchZones();
  costs_.Charge(Cost("router"));
  system<Story>().PostStep();
  system<Volumes>().Step();
  costs_.Charge(Cost("story"));
  pawns_.EndTick();
}

void Simulation::StepItems() {
  auto& items = system<Items>();
  items.FollowHands();
  costs_.Charge(Cost("items"));
  system<Stacks>().NoteReleased();
  costs_.Charge(Cost("stacking"));
  items.PreStep();
  costs_.Charge(Cost("items"));
  items.StepBodies();
  costs_.Charge(Cost("bodies"));
  items.PostStep();
  costs_.Charge(Cost("items"));
  system<Stacks>().Settle();
  costs_.Charge(Cost("stacking"));
  items.Arrive();
  pawns_.Settle();
  items.HoldHands();
  costs_.Charge(Cost("pawn"));
  system<Router>().PressButtons();
  system<Panels>().Step();
  costs_.Charge(Cost("router"));
  items.EndTick();
  costs_.Charge(Cost("items"));
}

}  // namespace playspace
