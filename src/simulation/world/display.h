// The world at a display time.
//
// What the simulation moves is drawn exactly one tick late, between its last two places, so it is
// smooth at any display rate and never overshoots. What the player moves is drawn on time, from the
// frames themselves. The rig is of the first kind and the devices in it are of the second.
#pragma once

#include "world/simulation.h"

namespace playspace {

// For as long as the simulation does not change.
class Display {
 public:
  Display(const Simulation& simulation, std::int64_t time_ns);

  PlayerView PlayerAt(const PlayerState& player) const;
  ItemView ItemAt(int item) const;
  Pose ActorAt(ActorId actor) const;

 private:
  PawnState PawnAt(const PlayerState& player) const;
  void ReadDevices(PlayerState player, PawnState& state, Nearby& nearby) const;
  void WindBack(PawnState& state) const;
  Vec3 SolidHand(const HandState& hand, const Pose& tick_root, const Pose& root,
                 Nearby& nearby) const;

  Pose PoseAt(ComponentId id) const;
  Pose MainBodyAt(int item) const;
  Pose CarriedAt(int item, HandId hand, const Afterimage* before) const;
  Vec3 TravelAt(ComponentId id) const;
  Pose Between(const Pose& before, const Pose& now) const;

  const Simulation& simulation_;
  std::int64_t time_ns_;
  double lag_ = 0;  // How far back toward the tick before the last, from 0 to 1.
};

}  // namespace playspace
