// A bot: seeded random input that stands in for a player during one rollout of a search.
#pragma once

#include <span>
#include <vector>

#include "harness/explore/affordance.h"
#include "playspace/player.h"
#include "simulation/input/sample.h"
#include "simulation/math/random.h"

namespace playspace {

inline constexpr Profile kBotProfile{.eye_height = 1.7};

// The poses of the head and both hands in a floor-level space, at the bot's height.
using Posture = std::array<Pose, 3>;
// A real player's postures, one for each tick.
using MotionClip = std::vector<Posture>;

Frame StandingFrame();

// The frames depend only on the constructor's arguments, so a rollout is stored as its seed. The
// frames have no timestamps.
class Bot {
 public:
  Bot(std::uint64_t seed, const Frame& last, Mode mode, const Affordance& affordance,
      std::span<const MotionClip> clips, int tick_rate);

  // The rollout's intended length. Next may be called beyond it.
  int ticks() const { return ticks_; }
  const Frame& Next();

 private:
  enum class Style : std::uint8_t { kStill, kFidget, kClimb, kClip, kReach, kHelp };

  // Returns true this many times a second, on average.
  bool ChancePerSecond(double per_second) { return random_.Chance(per_second * dt_); }
  Vec3 RandomPoint(const Vec3& min, const Vec3& max);
  void Steer();
  void Attempt(const Affordance& affordance);
  void PressButtons();
  void Fidget();
  void Climb();
  void Reach();
  void Help();
  void PlayClip();
  void MoveBody();

  Random random_;
  double dt_;
  Frame frame_;
  Posture posture_;
  Posture goal_;
  double speed_ = 0;  // Of the head, in m/s. The hands are faster.
  int ticks_ = 0;
  int tick_ = 0;
  Style style_ = Style::kStill;
  double jump_rate_ = 0;
  double steer_rate_ = 0;
  bool busy_hands_ = false;
  bool presses_actions_ = false;
  std::uint32_t first_press_ = 0;
  std::span<const Posture> clip_;
  Vec3 clip_offset_;
  Vec3 reach_target_;
};

}  // namespace playspace
