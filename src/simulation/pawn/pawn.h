// A pawn during a tick: its state, and what the steps of the tick share. Vectors are in world
// space, in metres and seconds, unless a comment says otherwise.
#pragma once

#include "simulation/input/sample.h"
#include "simulation/level/surroundings.h"
#include "simulation/pawn/collider.h"
#include "simulation/pawn/journal.h"
#include "simulation/system/event_log.h"

namespace playspace {

// The player's input in this tick, after handedness and dead zones.
struct Controls {
  Sample sample;
  Side move_hand = kLeft;
  Side turn_hand = kRight;
  Vec2 move;  // The move stick, of length at most 1.
  Vec2 turn;  // The turn stick, of length at most 1.
  bool jump = false;
  bool real_jump = false;  // The player jumped physically.
  bool use_seat = false;
  bool masked = false;  // The player is dead, so their gestures count no more than their buttons.
  std::array<bool, 2> holds_item{};
  double load = 0;  // The weight in its hands, as a fraction of what two can lift, up to 1.
};

struct Pawn : Collider {
  PawnState& state;
  PlayerState* player;  // Null when nobody possesses it.
  std::span<const PawnState> all_pawns;
  const Surroundings& surroundings;
  const Vec3& world_gravity;
  Journal& journal;
  EventLog& events;

  Controls controls{};
  Vec3 gravity{};  // At the pawn, in m/s^2.

  const Scenery& scenery() const { return nearby.scenery(); }
  Capsule capsule() const { return CapsuleOf(state.body); }
  Vec3 Head() const { return state.rig.root * state.head.local.position; }
  // The ghost hand: the tracked position, which collides with nothing.
  Vec3 Ghost(Side side) const { return state.rig.root * state.hands[side].tracked.local.position; }
  // At the solid hand, and turned as the aim pose or, without one, as the grip pose.
  Pose Pointer(Side side) const;
  // How far the pawn's frame has come in this tick.
  Vec3 FrameMove() const { return state.frame_velocity * tuning.dt; }
  // What it has yet to make of that move: all of it while the tick's commands are applied.
  Vec3 Lag() const { return journal.carried ? Vec3() : FrameMove(); }
  // A filter for what has been added or moved in this tick, unless it moved with the pawn's frame.
  Ignoring Movers() const { return {.changed_actors = true, .unless_moved_by = &journal.carry}; }
  // The real hand's velocity in this tick, in world axes, however its tracker stutters.
  Vec3 HandVelocity(Side side) const;
  // From the feet to the point under the head.
  Vec3 Lean() const { return Horizontal(Head() - state.body.feet); }
  // The part of Lean() that a moving body catches up in this tick.
  Vec3 LeanCatchUp() const;
  // The way the head faces, at right angles to up.
  Vec3 Facing() const { return state.rig.root.rotation * LevelForward(state.head.local.rotation); }
  bool Allowed(Locomotion kind) const { return state.Allowed(kind); }
  // Whether to use that controller's sticks and buttons. One that has lost tracking is ignored,
  // since it may repeat its last input for ever. One that never had a pose is a gamepad.
  bool AcceptsInputFrom(Side side) const {
    const Tracked& hand = state.hands[side].tracked;
    return state.head.valid && (hand.valid || !hand.seen);
  }
  const Preferences& preferences() const;
  bool SeatIsTaken(int seat) const;

  // The only ways to change the rig. Each records its cause.
  void MoveRig(Cause cause, const Vec3& by);
  void TurnRig(Cause cause, const Vec3& pivot, const Quat& rotation);
  void SetRig(Cause cause, const Pose& root);
  void SetOrigin(const Pose& origin);

  // These move the body without a collision test, so the caller has swept the way.
  void SetBody(const Body& body);
  void MoveBody(const Vec3& by);
  // Sweeps and slides the body, and returns how far it got.
  Vec3 SlideBody(const Vec3& move, const Ignoring& ignoring = {});

  void SetMode(Mode mode);

  // Adds an event at the feet, or at a point of an actor, and returns it to be filled in.
  Event& Raise(EventType type);
  Event& Raise(EventType type, ActorId actor, const Vec3& point);
};

// The number of equal substeps that keeps each no longer than `longest`. Zero for no move.
int SubstepCount(const Vec3& move, double longest);

}  // namespace playspace
