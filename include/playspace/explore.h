// Tests a level with more motion than anyone has time to record. docs/explore.md has the method.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "playspace/recording.h"
#include "playspace/result.h"
#include "playspace/scene.h"

namespace playspace {

struct ExploreOptions {
  SceneOptions scene{};
  std::vector<std::filesystem::path> motion{};  // Recordings to take head and hand motion from.
  std::uint64_t seed = 1;
  std::int64_t ticks = 200'000;
  int jobs = 0;           // 0 is one for each core. It never changes the result.
  double trap_area = 64;  // A larger place with no way back is a part of the level. Square metres.
  std::filesystem::path out{};  // A folder to write a case into for each finding.
  std::filesystem::path report{};
  Progress progress{};
};

struct Finding {
  enum class Kind : std::uint8_t { kInvariant, kHole, kTrap, kForbidden };
  Kind kind = Kind::kInvariant;
  std::string name{};  // Of its case, such as "hole-3fa2c1d0".
  std::string text{};
  Vector3 position{};
  double seconds = 0;  // Of the recording that shows it.
};
std::string_view Name(Finding::Kind kind);

struct Exploration {
  std::int64_t ticks = 0;   // Without those that confirmed and shrank the findings.
  std::int64_t places = 0;  // Half-metre cubes, counted once for each mode in them.
  std::vector<Mode> modes{};
  std::vector<Finding> findings{};
  std::vector<std::string> notes{};
};

Result<Exploration> Explore(const std::filesystem::path& file, const ExploreOptions& options = {});

}  // namespace playspace
