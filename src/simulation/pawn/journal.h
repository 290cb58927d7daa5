// What happened to a pawn in this tick. It is reset on every tick, so it is not part of the state.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "simulation/collision/triangle.h"
#include "simulation/pawn/state.h"

namespace playspace {

// Why the rig moved.
enum class Cause : std::uint8_t {
  // Instantaneous: these do not count toward the rig's velocity.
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

// The sum of one cause's moves in this tick, in world space.
struct RigMove {
  Vec3 root;      // The root's displacement.
  Vec3 head;      // The displacement that this gave the head.
  Vec3 rotation;  // Axis times angle, in radians.
};

struct Journal {
  // Clears the journal, and records the state at the start of the tick.
  void Begin(const PawnState& state);

  bool Has(Cause cause) const { return (causes >> static_cast<unsigned>(cause) & 1U) != 0; }
  const RigMove& Of(Cause cause) const { return moves[static_cast<std::size_t>(cause)]; }
  RigMove& Record(Cause cause);
  // For feet that have been put there without a sweep.
  void RestartTrail(const Vec3& feet) { trail.assign(1, feet); }
  // Whether the rig jumped in this tick, so that the hands did not travel to where they are.
  bool RigJumped() const {
    return Has(Cause::kPlacement) || Has(Cause::kSnapTurn) || origin_changed;
  }

  Rig rig_before;
  Vec3 feet_before;
  Vec3 head_before;  // Relative to the root.
  Vec3 torso_before;
  Vec3 recent_velocity_before;
  Vec3 frame_velocity_before;
  ActorId ground_before;
  std::array<Pose, 2> hands_before;  // Of the solid hands, in world space.
  bool overlapped_before = false;

  std::uint32_t causes = 0;  // A bit for each Cause.
  std::array<RigMove, kCauses> moves;
  bool origin_changed = false;
  std::vector<Mode> modes;  // The mode at the start of the tick, then each new one.
  std::vector<Vec3> trail;  // The feet's path in this tick, since they were last placed or carried.
  Pose carry;               // The frame's move in this tick, as a transform of the world.
  bool carried = false;     // The pawn has made that move, or has been placed since.

  std::optional<Contact> wall;  // What stopped the body.
  // The part of a climbing hand's velocity that its tracker did not show. A fling counts it.
  Vec3 missed_pull;
  Vec3 blocked;  // The part of the stick's move that the body could not make.
  std::array<std::optional<ActorId>, 2> hand_walls;  // What stopped each solid hand.
  bool pushed = false;                               // A command changed the velocity.
  bool guarded = false;                              // The edge guard held the body back.
  std::array<Vec2, 2> sticks;                        // Move and turn.
};

}  // namespace playspace
