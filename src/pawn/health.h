// Health, death and coming back. A dead player still looks about, and their buttons do nothing.
#pragma once

#include <string>
#include <vector>

#include "pawn/pawn.h"

namespace playspace {

struct HealthSettings {
  double full = 0;
  double respawn_time = 0;
};

void Fields(Is<HealthSettings> auto& s, auto& field) {
  field("full", s.full);
  field("respawn_time", s.respawn_time);
}

// Only a pawn that is hurt has one.
struct Injury {
  std::string pawn;
  double health = 0;
  std::int64_t death_tick = -1;
};

void Fields(Is<Injury> auto& s, auto& field) {
  field("pawn", s.pawn);
  field("health", s.health);
  field("death_tick", s.death_tick);
}

struct Health {
  double Of(const PawnState& pawn) const;
  bool IsAlive(const PawnState& pawn) const { return Of(pawn) > 0; }
  // Less than nothing heals. The dead feel neither.
  void Hurt(Pawn& pawn, double damage, const std::string& by);
  void Forget(const PawnState& pawn);

  // Before a pawn senses its input, and after.
  void Numb(Pawn& pawn) const;
  void TendTheDead(std::span<Pawn> pawns);

  const HealthSettings& settings;
  std::vector<Injury>& injuries;
  const std::int64_t& tick;
  int tick_rate = 0;
};

}  // namespace playspace
