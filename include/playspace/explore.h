// Searches a level for holes, traps and other faults by letting a bot play it with seeded input.
// This is the function behind `playspace explore`, and docs/explore.md describes the method.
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

// How to explore. An empty path turns its output off.
struct ExploreOptions {
  SceneOptions scene{};  // Changes to the scene.
  // Recordings from which the bot takes head and hand motion. Without any, the motion is generated.
  std::vector<std::filesystem::path> motion{};
  std::uint64_t seed = 1;  // The same seed, scene and options give the same findings.
  // How many ticks to search for, at least 1. The search may run a little over, and checking traps
  // and shrinking findings take further ticks.
  std::int64_t ticks = 200'000;
  int jobs = 0;  // The number of threads, or 0 for one per core. It never changes the result.
  // The largest area with no way back that counts as a trap, in square metres, 0 or more. A larger
  // one is taken to be the next part of the level.
  double trap_area = 64;
  // A folder in which to write a case for each finding. It is created if needed, and a case that is
  // already there is kept.
  std::filesystem::path out{};
  std::filesystem::path report{};  // An HTML report to write, with a map of what was reached.
  Progress progress{};             // Optional. It follows the search only.
  Rules rules{};                   // The game's. A case of a finding needs them too.
};

// A fault that the bot ran into, shrunk to a short recording.
struct Finding {
  // kInvariant: a tick broke an invariant, which is a bug in this library.
  // kHole: the pawn fell out of the world from inside the level.
  // kTrap: the pawn got into a place that it could not leave.
  // kForbidden: the pawn got into a volume that the scene marks as forbidden.
  enum class Kind : std::uint8_t { kInvariant, kHole, kTrap, kForbidden };
  Kind kind = Kind::kInvariant;
  std::string name{};  // The name of its case's folder, such as "hole-3fa2c1d0".
  std::string text{};  // A description for a person.
  Vector3 position{};  // Where it happened, in world space.
  double seconds = 0;  // The length of the recording that reproduces it.
};

// Returns "invariant", "hole", "trap" or "forbidden", or "unknown" for any other value.
std::string_view Name(Finding::Kind kind);

// The result of exploring a level.
struct Exploration {
  std::int64_t ticks = 0;  // The ticks searched, not counting trap checks and shrinking.
  // The half-metre grid cells reached. A cell counts once for each mode in which the pawn reached
  // it.
  std::int64_t places = 0;
  std::vector<Mode> modes{};         // The movement modes in which the pawn reached a cell.
  std::vector<Finding> findings{};   // At most 25 of each kind.
  std::vector<std::string> notes{};  // Remarks for a person, such as a limit that was hit.
  std::vector<Vector3> spawns{};     // Where the bot started, in world space.
  // An estimate of the floor that a pawn could stand on, roofs included, and of how much of that it
  // reached. In square metres.
  double walkable_area = 0;
  double reached_area = 0;
};

// Explores the scene in `file`, which may be anything that Scene::Load reads, from each of its
// spawns. Fails if an option is out of range, a file cannot be read or written, the pawn comes
// to rest at no spawn, or it never gets out of a closed mesh or a small enclosed spot. A finding is
// not an error.
Result<Exploration> Explore(const std::filesystem::path& file, const ExploreOptions& options = {});

}  // namespace playspace
