#include "world/simulation.h"

#include "core/limits.h"
#include "core/try.h"
#include "pawn/gravity.h"
#include "pawn/step.h"
#include "stacking/stack_step.h"
#include "world/check_command.h"

namespace playspace {

Simulation::Simulation(std::shared_ptr<const Config> config)
    : config_(std::move(config)),
      level_(*config_, state_.actors),
      tuning_(config_->pawn, config_->tick_rate),
      gravity_(config_->gravity),
      surroundings_(config_->surroundings),
      router_(config_->router, state_.router, events_),
      buttons_(router_),
      items_{config_->items, state_.items, level_.scenery(), tuning_,
             surroundings_,  gravity_,     events_,          router_},
      stacks_{config_->stacking, state_.stacks, items_},
      bodies_(items_),
      health_{config_->health, state_.injuries, state_.tick, config_->tick_rate},
      agents_{config_->agents, state_.agents,     items_, health_, transitions_,
              state_.tick,     config_->tick_rate},
      story_{config_->story, state_.story, config_->volumes, health_,           router_,
             events_,        transitions_, state_.tick,      config_->tick_rate} {
  BeginThings();
  agents_.Begin();
  story_.Begin();
}

bool Simulation::Tick(std::int64_t until_ns) {
  const std::optional<DueTick> due =
      pending_.timeline.Due(state_.tick + 1, config_->tick_rate, until_ns);
  if (!due) return false;
  costs_.BeginTick();
  BeginTick(*due);
  costs_.Charge(System::kLevel);
  ApplyCommands();
  JoinNewPlayers(due->time_ns);
  costs_.Charge(System::kCommands);
  SensePawns(due->time_ns);
  costs_.Charge(System::kPawn);
  UseItems();
  story_.Steer(pawns_);
  costs_.Charge(System::kStory);
  for (Pawn& pawn : pawns_) MovePawn(pawn);
  costs_.Charge(System::kPawn);
  MoveItems();
  agents_.Step();
  costs_.Charge(System::kAgents);
  router_.Deliver(tuning_.dt);
  SwitchZones();
  costs_.Charge(System::kRouter);
  story_.Tell(pawns_);
  costs_.Charge(System::kStory);
  costs_.EndTick();
  items_.pawns = {};
  return true;
}

void Simulation::BeginTick(const DueTick& due) {
  ++state_.tick;
  events_.BeginTick(shown_tick(), shown_time());
  if (due.skipped_ns > 0) {
    events_.Add(EventType::kInputGap).value = static_cast<double>(due.skipped_ns) / 1e9;
  }
  pending_.timeline.ReportDrops(events_);
  knows_last_moves_ = true;
  items_.afterimages.BeginTick();
  transitions_.BeginTick();
  router_.BeginTick();
  level_.BeginTick(mover_time());
  RunDrivenMovers();
  for (std::size_t i = 0; i < state_.pawns.size(); ++i)
    workspaces_[i].journal.Begin(state_.pawns[i]);
  RefreshNearby();
  if (state_.tick > 0) return;
  for (const Spawn& spare : config_->spare_pawns) AddPawn(spare.name, -1, 0, spare);
}

void Simulation::JoinNewPlayers(std::int64_t time_ns) {
  for (int id = 0; id < kMaxPlayers; ++id) {
    Resampler& frames = pending_.timeline.players[id];
    if (frames.queue.empty() || FindPlayer(id) != nullptr || !frames.NewestUpTo(time_ns)) continue;
    const bool departed = std::binary_search(state_.departed.begin(), state_.departed.end(), id);
    if (!departed && Apply(Join{id})) continue;
    frames.SampleAt(time_ns);
    Event& event = events_.Add(EventType::kInputDropped, id);
    event.value = 1;
    event.detail = "the player is not in the world";
  }
}

void Simulation::SensePawns(std::int64_t time_ns) {
  pawns_.clear();
  for (std::size_t i = 0; i < state_.pawns.size(); ++i) {
    Pawn& pawn = pawns_.emplace_back(PawnAt(i));
    if (pawn.player != nullptr) {
      pawn.controls.sample = pending_.timeline.players[pawn.player->id].SampleAt(time_ns);
    }
    health_.Numb(pawn);
    SensePawn(pawn);
  }
  health_.TendTheDead(pawns_);
  items_.pawns = pawns_;
}

void Simulation::RefreshNearby() {
  for (std::size_t i = 0; i < state_.pawns.size(); ++i) {
    workspaces_[i].nearby.BeginTick(Reach(state_.pawns[i]), tuning_.layers);
  }
}

void Simulation::ResetWorkspace(std::size_t pawn) {
  if (pawn == workspaces_.size()) workspaces_.push_back({Nearby(level_.scenery())});
  Workspace& workspace = workspaces_[pawn];
  workspace.nearby.BeginTick({}, 0);
  workspace.nearby.BeginTick(Reach(state_.pawns[pawn]), tuning_.layers);
  workspace.journal.Begin(state_.pawns[pawn]);
  workspace.journal.sticks = {};
  workspace.shake = {};
}

Pawn Simulation::PawnAt(std::size_t index) {
  PawnState& state = state_.pawns[index];
  Workspace& workspace = workspaces_[index];
  const auto player = std::find_if(state_.players.begin(), state_.players.end(),
                                   [&](const PlayerState& one) { return one.id == state.player; });
  Pawn pawn{{tuning_, workspace.nearby, state.up},
            state,
            player != state_.players.end() ? &*player : nullptr,
            state_.pawns,
            surroundings_,
            gravity_,
            workspace.journal,
            events_};
  pawn.gravity = GravityOn(pawn);
  return pawn;
}

void Simulation::Retune() {
  PawnSettings settings = config_->pawn;
  auto override_field = [&]<class T>(std::string_view name, T& value) {
    for (const SetSetting& set : state_.settings) {
      if (std::string_view(set.path).substr(set.path.find('.') + 1) != name) continue;
      if constexpr (std::is_enum_v<T>) {
        value = static_cast<T>(static_cast<int>(set.value));
      } else {
        value = static_cast<T>(set.value);
      }
    }
  };
  Fields(settings, override_field);
  tuning_ = Tuning(settings, config_->tick_rate);
  gravity_ = state_.gravity.value_or(config_->gravity);
}

Status Simulation::Admits(const Command& command) const {
  PS_TRY(CheckCommand(command, *config_));
  if (pending_.commands.size() >= kMaxQueuedCommands) {
    return Error{std::to_string(kMaxQueuedCommands) + " commands are waiting; advance the world"};
  }
  return {};
}

void Simulation::Queue(const Command& command) {
  if (const auto* add = std::get_if<AddActor>(&command)) level_.Expect(*add);
  pending_.commands.push_back(command);
}

double Simulation::time() const {
  return static_cast<double>(std::max<std::int64_t>(state_.tick, 0)) / config_->tick_rate;
}

double Simulation::shown_time() const {
  return static_cast<double>(std::max<std::int64_t>(shown_tick(), 0)) / config_->tick_rate;
}

std::int64_t Simulation::tick_time_ns() const {
  return pending_.timeline.origin_ns.value_or(0) + TickOffsetNs(state_.tick, config_->tick_rate);
}

const PlayerState* Simulation::FindPlayer(int id) const {
  for (const PlayerState& player : state_.players) {
    if (player.id == id) return &player;
  }
  return nullptr;
}

std::size_t Simulation::PawnIndexOf(int player) const {
  return std::find_if(state_.pawns.begin(), state_.pawns.end(),
                      [&](const PawnState& pawn) { return pawn.player == player; }) -
         state_.pawns.begin();
}

std::uint64_t Simulation::Hash() const {
  std::uint64_t hash = 0;
  auto add_system = [&]<class T>(std::string_view name, const T& system) {
    if constexpr (kIsA<T, std::vector>) {
      if (system.empty()) return;
    } else if constexpr (kIsA<T, std::optional>) {
      if (!system) return;
    }
    flat_.Clear();
    flat_.Write(system);
    hash += HashBytes(flat_.bytes(), HashBytes(name));
  };
  Fields(state_, add_system);
  return hash;
}

SnapshotData Simulation::Save() const {
  flat_.Clear();
  flat_.Write(state_);
  flat_.Write(pending_);
  return {config_->hash, std::string(flat_.bytes()), level_.AddedMeshes()};
}

Status Simulation::Restore(const SnapshotData& snapshot) {
  if (snapshot.scene_hash != config_->hash) {
    return Error{"the snapshot is of scene " + HashText(snapshot.scene_hash) +
                 ", and this world's is " + HashText(config_->hash)};
  }
  const bool was_tuned = !state_.settings.empty() || state_.gravity;
  level_.Undo();
  FlatReader reader(snapshot.bytes);
  reader.Read(state_);
  reader.Read(pending_);
  level_.Redo(snapshot.meshes, mover_time());
  for (const Command& command : pending_.commands) {
    if (const auto* add = std::get_if<AddActor>(&command)) level_.Expect(*add);
  }
  FollowBuiltIns();
  buttons_.Reindex();
  items_.Reindex();
  ReindexStacks(stacks_);
  agents_.ForgetScenery();
  story_.Restock();
  if (was_tuned || !state_.settings.empty() || state_.gravity) Retune();
  for (std::size_t i = 0; i < state_.pawns.size(); ++i) ResetWorkspace(i);
  events_.Clear();
  knows_last_moves_ = false;
  return {};
}

std::vector<std::string> Simulation::CheckInvariants() {
  std::vector<std::string> broken;
  for (std::size_t i = 0; i < state_.pawns.size(); ++i) {
    CheckPawn(PawnAt(i), workspaces_[i].shake, broken);
  }
  bodies_.Check(broken);
  agents_.Check(broken);
  broken.insert(broken.end(), transitions_.strays().begin(), transitions_.strays().end());
  return broken;
}

}  // namespace playspace
