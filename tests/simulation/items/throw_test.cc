// The law: a throw is the hand's, whatever the tracker does. So is a climber's fling.
#include <fmt/format.h>

#include "simulation/math/random.h"
#include "support/items.h"

namespace playspace::test {
namespace {

struct Tracker {
  double frame_rate = 90;
  double rate = 0;   // Of new poses, or 0 for one in each frame.
  double phase = 0;  // As a fraction of their period.
  // For this many seconds before the release the pose is only inferred, and perhaps stands still.
  double inferred = 0;
  bool freezes = false;
  double reported = 0;  // The runtime gives this times the true velocity, unless it is 0.
  double noise = 0;     // In metres.
};

constexpr double kStrokeStart = 0.6;
constexpr double kStrokeSeconds = 0.3;

// The hand speeds up smoothly to `speed` along `way` from `start`, and lets go at the peak.
Script Stroke(const Tracker& tracker, const Vec3& start, const Vec3& way, double speed) {
  const double omega = kPi / 2 / kStrokeSeconds;
  Script player(tracker.frame_rate);
  player.Stand(1.7).MoveHand(kRight, ToPublic(start), Seconds(0.2)).Grip(kRight, 1);
  Random random(1);
  const double release = kStrokeStart + kStrokeSeconds;
  for (double now = 0; now < release + 0.05;) {
    now = static_cast<double>(std::get<Advance>(player.inputs().back()).time_ns) / 1e9 +
          1 / tracker.frame_rate;
    const bool inferred = tracker.inferred > 0 && now > release - tracker.inferred;
    const double seen =
        tracker.rate > 0
            ? (std::floor(now * tracker.rate - tracker.phase) + tracker.phase) / tracker.rate
            : now;
    const double angle = omega * std::max(0.0, seen - kStrokeStart);
    const Vec3 place =
        start + way * (speed / omega * (1 - Cos(angle)) + random.Between(-1, 1) * tracker.noise);
    player.Edit([&](Frame& frame) {
      DevicePose& pose = frame.hands[kRight].pose;
      pose.tracking = inferred ? Tracking::kInferred : Tracking::kTracked;
      pose.has_linear_velocity = tracker.reported != 0;
      for (int axis = 0; axis < 3; ++axis) {
        if (!(inferred && tracker.freezes)) pose.position[axis] = static_cast<float>(place[axis]);
        pose.linear_velocity[axis] =
            static_cast<float>(way[axis] * speed * Sin(angle) * tracker.reported);
      }
      frame.hands[kRight].grip = now < release - 1e-6 ? 1 : 0;
    });
    player.Wait({});
  }
  return player;
}

double ThrownSpeed(const Tracker& tracker, double speed, int tick_rate = 90) {
  const ItemRun run(Thing("ball", "sphere: 0.05", {0.4, 1.3, 0.3}),
                    Stroke(tracker, {0.4, 1.3, 0.3}, {0, 0, -1}, speed),
                    {"gravity=0,0,0", fmt::format("tick_rate={}", tick_rate)});
  EXPECT_NEAR(run.Events(EventType::kItemDropped).at(0).time, kStrokeStart + kStrokeSeconds, 0.03);
  return -run.End("ball").velocity.linear.z;
}

double FlungSpeed(const Tracker& tracker, double speed) {
  const auto run = Play(Box({-1, 0, -0.5}, {1, 9, -0.4}, "climbable: true"),
                        Stroke(tracker, {0.2, 1.9, -0.33}, {0, -1, 0}, speed), kWeightless);
  EXPECT_EQ(run.End().mode, Mode::kFloating);
  return run.End().body_velocity.linear.y;
}

TEST(Throws, AreTheHandsSpeedWithATrackerThatRepeatsItsPoses) {
  Random random(3);
  for (const double frame_rate : {72, 90, 120}) {
    for (const double rate : {30, 45, 60, 72}) {
      const Tracker tracker{frame_rate, rate, random.Between(0, 1)};
      const double speed = random.Between(2, 10);
      EXPECT_NEAR(ThrownSpeed(tracker, speed), speed, speed / 10) << rate << " in " << frame_rate;
      EXPECT_NEAR(FlungSpeed(tracker, 2.5), 2.5, 0.25) << rate << " in " << frame_rate;
    }
  }
}

TEST(Throws, AreNoDropWithATrackerAtTwentyHertz) {
  for (const double phase : {0.1, 0.3, 0.5, 0.7, 0.9})
    EXPECT_NEAR(ThrownSpeed({90, 20, phase}, 5), 5, 1.25) << phase;
}

// An overarm swing of 0.6 m, which is let go at its peak of 6 m/s, on top and level.
Vec3 SwungVelocity(const Tracker& tracker) {
  const Vec3 shoulder(0.4, 1.4, 0);
  const auto hand_at = [&](double time) {
    const double omega = kPi / 2 / kStrokeSeconds;
    const double angle = 10 / omega * Cos(omega * std::max(0.0, time));
    return ToPublic(shoulder + Vec3(0, Cos(angle), Sin(angle)) * 0.6);
  };
  Script player(tracker.frame_rate);
  player.Stand(1.7).MoveHand(kRight, hand_at(0), Seconds(0.2)).Grip(kRight, 1).Wait(Seconds(0.3));
  for (double now = 0; now < kStrokeSeconds + 0.05; now += 1 / tracker.frame_rate) {
    const double rate = tracker.rate;
    const double seen =
        rate > 0 ? (std::floor(now * rate - tracker.phase) + tracker.phase) / rate : now;
    player.Grip(kRight, now < kStrokeSeconds - 1e-6 ? 1 : 0).MoveHand(kRight, hand_at(seen), {});
  }
  return ToVec3(ItemRun(Thing("ball", "sphere: 0.05", hand_at(0)), player, kWeightless)
                    .End("ball")
                    .velocity.linear);
}

TEST(Throws, KeepTheirDirectionOnASwingWithASlowTracker) {
  const Vec3 plain = SwungVelocity({});
  EXPECT_NEAR(plain.norm(), 6, 0.3);
  // The median is 28 ms old, and the hand turns by 16 degrees in that time.
  EXPECT_NEAR(Degrees(Atan2(plain.y(), -plain.z())), 16, 3);
  for (const double rate : {30, 45, 60, 72}) {
    for (const double phase : {0.1, 0.35, 0.6, 0.85}) {
      EXPECT_LT((SwungVelocity({90, rate, phase}) - plain).norm(), 0.6) << rate << ", " << phase;
    }
  }
}

TEST(Throws, AreTheHandsSpeedWhenThePoseIsOnlyInferred) {
  for (const Tracker& tracker :
       {Tracker{.inferred = 0.05}, Tracker{.inferred = 0.2}, Tracker{.inferred = 0.35},
        Tracker{.inferred = 0.04, .freezes = true}, Tracker{.rate = 45, .inferred = 0.1}}) {
    EXPECT_NEAR(ThrownSpeed(tracker, 5), 5, 0.5) << tracker.inferred;
    EXPECT_NEAR(FlungSpeed(tracker, 2.5), 2.5, 0.25) << tracker.inferred;
  }
}

TEST(Throws, TakeTheRuntimesVelocityOnlyWhereItAgrees) {
  const double plain = ThrownSpeed({}, 5);
  EXPECT_NEAR(ThrownSpeed({.reported = 1.1}, 5), plain * 1.1, 0.02);
  EXPECT_NEAR(ThrownSpeed({.reported = 1, .noise = 0.003}, 5), plain, 0.02);
  for (const double wrong : {2.0, -1.0, 0.3, std::nan("")})
    EXPECT_EQ(ThrownSpeed({.reported = wrong}, 5), plain) << wrong;
}

TEST(Throws, AreTheSameAtAnyTickRate) {
  for (const int tick_rate : {45, 60, 144, 240})
    EXPECT_NEAR(ThrownSpeed({.rate = 60}, 5, tick_rate), ThrownSpeed({.rate = 60}, 5), 0.1)
        << tick_rate;
}

}  // namespace
}  // namespace playspace::test
