// A player's calibration and preferences. A profile outlives a world: read it from
// PlayerView::profile, and give it to the next world's Join command.
#pragma once

#include <cstdint>
#include <filesystem>

#include "playspace/result.h"

namespace playspace {

// Where the origin of the tracking space is.
enum class TrackingSpace : std::uint8_t {
  kFloorLevel,  // On the real floor, as in OpenXR's STAGE and LOCAL_FLOOR spaces.
  kEyeLevel,    // Near the head, as in OpenXR's LOCAL space.
};

// How the turn stick turns the player: in steps, or continuously. kSceneDefault follows the setting
// pawn.smooth_turn.
enum class TurnStyle : std::uint8_t { kSceneDefault, kSnap, kSmooth };

// Whether forward on the move stick is where the head faces, or where the hand with that stick
// points. kSceneDefault follows the setting pawn.hand_directed.
enum class MoveDirection : std::uint8_t { kSceneDefault, kHead, kHand };

// What the player chose in the menu. See World::Menu.
struct Preferences {
  bool seated = false;  // Seated play: lifts the view from the seated to the standing eye height.
  double height_offset = 0;  // Added to the view's height, in metres, from -0.5 to 0.5.
  bool left_handed = false;  // Swaps the sticks and buttons of the two hands.
  TurnStyle turn = TurnStyle::kSceneDefault;
  MoveDirection direction = MoveDirection::kSceneDefault;
  double speed = 1;  // Multiplies the move stick's effect, such as pawn.walk_speed. From 0.25 to 2.
};

// A player's measurements and preferences. Lengths are in metres. A Join command, SaveProfile and
// LoadProfile all refuse a profile with a value outside its range.
struct Profile {
  TrackingSpace space = TrackingSpace::kFloorLevel;
  double floor_height = 0;         // The real floor's Y in tracking space, from -1000 to 1000.
  double eye_height = 1.65;        // Above the real floor when standing, from 0.2 to 3.
  double seated_eye_height = 1.2;  // Above the real floor when sitting, from 0.2 to 3.
  bool assumed = false;  // True if `eye_height` is a default or an estimate, and not measured.
  Preferences preferences{};
};

// Writes the profile as protobuf text. Fails if a value is out of range or the file cannot be
// written, and then leaves any existing file as it was.
Status SaveProfile(const Profile& profile, const std::filesystem::path& file);

// Reads a file that SaveProfile wrote. Fails if it cannot be read or parsed, or if a value is out
// of range.
Result<Profile> LoadProfile(const std::filesystem::path& file);

}  // namespace playspace
