// Everything that a pawn and its player remember from one tick to the next. Vectors are in world
// space, and units are metres, seconds and radians, unless a comment says otherwise.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "playspace/player.h"
#include "simulation/collision/actor_id.h"
#include "simulation/dynamics/motion.h"
#include "simulation/input/input_fields.h"
#include "simulation/reflect/pose_fields.h"

namespace playspace {

struct Ground {
  bool supported = false;
  ActorId actor;
  Vec3 point;     // Step heights are measured from here.
  Vec3 normal;    // Of the slope to walk along. On a ledge it is the pawn's up.
  Vec3 overhang;  // Horizontal, from the supporting edge to the feet. Zero on a face.
};
PS_FIELDS(Ground, supported, actor, point, normal, overhang);

// A capsule that stands on its feet, along the pawn's up.
struct Body {
  Vec3 feet;
  double height = 0;
  Ground ground;
};
PS_FIELDS(Body, feet, height, ground);

// The tracking space in the world is root * origin.
struct Rig {
  Pose root;    // Moved by locomotion. Its +Y is up, and it is level with the feet when at rest.
  Pose origin;  // Changed only by calibration and recentering.
};
PS_FIELDS(Rig, root, origin);

// A device's last valid pose and its real velocity, both in the frame of the rig's root.
struct Tracked {
  bool seen = false;   // It has had a valid pose at some time.
  bool valid = false;  // It has one in this tick.
  Pose local;
  Motion motion;
};
PS_FIELDS(Tracked, seen, valid, local, motion);

// A debounced rising edge: turns a condition that may flicker into one event at its start.
struct Onset {
  double hold = 0;  // Seconds until the condition can begin again.

  bool Begins(bool active, double dt) {
    const bool begins = active && hold == 0;
    hold = active ? 0.25 : MoveToward(hold, 0, dt);
    return begins;
  }
};
PS_FIELDS(Onset, hold);

// A grip on something climbable. Its vectors are in that actor's frame.
struct Hold {
  ActorId actor;
  Vec3 anchor;           // The ghost hand is kept here.
  Vec3 solid;            // The solid hand is kept here.
  Vec3 normal;           // Of the surface that is held.
  double lost_time = 0;  // How long the hand has been without tracking.
  bool coasts = false;   // It was pulling then, and has had an inferred pose since.
};
PS_FIELDS(Hold, actor, anchor, solid, normal, lost_time, coasts);

// Something that a hand has lately touched.
struct HandTouch {
  ActorId actor;
  Onset contact;
};
PS_FIELDS(HandTouch, actor, contact);

struct HandState {
  Tracked tracked;
  Vec3 position;    // Of the solid hand.
  Vec3 pressing;    // Unit vector from the ghost hand to a blocked solid hand, or zero.
  HandTouch touch;  // The latest.
  std::array<HandTouch, 3> earlier_touches;  // From the newest to the oldest.
  Vec3 held_back;  // How far the item in it has kept it from where it would be.
  bool gripping = false;
  double grab_time = 0;  // Time left in which a grip that has just closed can take a hold.
  std::optional<Hold> hold;
  HandPose pose = HandPose::kOpen;
  std::array<double, 3> curls{};  // Thumb, index, and the other three: 0 is open, 1 is closed.
  std::optional<std::array<double, 3>> other_curls;  // Each of those three, if joints give them.
};
PS_FIELDS(HandState, tracked, position, pressing, (touch, kInline), earlier_touches, held_back,
          gripping, grab_time, hold, pose, curls, other_curls);

// The head's present upward movement, in which a real jump is looked for.
struct Rise {
  double start_height = 0;  // Relative to the standing eye height.
  double time = 0;
  bool spent = false;  // The rise has caused a jump, or was a tracking glitch.
};
PS_FIELDS(Rise, start_height, time, spent);

// The teleport arc that the player is aiming.
struct Aim {
  Vec3 origin;
  Vec3 velocity;
  double flight_time = 0;
  bool valid = false;  // The pawn can stand where the arc ends.
  Vec3 landing;
  ActorId actor;    // What the arc ends on.
  double turn = 0;  // Radians, from the way the head faces now.
};
PS_FIELDS(Aim, origin, velocity, flight_time, valid, landing, actor, turn);

struct Vault {
  ActorId actor;
  std::array<Vec3, 3> waypoints;  // For the feet, in the actor's frame: out, up and over.
  int reached = 0;                // How many waypoints are behind the body.
  double time_left = 0;           // Until the vault is given up.
};
PS_FIELDS(Vault, actor, waypoints, reached, time_left);

// The ways of moving that a scene may add to the stick.
struct Gait {
  bool sprinting = false;
  double swing = 0;  // How fast the arms swing against each other, smoothed.
  bool arm_walking = false;
  int air_hand = -1;  // The Side that grips the air, or -1.
};
PS_FIELDS(Gait, sprinting, swing, arm_walking, air_hand);

struct PawnState {
  std::string name;
  int player = -1;  // The player who possesses the pawn, or -1.
  int owner = -1;   // The player whose leaving removes the pawn, or -1.
  Mode mode = Mode::kWaiting;
  Body body;
  Vec3 up = Vec3::UnitY();
  Rig rig;
  Vec3 frame_velocity;      // Of its frame of reference. See carry.h.
  Vec3 velocity;            // Of locomotion, relative to that frame.
  Vec3 shove;               // What is left of an impulse along the ground.
  int spawn = 0;            // Index of the spawn at which it respawns.
  double overlap_time = 0;  // How long the body has been stuck in an overlap.

  Tracked head;
  Vec3 clear_head;    // The collision-free position nearest the head. Differs only in a fade.
  double fade = 0;    // 0 is clear and 1 is black.
  double crouch = 0;  // How far the view is held below the player's real height.
  double crouch_goal = 0;
  double crouch_rate = 0;               // In m/s, downward.
  double crouch_hold = 0;               // Time until `crouch_goal` may get shallower.
  std::optional<double> ceiling_ahead;  // Its height over the feet, as of the last look.
  double until_look = 0;
  std::array<HandState, 2> hands;
  int lead_hand = 0;  // The Side whose hold moves the rig while climbing.

  bool turn_armed = true;  // The stick has centred since the last snap turn.
  Vec3 takeoff_forward;    // The heading that air control steers by.
  Rise rise;
  std::optional<Aim> aim;
  std::optional<Vault> vault;
  ActorId rope_actor;    // While it is on a rope: what that stands on, if anything.
  int seat = -1;         // Index of its seat, or -1.
  double seat_turn = 0;  // How far the stick has turned the pawn since it sat down.
  double speed_scale = 1;
  std::uint32_t forbidden = 0;  // A bit for each kind of Locomotion.
  bool custom = false;          // The game has taken over its locomotion.
  Gait gait;
  double vignette = 0;

  Vec3 torso_forward{0, 0, -1};  // Relative to the root.
  Motion body_motion;
  Motion rig_motion;     // Measured at the head. Leaves out the instantaneous causes.
  Vec3 recent_velocity;  // The rig's velocity in its frame, smoothed. A climber lets go with it.
  double since_footstep = 0;  // Distance walked since the last footstep.
  bool crouched = false;
  Onset contact;
  Onset pushed_back;
  Onset guarded;
  Onset squeezed;

  bool Allowed(Locomotion kind) const {
    return (forbidden >> static_cast<unsigned>(kind) & 1U) == 0;
  }
};
PS_FIELDS(PawnState, name, player, owner, mode, body, up, rig, frame_velocity, velocity, shove,
          spawn, overlap_time, head, clear_head, fade, crouch, crouch_goal, crouch_rate,
          crouch_hold, ceiling_ahead, until_look, hands, lead_hand, turn_armed, takeoff_forward,
          rise, aim, vault, rope_actor, seat, seat_turn, speed_scale, forbidden, custom, gait,
          vignette, torso_forward, body_motion, rig_motion, recent_velocity, since_footstep,
          crouched, contact, pushed_back, guarded, squeezed);

// Changes the velocity of the pawn's frame, and keeps the pawn's own velocity in the world.
inline void ChangeFrame(PawnState& state, const Vec3& frame_velocity) {
  state.velocity += state.frame_velocity - frame_velocity;
  state.frame_velocity = frame_velocity;
}

struct Calibration {
  CalibrationStep step = CalibrationStep::kNone;
  double time = 0;
  Vec3 head;  // In tracking space: where the head is being held still.
  // For a head that is never both tracked and still: how long it has been watched, its heights over
  // that time, and whether their median has had to do.
  double watched = 0;
  std::optional<std::array<double, 15>> heights{};
  bool estimated = false;
};
PS_FIELDS(Calibration, step, time, head, watched, heights, estimated);

struct PlayerState {
  int id = 0;
  bool calibrated = false;
  Profile profile;  // A first guess until calibrated.
  Calibration calibration;
  double unseen_time = 0;  // How long the head has been untracked, up to a small limit.
  bool wants_recenter = false;
  bool space_unknown = false;  // The tracking space changed, and the runtime did not say how.
};
PS_FIELDS(PlayerState, id, calibrated, profile, calibration, unseen_time, wants_recenter,
          space_unknown);

}  // namespace playspace
