// What happened to a pawn in this tick. It is made anew each tick, so it is not state.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "pawn/state.h"
#include "physics/triangle.h"

namespace playspace {

// Why the rig moved.
enum class Cause : std::uint8_t {
  // Instantaneous: these are no velocity.
  kPlacement,  // A spawn, a teleport, or taking or leaving a seat.
  kSnapTurn,
  kOverlap,
  // Continuous.
  kSmoothTurn,
  kStick,
  kShove,
  kHandPush,
  kSlope,
  kStepSmoothing,
  kCrouch,
  kPushBack,
  kFlight,
  kCarry,
  kTilt,
  kClimb,
  kVault,
};
inline constexpr std::size_t kCauses = static_cast<std::size_t>(Cause::kVault) + 1;

struct RigMove {
  Vec3 root;      // How far the root moved,
  Vec3 head;      // how far that took the head,
  Vec3 rotation;  // and the rotation, as axis times angle.
};

struct Journal {
  void Begin(const PawnState& state);

  bool Has(Cause cause) const { return (causes >> static_cast<unsigned>(cause) & 1U) != 0; }
  const RigMove& Of(Cause cause) const { return moves[static_cast<std::size_t>(cause)]; }
  RigMove& Record(Cause cause);
  // Whether the hands are somewhere else without having travelled there.
  bool Cut() const { return Has(Cause::kPlacement) || Has(Cause::kSnapTurn) || origin_changed; }

  Rig rig_before;
  Vec3 feet_before;
  Vec3 head_before;  // Relative to the root.
  Vec3 torso_before;
  std::array<Pose, 2> hands_before;  // The solid ones.
  bool overlapped_before = false;

  std::uint32_t causes = 0;
  std::array<RigMove, kCauses> moves;
  bool origin_changed = false;
  std::vector<Mode> modes;  // From the mode that the tick began in.
  std::vector<Vec3> trail;  // Where the feet have been since they were last put somewhere.

  std::optional<Contact> wall;  // What stopped the body.
  bool guarded = false;
  std::array<Vec2, 2> sticks;  // Move and turn.
};

}  // namespace playspace
