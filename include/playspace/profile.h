// What is known about a player. It outlives a world: read it from one, and join the next with it.
#pragma once

#include <cstdint>
#include <filesystem>

#include "playspace/result.h"

namespace playspace {

enum class TrackingSpace : std::uint8_t {
  kFloorLevel,  // OpenXR's STAGE and LOCAL_FLOOR
  kEyeLevel,    // OpenXR's LOCAL
};

enum class TurnStyle : std::uint8_t { kSceneDefault, kSnap, kSmooth };
enum class MoveDirection : std::uint8_t { kSceneDefault, kHead, kHand };

// What the player chose in the menu.
struct Preferences {
  bool seated = false;       // Lifts a seated player's view to their standing height.
  double height_offset = 0;  // Metres, -0.5 to 0.5.
  bool left_handed = false;  // Swaps the sticks and buttons of the two hands.
  TurnStyle turn = TurnStyle::kSceneDefault;
  MoveDirection direction = MoveDirection::kSceneDefault;
  double speed = 1;  // A share of pawn.walk_speed, 0.25 to 2.
};

struct Profile {
  TrackingSpace space = TrackingSpace::kFloorLevel;
  double floor_height = 0;         // The real floor's Y in tracking space.
  double eye_height = 1.65;        // Above the real floor, standing.
  double seated_eye_height = 1.2;  // Above the real floor, sitting.
  bool assumed = false;            // The eye height could not be measured.
  Preferences preferences{};
};

// A profile is kept as protobuf text. The file appears whole or not at all.
Status SaveProfile(const Profile& profile, const std::filesystem::path& file);
Result<Profile> LoadProfile(const std::filesystem::path& file);

}  // namespace playspace
