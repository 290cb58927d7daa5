#include "simulation/pawn/pawns.h"

#include "simulation/pawn/carry.h"
#include "simulation/pawn/draw.h"
#include "simulation/pawn/gravity.h"
#include "simulation/pawn/placement.h"
#include "simulation/pawn/step.h"
#include "simulation/pawn/view.h"
#include "simulation/pawn/vignette.h"

namespace playspace {

Pawns::Pawns(const PawnSettings& settings, const std::vector<SettingRange>& ranges,
             const PawnsState& state, Context& context, const Level& level)
    : settings_(settings),
      ranges_(ranges),
      state_(state),
      context_(context),
      level_(level),
      tuning_(settings, context.tick_rate) {}

void Pawns::Restore() {
  pawns_.clear();
  if (retuned_ || !state_.settings.empty()) Retune();
  for (std::size_t i = 0; i < state_.pawns.size(); ++i) ResetWorkspace(i);
}

void Pawns::CheckInvariants(std::vector<std::string>& broken) {
  for (std::size_t i = 0; i < state_.pawns.size(); ++i)
    CheckPawn(PawnAt(i), workspaces_[i].shake, broken);
}

void Pawns::DrawMoving(DebugDraw& draw) const {
  for (std::size_t i = 0; i < state_.pawns.size(); ++i)
    DrawPawn(state_.pawns[i], workspaces_[i].journal, tuning_, draw);
}

void Pawns::BeginTick() {
  for (std::size_t i = 0; i < state_.pawns.size(); ++i)
    workspaces_[i].journal.Begin(state_.pawns[i]);
  RefreshNearby();
  if (context_.tick > 0) return;
  for (const Spawn& spare : level_.config().spare_pawns) AddPawn(spare.name, -1, 0, spare);
}

void Pawns::JoinNewPlayers(Timeline& timeline, std::int64_t time_ns) {
  for (int id = 0; id < kMaxPlayers; ++id) {
    Resampler& frames = timeline.players[id];
    if (frames.queue.empty() || FindPlayer(id) != nullptr || !frames.NewestUpTo(time_ns)) continue;
    const bool departed = std::binary_search(state_.departed.begin(), state_.departed.end(), id);
    if (!departed && Apply(Join{id})) continue;
    frames.SampleAt(time_ns);
    Event& event = context_.events.Add(EventType::kInputDropped, id);
    event.value = 1;
    event.detail = "the player is not in the world";
  }
}

void Pawns::ReadInput(Timeline& timeline, std::int64_t time_ns) {
  pawns_.clear();
  for (std::size_t i = 0; i < state_.pawns.size(); ++i) {
    Pawn& pawn = pawns_.emplace_back(PawnAt(i));
    if (pawn.player != nullptr)
      pawn.controls.sample = timeline.players[pawn.player->id].SampleAt(time_ns);
  }
  active_ = pawns_;
}

void Pawns::StartInFrame(Pawn& pawn) const {
  PawnState& state = pawn.state;
  if (pawn.journal.Has(Cause::kPlacement) || CarrierOf(state, pawn.surroundings) != ActorId{})
    return;
  const Spawn& spawn = pawn.surroundings.spawns[state.spawn];
  const bool at_spawn = (state.body.feet - spawn.feet).norm() < tuning_.radius;
  const ActorId actor =
      at_spawn ? spawn.actor
               : level_.ActorAround(level_.scenery().Carried(spawn.actor, state.body.feet));
  state.frame_velocity += level_.StartingVelocity(actor, state.body.feet);
}

void Pawns::Sense() {
  for (Pawn& pawn : pawns_) {
    if (level_.IsStarting()) StartInFrame(pawn);
    SensePawn(pawn);
  }
}

void Pawns::Move() {
  for (Pawn& pawn : pawns_) MovePawn(pawn);
}

void Pawns::Settle() {
  for (Pawn& pawn : pawns_) SettlePawn(pawn);
}

void Pawns::EndTick() {
  for (Pawn& pawn : pawns_) {
    if (tuning_.vignette || pawn.state.vignette > 0) UpdateVignette(pawn);
  }
  active_ = {};
}

std::optional<MovementView> Pawns::QueryMovement(int player) const {
  if (FindPlayer(player) == nullptr) return std::nullopt;
  const PawnState& pawn = StateOf(player);
  return MovementOf(pawn, tuning_,
                    GravityOn(pawn, tuning_, level_.surroundings(), level_.gravity()));
}

std::optional<ControlsView> Pawns::QueryControls(int player, Side hand) const {
  if (FindPlayer(player) == nullptr || pawns_.empty() || (hand != kLeft && hand != kRight))
    return std::nullopt;
  return ControlsOf(pawns_[IndexOf(player)], hand);
}

void Pawns::RefreshNearby() {
  for (std::size_t i = 0; i < state_.pawns.size(); ++i) {
    workspaces_[i].nearby.viewer = ViewerOf(i);
    workspaces_[i].nearby.BeginTick(QueryBounds(state_.pawns[i]), tuning_.layers);
  }
}

void Pawns::ResetWorkspace(std::size_t pawn) {
  if (pawn == workspaces_.size()) workspaces_.push_back({Nearby(level_.scenery())});
  Workspace& workspace = workspaces_[pawn];
  workspace.nearby.viewer = ViewerOf(pawn);
  workspace.nearby.Reset(tuning_.layers);
  workspace.nearby.BeginTick(QueryBounds(state_.pawns[pawn]), tuning_.layers);
  workspace.journal.Begin(state_.pawns[pawn]);
  workspace.journal.sticks = {};
  workspace.shake = {};
}

Pawn Pawns::PawnAt(std::size_t index) {
  PawnState& state = state_.pawns[index];
  Workspace& workspace = workspaces_[index];
  const auto player = std::find_if(state_.players.begin(), state_.players.end(),
                                   [&](const PlayerState& one) { return one.id == state.player; });
  Pawn pawn{{tuning_, workspace.nearby, state.up},
            state,
            player != state_.players.end() ? &*player : nullptr,
            state_.pawns,
            level_.surroundings(),
            level_.gravity(),
            workspace.journal,
            context_.events};
  pawn.gravity = GravityOn(pawn);
  return pawn;
}

void Pawns::Retune() {
  PawnSettings settings = settings_;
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
  tuning_ = Tuning(settings, context_.tick_rate);
  retuned_ = !state_.settings.empty();
}

void Pawns::Refit() {
  for (std::size_t i = 0; i < state_.pawns.size(); ++i) {
    const Pawn pawn = PawnAt(i);
    pawn.state.body.height = std::max(pawn.state.body.height, tuning_.min_height);
    if (pawn.state.seat < 0 && pawn.state.overlap_time == 0 &&
        !pawn.nearby.Fits(pawn.capsule().Moved(pawn.Lag()))) {
      pawn.state.overlap_time = tuning_.dt;
    }
  }
}

void Pawns::AddPawn(const std::string& name, int player, int spawn_index, const Spawn& spawn) {
  PawnState& state = state_.pawns.emplace_back();
  state.name = name;
  state.player = player;
  state.spawn = spawn_index;
  state.head.local.position.y() = Profile{}.eye_height;
  state.clear_head = state.body.feet = spawn.Now(level_.scenery()).feet;
  ResetWorkspace(state_.pawns.size() - 1);

  Pawn pawn = PawnAt(state_.pawns.size() - 1);
  PlaceAtSpawn(pawn, spawn);
  pawn.Raise(EventType::kSpawned).detail = name;
}

const PlayerState* Pawns::FindPlayer(int id) const {
  for (const PlayerState& player : state_.players) {
    if (player.id == id) return &player;
  }
  return nullptr;
}

std::size_t Pawns::IndexOf(int player) const {
  return std::find_if(state_.pawns.begin(), state_.pawns.end(),
                      [&](const PawnState& pawn) { return pawn.player == player; }) -
         state_.pawns.begin();
}

}  // namespace playspace
