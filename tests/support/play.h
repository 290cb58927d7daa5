// For tests that read as a story: a level in a line, a scripted player, and what came of it.
#pragma once

#include <gmock/gmock.h>

#include <ostream>
#include <span>
#include <string>
#include <vector>

#include "playspace/playspace.h"
#include "simulation/math/pose.h"

namespace playspace {

void PrintTo(const Vector3& v, std::ostream* out);
void PrintTo(Mode mode, std::ostream* out);

namespace test {

inline constexpr double kTick = 1.0 / 90;
inline constexpr double kGravity = 9.81;
// The defaults that the docs state.
inline constexpr double kRadius = 0.2;
inline constexpr double kHeadRadius = 0.1;
inline constexpr double kHandRadius = 0.05;
inline constexpr double kJumpSpeed = 3.2;

using Settings = std::vector<std::string>;

// Scene text. A box is given by two opposite corners.
std::string Box(const Vector3& min, const Vector3& max, const std::string& more = "");
std::string ListText(const Vector3& v);
std::string Floor(const std::string& more = "");
// Rises toward -Z from z = -1, for 4 m of ground.
std::string Slope(double degrees);
// With its face at that z, looking toward +Z.
std::string WallAt(double z, const std::string& more = "");
// Its spawn is at the origin, unless the text has one. A mistake in it fails the test.
Scene MakeScene(const std::string& text, const Settings& settings = {});

// A player 1.7 m tall at the eyes, who has joined.
Script Standing();

struct Playthrough {
  std::vector<PlayerView> ticks;  // Of one player, from their first tick.
  std::vector<Event> events;
  std::vector<std::uint64_t> hashes;
  int tick_rate = 0;

  const PlayerView& At(double seconds) const;
  const PlayerView& End() const { return ticks.back(); }
  std::vector<Event> Events(EventType type) const;
  int Count(EventType type) const { return static_cast<int>(Events(type).size()); }
  // The greatest change of something from one tick to the next, from that time on.
  double LargestMove(Vector3 (*of)(const PlayerView&), double from_seconds = 0) const;
  double Highest() const;  // Of the feet.
};
void PrintTo(const Playthrough& run, std::ostream* out);

// Any broken invariant fails the test.
Playthrough Play(const Scene& scene, std::span<const Input> inputs, int player = 0);
Playthrough Play(const std::string& scene, const Script& script, const Settings& settings = {});

// Restores a snapshot into a fresh world every so many inputs, and expects the same hash on every
// tick as a world that ran straight through.
void ExpectRewindsExactly(const Scene& scene, std::span<const Input> inputs, std::size_t every);

Vector3 Feet(const PlayerView& player);
Vector3 Head(const PlayerView& player);
Vector3 RigPosition(const PlayerView& player);
Vector3 Forward(const Transform& transform);
double Distance(const Vector3& a, const Vector3& b);

testing::Matcher<Vector3> Near(const Vector3& expected, double within = 1e-4);

MATCHER(RigNeverMoved, "") {
  const Pose first = ToPose(arg.ticks.front().rig);
  return std::all_of(arg.ticks.begin(), arg.ticks.end(),
                     [&](const PlayerView& tick) { return ToPose(tick.rig) == first; });
}

MATCHER_P(Always, mode, "") {
  return std::all_of(arg.ticks.begin(), arg.ticks.end(),
                     [&](const PlayerView& tick) { return tick.mode == mode; });
}

MATCHER_P(Never, mode, "") {
  return std::none_of(arg.ticks.begin(), arg.ticks.end(),
                      [&](const PlayerView& tick) { return tick.mode == mode; });
}

MATCHER_P(AtRestFrom, seconds, "") {
  return arg.LargestMove(Feet, seconds) < 1e-6 && arg.LargestMove(Head, seconds) < 1e-6;
}

}  // namespace test
}  // namespace playspace
