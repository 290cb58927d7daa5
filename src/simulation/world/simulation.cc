#include "simulation/world/simulation.h"

#include "simulation/pawn/draw.h"

namespace playspace {
namespace {

// Adds up a hash of each field of the state.
struct StateHasher {
  template <class T>
  void operator()(std::string_view name, const T& value) {
    if constexpr (kIsA<T, std::vector>) {
      if (value.empty()) return;
    } else if constexpr (kIsA<T, std::optional>) {
      if (!value) return;
    }
    flat.Clear();
    flat.Write(value);
    hash += HashBytes(flat.bytes(), HashBytes(name));
  }

  void Watched(std::string_view name, const auto& list) {
    if (!list.empty()) (*this)(name, list.Hash(flat));
  }

  FlatWriter& flat;
  std::uint64_t hash = 0;
};

}  // namespace

template <class S, class... Used>
void Simulation::Construct(TypeList<Used...> /*uses*/) {
  std::get<std::unique_ptr<S>>(systems_) =
      std::make_unique<S>(std::get<typename S::Config>(config_->systems),
                          std::get<typename S::State>(state_.systems), context_, system<Used>()...);
}

Simulation::Simulation(std::shared_ptr<const Config> config)
    : config_(std::move(config)),
      context_{state_.tick, config_->tick_rate},
      level_(config_->level, {state_.actors, state_.gravity, state_.mover_lead, pending_.tracks},
             context_),
      pawns_(config_->pawn, config_->ranges,
             {state_.players, state_.pawns, state_.departed, state_.settings}, context_, level_) {
  Systems::ForEachType([&]<class S>() { Construct<S>(typename S::Uses()); });
  Systems::ForEachType([&]<class S>() { system<S>().Begin(); });
}

double Simulation::shown_time() const {
  return static_cast<double>(std::max<std::int64_t>(shown_tick(), 0)) / config_->tick_rate;
}

std::int64_t Simulation::TimeOfTick(std::int64_t tick) const {
  return pending_.timeline.origin_ns.value_or(0) + TickOffsetNs(tick, config_->tick_rate);
}

std::uint64_t Simulation::Hash() const {
  StateHasher hasher{flat_};
  Fields(state_, hasher);
  return hasher.hash;
}

Pending Simulation::WholePending() const {
  return {pending_.timeline, QueuedCommands(), pending_.tracks, pending_.rules_ran};
}

SnapshotData Simulation::Save() const {
  flat_.Clear();
  flat_.Write(state_);
  if (pending_.commands.empty()) {
    flat_.Write(pending_);
  } else {
    flat_.Write(WholePending());
  }
  return {config_->hash, std::string(flat_.bytes()), level_.AddedMeshes(), config_->identity};
}

Status Simulation::Restore(const SnapshotData& snapshot) {
  if (snapshot.scene_hash != config_->hash) {
    return Error{"the snapshot is of scene " + HashText(snapshot.scene_hash) +
                 ", and this world's is " + HashText(config_->hash)};
  }
  level_.Undo();
  FlatReader reader(snapshot.bytes);
  reader.Read(state_);
  reader.Read(pending_);
  level_.Redo(snapshot.meshes);
  Systems::ForEachType([&]<class S>() { system<S>().Restore(); });
  pawns_.Restore();  // Last, since a system may have moved the scenery near the pawns.
  for (const Command& command : pending_.commands) Prepare(command);
  context_.events.Clear();
  knows_last_moves_ = false;
  return {};
}

void Simulation::Graft(const State& state) {
  Pending pending = WholePending();
  // The ticks differ if only one of the runs began from a save.
  if (std::optional<std::int64_t>& origin_ns = pending.timeline.origin_ns)
    origin_ns = tick_time_ns() - TickOffsetNs(state.tick, config_->tick_rate);
  first_shown_tick_ += state.tick - state_.tick;
  flat_.Clear();
  flat_.Write(state);
  flat_.Write(pending);
  static_cast<void>(Restore({config_->hash, std::string(flat_.bytes()), level_.AddedMeshes()}));
}

std::vector<std::string> Simulation::CheckInvariants() {
  std::vector<std::string> broken;
  pawns_.CheckInvariants(broken);
  Systems::ForEachType([&]<class S>() { system<S>().CheckInvariants(broken); });
  const std::vector<std::string>& violations = context_.transitions.violations();
  broken.insert(broken.end(), violations.begin(), violations.end());
  return broken;
}

void Simulation::Draw(Drawn which, DebugDraw& draw) const {
  if (which != Drawn::kMoving) {
    level_.DrawFixed(draw);
    ForEachSystem([&](const System& one) { one.DrawFixed(draw); });
  }
  if (which != Drawn::kFixed) {
    level_.DrawMoving(draw);
    ForEachSystem([&](const System& one) { one.DrawMoving(draw); });
    pawns_.DrawMoving(draw);
    for (const PlayerState& player : state_.players) {
      if (const std::optional<Frame>& frame = pending_.timeline.players[player.id].current)
        DrawJoints(pawns_.StateOf(player.id), *frame, draw);
    }
  }
}

}  // namespace playspace
