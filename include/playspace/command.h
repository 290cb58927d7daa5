// What a host can ask of a world. A command is applied before the next tick, and is recorded.
// Things are addressed by name, so that a recording outlives an edit of its level.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "playspace/frame.h"
#include "playspace/profile.h"
#include "playspace/router.h"
#include "playspace/transform.h"

namespace playspace {

struct Shape {
  enum class Kind : std::uint8_t {
    kBox,   // Centred on the actor.
    kRamp,  // The same box cut along a diagonal, so that it rises toward -Z.
    kMesh,  // Two-sided triangles, which need not be closed.
  };
  Kind kind = Kind::kBox;
  Vector3 size{1, 1, 1};
  std::vector<Vector3> vertices{};
  std::vector<std::uint32_t> indices{};  // Three to a triangle.
};

struct AddActor {
  std::string name{};
  Shape shape{};
  Transform pose{};
  std::string tag{};         // Given back in footstep, landing and contact events.
  std::uint32_t layers = 1;  // A bit for each collision layer.
  bool climbable = false;
};

// Whoever stands on the actor or holds it is carried along.
struct MoveActor {
  std::string name{};
  Transform pose{};
};

struct RemoveActor {
  std::string name{};
};

// Changes a pawn setting such as "pawn.walk_speed". A switch is 0 or 1, a choice its number.
struct SetSetting {
  std::string path{};
  double value = 0;
};

struct SetGravity {
  Vector3 gravity{};
};

// Puts every mover where its path has it at this time, and lets it go on from there.
struct SeekMovers {
  double seconds = 0;
  std::string actor{};  // In their place, this one, which a function of the router drives.
};

// Spawns a pawn named "player0", "player1"... and possesses it. A player without a profile is
// calibrated first. A first frame from a player who never joined is a Join without a profile.
struct Join {
  int player = 0;
  std::optional<Profile> profile{};
  std::string spawn{};  // Empty: the scene's spawns, in turn by player number.
};

struct Leave {
  int player = 0;
};

// Hands the player's input to a pawn that nobody else possesses.
struct Possess {
  int player = 0;
  std::string pawn{};
};

struct Teleport {
  int player = 0;
  Vector3 feet{};
  // Of the tracking space, counter-clockwise about up, as for a spawn. Empty keeps it.
  std::optional<double> heading_degrees{};
  Vector3 velocity{};
  Vector3 lean{};  // From the feet to the point under the head.
  Vector3 up{};    // Zero leaves it to the gravity there.
};

// Adds to the pawn's velocity, and takes it off the ground or the wall.
struct Impulse {
  int player = 0;
  Vector3 velocity{};
};

// Scales movement by stick. Real steps stay 1:1.
struct SetSpeedScale {
  int player = 0;
  double scale = 1;
};

enum class Locomotion : std::uint8_t { kWalk, kTurn, kJump, kTeleport, kClimb, kThrust };

struct AllowLocomotion {
  int player = 0;
  Locomotion kind = Locomotion::kWalk;
  bool allowed = true;
};

struct Sit {
  int player = 0;
  std::string seat{};
};

struct LeaveSeat {
  int player = 0;
};

enum class MenuKey : std::uint8_t {
  kCalibrate,
  kRecenter,
  kSeated,
  kHeightOffset,
  kLeftHanded,
  kSmoothTurn,
  kHandDirected,
  kSpeed,
};

// The player's choice from World::Menu. An action ignores the value; a switch is 0 or 1.
struct MenuChoice {
  int player = 0;
  MenuKey key = MenuKey::kRecenter;
  double value = 0;
};

struct ComponentSetting {
  std::string name{};
  std::string logic{};  // Empty for its first.
  Vector3 values{};     // Along its travel, from 0 to 1. A slide and a hinge use only X.
};

// Adds an item or, if there is one of that name, takes it out of any hand and puts it there afresh.
struct PutItem {
  std::string name{};
  std::string kind{};  // May be empty for one that is there.
  Transform pose{};
  Vector3 velocity{};
  Vector3 spin{};  // Radians per second about each axis.
  std::vector<ComponentSetting> components{};
  std::string attached_to{};
  std::string point{};  // That item's. Empty for the first that fits.
  Vector3 crush{};      // For a box that is dented already, as in BoxView.
  bool crushed = false;
};

// What hangs on it comes loose.
struct RemoveItem {
  std::string name{};
};

// Puts it in that hand, whatever its SCL says.
struct GiveItem {
  int player = 0;
  Side hand = kRight;
  std::string item{};
  std::string component{};  // Empty for the main body.
  bool sticky = false;
};

// The input REQUEST, from the host itself or on behalf of a hand.
struct RequestItem {
  std::string item{};
  std::string component{};
  int by_player = -1;
  Side hand = kRight;
};

// For the checks of SCLs and the filters of functions.
struct SetFlag {
  std::string name{};
  bool on = true;
};

struct FunctionDefault {
  std::string name{};
  FunctionStatus status{};
};

struct AddTarget {
  std::string name{};
  std::string nickname{};
  std::vector<FunctionDefault> functions{};
  bool asks = false;  // Each request waits for an AnswerCall.
};

struct RemoveTarget {
  std::string name{};
};

// Sets or flips either half of a status. An empty one is left as it is.
struct SetStatus {
  std::string target{};
  std::string function{};
  std::optional<Wish> on{};
  std::optional<Wish> available{};
};

// Retargets a button or another remote, or adds a remote of the host's.
struct SetRemote {
  std::string name{};
  Link link{};
};

// Through the remote of that name or, without one, to the function with that id.
struct CallFunction {
  std::string remote{};
  int function_id = 0;
  Wish wish = Wish::kOn;
  int by_player = -1;
};

// The id is the value of the router.asked event.
struct AnswerCall {
  int id = 0;
  bool accept = true;
  std::string reason{};
};

// Less than nothing heals.
struct Hurt {
  int player = 0;
  double damage = 0;
};

// Makes it forget any target, and sweep on from that heading.
struct AimSentry {
  std::string name{};
  double heading_degrees = 0;  // Counter-clockwise from its base's -Z.
};

struct FollowPlayer {
  std::string drone{};
  int player = 0;
  bool follows = true;  // Off, it brakes and hovers.
};

// Puts it there, at rest.
struct MoveDrone {
  std::string name{};
  Vector3 position{};
};

struct StartSequence {
  int player = 0;
  std::string sequence{};
  int line = 0;  // To begin at.
};

struct StopSequence {};

// The rope has to be within its reach.
struct TakeRope {
  int player = 0;
  std::string rope{};
};

// Goes through the same gate as a button.
struct RequestAction {
  int player = 0;
  std::string action{};
};

// The host's word, for a state that waits for it.
struct FinishAction {
  int player = 0;
  bool played = true;  // If not, the action has no effect.
};

// Goes round the gate, as for a checkpoint.
struct SetActionState {
  int player = 0;
  std::string state{};
  std::string action{};  // Whose effect comes when that state's animation has played, if any.
};

struct SetStat {
  int player = 0;
  std::string stat{};
  double value = 0;
};

struct SetTimeOfDay {
  double hours = 12;
};

// Later releases add alternatives at the end: give a visitor a default case.
using Command =
    std::variant<AddActor, MoveActor, RemoveActor, SetSetting, SetGravity, Join, Leave, Possess,
                 Teleport, Impulse, SetSpeedScale, AllowLocomotion, Sit, LeaveSeat, MenuChoice,
                 SeekMovers, PutItem, RemoveItem, GiveItem, RequestItem, SetFlag, AddTarget,
                 RemoveTarget, SetStatus, SetRemote, CallFunction, AnswerCall, Hurt, AimSentry,
                 FollowPlayer, MoveDrone, StartSequence, StopSequence, TakeRope, RequestAction,
                 FinishAction, SetActionState, SetStat, SetTimeOfDay>;

}  // namespace playspace
