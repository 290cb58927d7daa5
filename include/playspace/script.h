// A scripted player, for tests that read as a story:
//
//   Script().Stand(1.7).Stick(0, 1, Seconds(2)).SnapTurn(kRight).Step({0, 0, -1}, Seconds(1))
//
// A call with a duration writes frames; one without changes what the next frames hold. Positions
// are in a floor-level tracking space, and the player starts at its origin, facing -Z.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <vector>

#include "playspace/input.h"
#include "playspace/result.h"

namespace playspace {

struct Duration {
  std::int64_t ns = 0;
};
Duration Seconds(double seconds);

class Script {
 public:
  explicit Script(double frames_per_second = 90, int player = 0);

  // Joins with this standing eye height, and writes the first frame.
  Script& Stand(double eye_height);
  Script& Wait(Duration duration);
  // Writes no frames for a while, like a headset asleep.
  Script& Sleep(Duration duration);

  // Real motion, at a steady speed. A step takes the hands along; the others move only one device.
  Script& Step(const Vector3& by, Duration duration);
  Script& MoveHead(const Vector3& by, Duration duration);
  Script& LeanForward(double metres, Duration duration);
  Script& Duck(double eye_height, Duration duration);
  // Turns the head to these angles: yaw is to the left, pitch is up.
  Script& Look(double yaw_degrees, double pitch_degrees, Duration duration);
  Script& MoveHand(Side side, const Vector3& to, Duration duration);
  Script& MoveHands(const Vector3& by, Duration duration);
  Script& PointHand(Side side, double yaw_degrees, double pitch_degrees);

  // Pushes the left stick, and lets go of it afterwards.
  Script& Stick(double x, double y, Duration duration);
  Script& HoldStick(Side side, double x, double y);
  // Flicks the right stick to one side: two frames.
  Script& SnapTurn(Side toward);
  // Presses for one frame.
  Script& Press(Side side, Button button);
  Script& Grip(Side side, double squeeze);
  Script& Trigger(Side side, double pull);

  Script& Submit(const Command& command);
  // Changes the next frames in any other way.
  Script& Edit(const std::function<void(Frame&)>& edit);
  // Interleaves another player's script with what is written so far.
  Script& With(const Script& other);

  const std::vector<Input>& inputs() const { return inputs_; }
  Status Save(const std::filesystem::path& psrec) const;

 private:
  Script& Animate(Duration duration, const std::function<void(Frame&, double)>& pose_at);
  void WriteFrame();

  double frames_per_second_;
  std::int64_t frames_written_ = 0;
  std::int64_t slept_ns_ = 0;
  double yaw_degrees_ = 0;
  double pitch_degrees_ = 0;
  Frame frame_;
  std::vector<Input> inputs_;
};

}  // namespace playspace
