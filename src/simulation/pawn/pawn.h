// A pawn during a tick: its state, and all that the steps of the tick share.
#pragma once

#include "core/event_log.h"
#include "core/sample.h"
#include "pawn/collider.h"
#include "pawn/journal.h"
#include "pawn/surroundings.h"

namespace playspace {

// The player's wishes in this tick, after handedness and dead zones.
struct Controls {
  Sample sample;
  Side move_hand = kLeft;
  Side turn_hand = kRight;
  Vec2 move;
  Vec2 turn;
  bool jump = false;
  bool real_jump = false;
  bool use_seat = false;
  std::array<bool, 2> holds_item{};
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
  Vec3 gravity{};
  Vec3 floor_velocity{};

  const Scenery& scenery() const { return nearby.scenery(); }
  Capsule capsule() const { return CapsuleOf(state.body); }
  Vec3 Head() const { return state.rig.root * state.head.local.position; }
  Vec3 Ghost(Side side) const { return state.rig.root * state.hands[side].tracked.local.position; }
  // From the feet to the point under the head.
  Vec3 Lean() const { return Level(Head() - state.body.feet); }
  // As much of it as a body that is on its way elsewhere follows in this tick.
  Vec3 LeanToTakeUp() const;
  // The way the head faces, at right angles to up.
  Vec3 Facing() const { return state.rig.root.rotation * LevelForward(state.head.local.rotation); }
  bool Allowed(Locomotion kind) const { return state.Allowed(kind); }
  // A controller that has gone away may repeat its last input for ever. One that never had a pose
  // is a gamepad.
  bool ListensTo(Side side) const {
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

  // Puts the body where a sweep has found it can go.
  void SetBody(const Body& body);
  void MoveBody(const Vec3& by);
  // Sweeps and slides the body, and returns how far it got.
  Vec3 SlideBody(const Vec3& move, const Ignoring& ignoring = {});

  void SetMode(Mode mode);

  // An event at the feet, or at a point of an actor.
  Event& Raise(EventType type);
  Event& Raise(EventType type, ActorId actor, const Vec3& point);
};

// Into how many equal pieces a move is cut so that none is longer than `longest`.
int Pieces(const Vec3& move, double longest);

}  // namespace playspace
