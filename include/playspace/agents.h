// Sentries and companion drones, as of the last tick. docs/agents.md describes them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "playspace/transform.h"

namespace playspace {

enum class SentryMode : std::uint8_t { kSearching, kArming, kAttacking };
std::string_view Name(SentryMode mode);

struct SentryView {
  SentryMode mode = SentryMode::kSearching;
  Transform base{};  // The sweep circle lies round it, at right angles to its +Y.
  double sweep_radius = 0;
  Transform eye{};  // Looks along its -Z.
  Vector3 gaze{};   // The centre of the sight sphere.
  double sight_radius = 0;
  std::string target{};
};

enum class DroneMode : std::uint8_t { kIdle, kFollowing, kBlocked, kDetouring };
std::string_view Name(DroneMode mode);

struct DroneView {
  DroneMode mode = DroneMode::kIdle;
  Transform pose{};    // Faces along its -Z, banked and pitched.
  Vector3 velocity{};  // Without the bob.
  int player = 0;
};

}  // namespace playspace
