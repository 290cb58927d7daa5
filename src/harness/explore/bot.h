// A seeded stand-in for a player: the frames of one leg of a search.
#pragma once

#include <span>
#include <vector>

#include "core/sample.h"
#include "explore/prospect.h"
#include "math/random.h"
#include "playspace/player.h"

namespace playspace {

inline constexpr Profile kPuppetProfile{.eye_height = 1.7};

// The head and the two hands, in a floor-level space, of someone as tall as the puppet.
using Posture = std::array<Pose, 3>;
// A real player's postures, one for each tick.
using MotionClip = std::vector<Posture>;

Frame StandingFrame();

// The frames follow from the arguments alone, so a leg is stored as its seed. They have no time.
class Puppet {
 public:
  Puppet(std::uint64_t seed, const Frame& last, Mode mode, const Prospect& prospect,
         std::span<const MotionClip> clips, int tick_rate);

  // How long the leg is meant to be. Next works for ever.
  int ticks() const { return ticks_; }
  const Frame& Next();

 private:
  enum class Style : std::uint8_t { kStill, kFidget, kClimb, kClip, kReach };

  // Something that happens this often in a second, on average.
  bool Now(double per_second) { return random_.Chance(per_second * dt_); }
  Vec3 Within(const Vec3& min, const Vec3& max);
  void Steer();
  void Attempt(const Prospect& prospect);
  void PressButtons();
  void Fidget();
  void Climb();
  void Reach();
  void PlayClip();
  void MoveBody();

  Random random_;
  double dt_;
  Frame frame_;
  Posture posture_;
  Posture goal_;
  double speed_ = 0;  // Of the head. The hands are faster.
  int ticks_ = 0;
  int tick_ = 0;
  Style style_ = Style::kStill;
  double jump_rate_ = 0;
  double steer_rate_ = 0;
  bool busy_hands_ = false;
  bool acts_ = false;
  std::uint32_t first_press_ = 0;
  std::span<const Posture> clip_;
  Vec3 clip_offset_;
  Vec3 handle_;
};

}  // namespace playspace
