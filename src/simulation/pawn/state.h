// Everything that a pawn and its player remember from one tick to the next.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "core/id.h"
#include "core/input_fields.h"
#include "core/pose_fields.h"
#include "playspace/player.h"

namespace playspace {

struct Ground {
  bool supported = false;
  ActorId actor;
  Vec3 point;     // Step heights are measured from here.
  Vec3 normal;    // Of the slope to walk along. It is up on a ledge.
  Vec3 overhang;  // Level, from the edge that carries the body to its feet. Zero on a face.
};

void Fields(Is<Ground> auto& s, auto& field) {
  field("supported", s.supported);
  field("actor", s.actor);
  field("point", s.point);
  field("normal", s.normal);
  field("overhang", s.overhang);
}

// A capsule that stands on its feet, along the pawn's up.
struct Body {
  Vec3 feet;
  double height = 0;
  Ground ground;
};

void Fields(Is<Body> auto& s, auto& field) {
  field("feet", s.feet);
  field("height", s.height);
  field("ground", s.ground);
}

// The tracking space in the world is root * origin.
struct Rig {
  Pose root;    // Moved by locomotion. Its +Y is up, and it is level with the feet when at rest.
  Pose origin;  // Changed only by calibration and recentering.
};

void Fields(Is<Rig> auto& s, auto& field) {
  field("root", s.root);
  field("origin", s.origin);
}

struct Motion {
  Vec3 linear;
  Vec3 angular;
};

void Fields(Is<Motion> auto& s, auto& field) {
  field("linear", s.linear);
  field("angular", s.angular);
}

// A device's last good pose, and the player's real motion of it, relative to the rig's root.
struct Tracked {
  bool seen = false;
  bool valid = false;
  Pose local;
  Motion motion;
};

void Fields(Is<Tracked> auto& s, auto& field) {
  field("seen", s.seen);
  field("valid", s.valid);
  field("local", s.local);
  field("motion", s.motion);
}

// Turns a condition that may flicker into one event at its start.
struct Onset {
  double hold = 0;

  bool Begins(bool active, double dt) {
    const bool begins = active && hold == 0;
    hold = active ? 0.25 : MoveToward(hold, 0, dt);
    return begins;
  }
};

void Fields(Is<Onset> auto& s, auto& field) { field("hold", s.hold); }

// A grip on something climbable. Its vectors are in that actor's frame.
struct Hold {
  ActorId actor;
  Vec3 anchor;  // The ghost hand is kept here.
  Vec3 solid;
  Vec3 normal;
  double lost_time = 0;
};

void Fields(Is<Hold> auto& s, auto& field) {
  field("actor", s.actor);
  field("anchor", s.anchor);
  field("solid", s.solid);
  field("normal", s.normal);
  field("lost_time", s.lost_time);
}

struct HandState {
  Tracked tracked;
  Vec3 position;  // Of the solid hand.
  Vec3 pressing;  // The normal of what stops it, or zero.
  Onset contact;
  bool gripping = false;
  double grab_time = 0;  // What is left of the moment in which a new squeeze can take hold.
  std::optional<Hold> hold;
  HandPose pose = HandPose::kOpen;
  std::array<double, 3> curls{};  // Thumb, index, and the other three.
};

void Fields(Is<HandState> auto& s, auto& field) {
  field("tracked", s.tracked);
  field("position", s.position);
  field("pressing", s.pressing);
  field("contact", s.contact);
  field("gripping", s.gripping);
  field("grab_time", s.grab_time);
  field("hold", s.hold);
  field("pose", s.pose);
  field("curls", s.curls);
}

// The head's present upward movement, in which a real jump is looked for.
struct Rise {
  double start_height = 0;
  double time = 0;
  bool spent = false;
};

void Fields(Is<Rise> auto& s, auto& field) {
  field("start_height", s.start_height);
  field("time", s.time);
  field("spent", s.spent);
}

struct Aim {
  Vec3 origin;
  Vec3 velocity;
  double flight_time = 0;
  bool valid = false;
  Vec3 landing;
  double turn = 0;  // Radians, from the way the head faces now.
};

void Fields(Is<Aim> auto& s, auto& field) {
  field("origin", s.origin);
  field("velocity", s.velocity);
  field("flight_time", s.flight_time);
  field("valid", s.valid);
  field("landing", s.landing);
  field("turn", s.turn);
}

struct Vault {
  ActorId actor;
  std::array<Vec3, 3> waypoints;  // For the feet, in the actor's frame: out, up and over.
  int reached = 0;
  double time_left = 0;
};

void Fields(Is<Vault> auto& s, auto& field) {
  field("actor", s.actor);
  field("waypoints", s.waypoints);
  field("reached", s.reached);
  field("time_left", s.time_left);
}

struct PawnState {
  std::string name;
  int player = -1;  // Who possesses it.
  int owner = -1;   // Whose leaving removes it.
  Mode mode = Mode::kWaiting;
  Body body;
  Vec3 up = Vec3::UnitY();
  Rig rig;
  Vec3 velocity;  // Of locomotion: relative to the floor when walking, else to the world.
  Vec3 shove;     // What is left of an impulse along the ground.
  int spawn = 0;
  double overlap_time = 0;

  Tracked head;
  Vec3 clear_head;  // As near to the head as the scenery allows. It differs only while fading.
  double fade = 0;
  double crouch = 0;  // How far the view is held below the player's real height.
  double crouch_goal = 0;
  double crouch_hold = 0;  // Until the goal may get shallower.
  std::array<HandState, 2> hands;
  int lead_hand = 0;

  bool turn_armed = true;
  Vec3 takeoff_forward;
  Rise rise;
  std::optional<Aim> aim;
  std::optional<Vault> vault;
  int seat = -1;
  double seat_turn = 0;  // Radians, by stick, since sitting down.
  double speed_scale = 1;
  std::uint32_t forbidden = 0;  // A bit for each kind of Locomotion.

  Vec3 torso_forward{0, 0, -1};  // Relative to the root.
  Motion body_motion;
  Motion rig_motion;  // At the head, without what is instantaneous.
  Vec3 recent_velocity;
  double since_footstep = 0;
  bool crouched = false;
  Onset contact;
  Onset pushed_back;
  Onset guarded;
  Onset squeezed;

  bool Allowed(Locomotion kind) const {
    return (forbidden >> static_cast<unsigned>(kind) & 1U) == 0;
  }
};

void Fields(Is<PawnState> auto& s, auto& field) {
  field("name", s.name);
  field("player", s.player);
  field("owner", s.owner);
  field("mode", s.mode);
  field("body", s.body);
  field("up", s.up);
  field("rig", s.rig);
  field("velocity", s.velocity);
  field("shove", s.shove);
  field("spawn", s.spawn);
  field("overlap_time", s.overlap_time);
  field("head", s.head);
  field("clear_head", s.clear_head);
  field("fade", s.fade);
  field("crouch", s.crouch);
  field("crouch_goal", s.crouch_goal);
  field("crouch_hold", s.crouch_hold);
  field("hands", s.hands);
  field("lead_hand", s.lead_hand);
  field("turn_armed", s.turn_armed);
  field("takeoff_forward", s.takeoff_forward);
  field("rise", s.rise);
  field("aim", s.aim);
  field("vault", s.vault);
  field("seat", s.seat);
  field("seat_turn", s.seat_turn);
  field("speed_scale", s.speed_scale);
  field("forbidden", s.forbidden);
  field("torso_forward", s.torso_forward);
  field("body_motion", s.body_motion);
  field("rig_motion", s.rig_motion);
  field("recent_velocity", s.recent_velocity);
  field("since_footstep", s.since_footstep);
  field("crouched", s.crouched);
  field("contact", s.contact);
  field("pushed_back", s.pushed_back);
  field("guarded", s.guarded);
  field("squeezed", s.squeezed);
}

struct Calibration {
  CalibrationStep step = CalibrationStep::kNone;
  double time = 0;
  Vec3 head;  // Where it has been held since `time` was 0.
};

void Fields(Is<Calibration> auto& s, auto& field) {
  field("step", s.step);
  field("time", s.time);
  field("head", s.head);
}

struct PlayerState {
  int id = 0;
  bool calibrated = false;
  Profile profile;  // A first guess until calibrated.
  Calibration calibration;
  double unseen_time = 0;  // Since the head was lost, while that is short.
  bool wants_recenter = false;
  bool space_unknown = false;  // It has changed, and the runtime did not say how.
};

void Fields(Is<PlayerState> auto& s, auto& field) {
  field("id", s.id);
  field("calibrated", s.calibrated);
  field("profile", s.profile);
  field("calibration", s.calibration);
  field("unseen_time", s.unseen_time);
  field("wants_recenter", s.wants_recenter);
  field("space_unknown", s.space_unknown);
}

}  // namespace playspace
