// The world at a display time.
//
// What the simulation moves, including the rig, is drawn exactly one tick late, interpolated
// between its last two poses. So it is smooth at any display rate and never overshoots. The headset
// and the controllers are drawn on time within the rig, from the frames themselves.
#pragma once

#include "simulation/world/simulation.h"

namespace playspace {

// A Display is valid only until the simulation changes.
class Display {
 public:
  Display(const Simulation& simulation, std::int64_t time_ns);

  PlayerView PlayerAt(const PlayerState& player) const;
  ItemView ItemAt(int item) const;
  Pose ActorAt(ActorId actor) const;

 private:
  PawnState PawnAt(const PlayerState& player) const;
  bool FollowsHands(ActorId actor) const;
  void ReadDevices(PlayerState player, PawnState& state, Nearby& nearby) const;
  void WindBack(PawnState& state) const;
  Vec3 SolidHand(const HandState& hand, const Pose& tick_root, const Pose& root,
                 Nearby& nearby) const;

  Pose PoseAt(ComponentId id) const;
  Pose MainBodyAt(int item) const;
  Pose CarriedAt(int item, HandId hand, const PreviousPose* before) const;
  Pose HolsteredAt(const Item& item, const Stow& stow) const;
  Vec3 TravelAt(ComponentId id) const;
  Pose Between(const Pose& before, const Pose& now) const;

  const Simulation& simulation_;
  std::int64_t time_ns_;
  double lag_ = 0;  // How far back toward the tick before the last, from 0 to 1.
};

}  // namespace playspace
