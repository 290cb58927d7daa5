#include "harness/explore/bot.h"

namespace playspace {
namespace {

constexpr double kBotEyeHeight = kBotProfile.eye_height;
constexpr double kStrokeSeconds = 0.5;
constexpr double kBlendSeconds = 0.4;
constexpr double kHandSpeedFactor = 3;

Pose PoseOf(const DevicePose& device) { return UsablePose(device).value_or(Pose{}); }

void SetStick(Controller& hand, double tilt, double angle) {
  hand.stick_x = static_cast<float>(tilt * Sin(angle));
  hand.stick_y = static_cast<float>(tilt * Cos(angle));
}

}  // namespace

Frame StandingFrame() {
  Frame frame{.head = ToDevicePose({{0, kBotEyeHeight, 0}})};
  frame.hands[kLeft].pose = ToDevicePose({{-0.125, 1, 0}});
  frame.hands[kRight].pose = ToDevicePose({{0.125, 1, 0}});
  return frame;
}

Bot::Bot(std::uint64_t seed, const Frame& last, Mode mode, const Affordance& affordance,
         std::span<const MotionClip> clips, int tick_rate)
    : random_(seed),
      dt_(1.0 / tick_rate),
      frame_(last),
      posture_{PoseOf(last.head), PoseOf(last.hands[kLeft].pose), PoseOf(last.hands[kRight].pose)},
      goal_(posture_) {
  ticks_ = static_cast<int>(random_.Between(0.4, 2.4) * tick_rate);
  jump_rate_ = random_.Chance(0.5) ? 0 : random_.Between(0.5, 6);
  steer_rate_ = random_.Chance(0.6) ? 0 : 2;
  busy_hands_ = random_.Chance(0.3);
  if (random_.Chance(0.75)) Steer();
  SetStick(frame_.hands[kRight], 0, 0);

  if (random_.Chance(mode == Mode::kClimbing ? 0.7 : 0.1)) {
    style_ = Style::kClimb;
  } else if (!clips.empty() && random_.Chance(0.5)) {
    style_ = Style::kClip;
    clip_ = clips[random_.Below(static_cast<int>(clips.size()))];
    clip_ = clip_.subspan(random_.Below(static_cast<int>(clip_.size())));
    // Shifts the clip a little toward the middle of the room, so that a chain of rollouts does not
    // drift away.
    clip_offset_ = Flatten(posture_[0].position * 0.9 - clip_[0][0].position, Vec3::UnitY());
  } else if (random_.Chance(0.4)) {
    style_ = Style::kFidget;
  } else if (random_.Chance(0.5)) {
    goal_[0].position.y() = kBotEyeHeight;
  }
  speed_ = random_.Between(0.5, 1.5);
  presses_actions_ = affordance.has_actions;
  if (mode == Mode::kRoped && random_.Chance(0.7))
    SetStick(frame_.hands[kLeft], 1, random_.Chance(0.6) ? 0 : kPi);
  if (affordance.feature != Feature::kNone && random_.Chance(0.75)) Attempt(affordance);
}

void Bot::Attempt(const Affordance& affordance) {
  busy_hands_ = affordance.feature == Feature::kHolding;
  // Walking on with a handle in the hand opens a door, and the other hand may help with a load.
  if (busy_hands_ && random_.Chance(0.3)) {
    busy_hands_ = false;
    style_ = Style::kHelp;
  }
  if (affordance.feature == Feature::kHolding) return;
  goal_ = posture_;
  steer_rate_ = 0;
  const bool pushable = affordance.feature == Feature::kPushable;
  if (!affordance.targets.empty() && (!pushable || random_.Chance(0.5))) {
    style_ = Style::kReach;
    const ReachTarget& target =
        affordance.targets[random_.Below(static_cast<int>(affordance.targets.size()))];
    goal_[2].position = target.approach;
    reach_target_ = target.place;
    SetStick(frame_.hands[kLeft], 0, 0);
    frame_.hands[kRight].grip = 0;
    jump_rate_ = 0;
    ticks_ += static_cast<int>(1 / dt_);
    return;
  }
  const double heading = Heading(affordance.direction);
  if (affordance.feature == Feature::kClimbable) {
    style_ = Style::kClimb;
    goal_[0].rotation = Yaw(heading);
    return;
  }
  if (affordance.feature == Feature::kRope) {
    style_ = Style::kStill;
    goal_[0].rotation = Yaw(heading);
    SetStick(frame_.hands[kLeft], 1, 0);
    jump_rate_ = 0;
    return;
  }
  if (pushable && random_.Chance(0.7)) {
    style_ = Style::kStill;
    SetStick(frame_.hands[kLeft], 1, Heading(posture_[0].rotation) - heading);
    jump_rate_ = 0;
    return;
  }
  // A short hop drops into a hole that a leap would clear.
  const bool hops = affordance.feature == Feature::kEdge && random_.Chance(0.7);
  const double tilt = hops ? random_.Between(0.25, 0.6) : 1;
  SetStick(frame_.hands[kLeft], tilt,
           Heading(posture_[0].rotation) - heading + random_.Between(-0.4, 0.4));
  first_press_ = affordance.feature == Feature::kSeat ? kSecondary : kPrimary;
  style_ = Style::kStill;
  jump_rate_ = 0;
  ticks_ = static_cast<int>(0.3 / dt_);
}

Vec3 Bot::RandomPoint(const Vec3& min, const Vec3& max) {
  Vec3 point;
  for (int axis = 0; axis < 3; ++axis) point[axis] = random_.Between(min[axis], max[axis]);
  return point;
}

void Bot::Steer() {
  const double tilt = random_.Chance(0.8) ? 1 : random_.Chance(0.5) ? 0 : random_.Between(0, 1);
  SetStick(frame_.hands[kLeft], tilt, random_.Between(0, 2 * kPi));
}

void Bot::PressButtons() {
  Controller& right = frame_.hands[kRight];
  right.buttons = ChancePerSecond(jump_rate_) ? std::uint32_t{kPrimary} : 0;
  if (tick_ < 2) right.buttons = tick_ == 1 ? first_press_ : 0;
  if (presses_actions_) {
    frame_.hands[kLeft].buttons = 0;
    // Presses primary, secondary or the stick's click at random.
    for (Controller& hand : frame_.hands)
      hand.buttons |= ChancePerSecond(1) ? 1U << static_cast<unsigned>(random_.Below(3)) : 0;
  }
  if (!busy_hands_) return;
  if (ChancePerSecond(0.5)) right.buttons |= kSecondary;
  if (ChancePerSecond(2)) {
    const double tilt = random_.Below(2);
    SetStick(right, tilt, random_.Between(0, 2 * kPi));
  }
  for (Controller& hand : frame_.hands) {
    if (ChancePerSecond(1.5)) hand.grip = 1 - hand.grip;
    if (ChancePerSecond(1)) hand.trigger = 1 - hand.trigger;
  }
}

void Bot::Fidget() {
  if (tick_ > 0 && !ChancePerSecond(1.5)) return;
  const double lowest = random_.Chance(0.3) ? 0.4 : 1.5;
  goal_[0].position = RandomPoint({-0.8, lowest, -0.8}, {0.8, kBotEyeHeight, 0.8});
  goal_[0].rotation = FromEulerDegrees(RandomPoint({-70, -180, -20}, {70, 180, 20}));
  for (const int hand : {1, 2}) {
    goal_[hand].position = goal_[0].position + RandomPoint({-0.6, -0.9, -0.6}, {0.6, 0.4, 0.6});
    goal_[hand].rotation = FromEulerDegrees(RandomPoint({-90, -180, -90}, {90, 180, 90}));
  }
}

// Climbs hand over hand, on whatever is ahead.
void Bot::Climb() {
  if (tick_ % std::max(1, static_cast<int>(kStrokeSeconds / dt_)) != 0) return;
  const Pose chest{posture_[0].position, Yaw(Heading(goal_[0].rotation))};
  const Side pulling = posture_[1].position.y() > posture_[2].position.y() ? kLeft : kRight;
  for (const Side side : {kLeft, kRight}) {
    const Vec3 reach(side == kLeft ? -0.2 : 0.2, side == pulling ? -0.45 : 0.25, -0.3);
    goal_[1 + side].position = chest * reach;
    frame_.hands[side].grip = side == pulling ? 1 : 0;
  }
  SetStick(frame_.hands[kLeft], 1, 0);
}

// Grips as the right hand reaches its target, and then waves whatever it has grabbed.
void Bot::Reach() {
  if (posture_[2].position == goal_[2].position) goal_[2].position = reach_target_;
  const double left = (reach_target_ - posture_[2].position).norm();
  if (left < 0.1) frame_.hands[kRight].grip = 1;
  if (left > 0 || !ChancePerSecond(5)) return;
  style_ = Style::kFidget;
  steer_rate_ = 1;
}

// Brings the left hand to the right one, and grips there.
void Bot::Help() {
  goal_[1].position = posture_[2].position - Vec3(0.1, 0, 0);
  frame_.hands[kLeft].grip = (goal_[1].position - posture_[1].position).norm() < 0.05 ? 1 : 0;
}

void Bot::PlayClip() {
  goal_ = clip_[std::min<std::size_t>(tick_, clip_.size() - 1)];
  for (Pose& pose : goal_) pose.position += clip_offset_;
  if (tick_ * dt_ > kBlendSeconds) speed_ = 6;
}

void Bot::MoveBody() {
  for (std::size_t i = 0; i < posture_.size(); ++i) {
    if (posture_[i] == goal_[i]) continue;
    const double step = speed_ * dt_ * (i == 0 ? 1 : kHandSpeedFactor);
    // A radian counts as a quarter of a metre.
    const double turn = (posture_[i].rotation.conjugate() * goal_[i].rotation).vec().norm() / 2;
    const double left = std::max((goal_[i].position - posture_[i].position).norm(), turn);
    posture_[i] = left <= step ? goal_[i] : Blend(posture_[i], goal_[i], step / left);
    (i == 0 ? frame_.head : frame_.hands[i - 1].pose) = ToDevicePose(posture_[i]);
  }
}

const Frame& Bot::Next() {
  if (ChancePerSecond(steer_rate_)) Steer();
  PressButtons();
  if (style_ == Style::kFidget) Fidget();
  if (style_ == Style::kClimb) Climb();
  if (style_ == Style::kClip) PlayClip();
  if (style_ == Style::kReach) Reach();
  if (style_ == Style::kHelp) Help();
  MoveBody();
  ++tick_;
  return frame_;
}

}  // namespace playspace
