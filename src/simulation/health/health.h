// Health, death and respawning. A dead player can still look around, but their buttons do nothing.
#pragma once

#include <string>
#include <vector>

#include "simulation/pawn/pawns.h"

namespace playspace {

struct HealthSettings {
  double full = 0;
  double respawn_time = 0;
};
PS_FIELDS(HealthSettings, full, respawn_time);

struct HealthSpec {
  HealthSettings health;
};
PS_FIELDS(HealthSpec, health);

// The health of a pawn that is hurt. A pawn at full health has no entry.
struct Injury {
  std::string pawn;
  double health = 0;
  std::int64_t death_tick = -1;
};
PS_FIELDS(Injury, pawn, health, death_tick);

struct HealthState {
  std::vector<Injury> injuries;
};
PS_FIELDS(HealthState, injuries);

class Health final : public System {
 public:
  using Spec = HealthSpec;
  using Config = HealthSettings;
  using State = HealthState;
  using Uses = TypeList<Pawns>;

  static MaybeMistake CheckScene() { return std::nullopt; }
  static Config Build(const Spec& spec) { return spec.health; }
  Health(const Config& config, State& state, Context& context, const Pawns& pawns)
      : config_(config), injuries_(state.injuries), context_(context), pawns_(pawns) {}

  // Before the pawns sense their input: a dead player's buttons and sticks do nothing.
  void MaskInput();
  // After the pawns sense their input: respawns those that have been dead for long enough.
  void RespawnDead();

  Status Check(const Hurt& command) const;
  Status Apply(Pawn& pawn, const Hurt& command);
  Status Apply(const Leave& command);
  void AppendPlayerCommands(int player, std::vector<Command>& commands) const override;

  double Of(const PawnState& pawn) const;
  bool IsAlive(const PawnState& pawn) const { return Of(pawn) > 0; }
  // Negative damage heals. Ignored while the pawn is dead. `by` is the event's actor.
  void Damage(Pawn& pawn, double damage, const std::string& by);

 private:
  void ClearInjury(const PawnState& pawn);

  const Config& config_;
  std::vector<Injury>& injuries_;
  Context& context_;
  const Pawns& pawns_;
};

}  // namespace playspace
