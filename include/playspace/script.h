// Builds the input of a scripted player, for tests:
//
//   Script().Stand(1.7).Stick(0, 1, Seconds(2)).SnapTurn(kRight).Step({0, 0, -1}, Seconds(1))
//
// A call that takes a duration writes frames for that long, rounded to whole frames and at least
// one. A call without a duration only changes what later frames hold, unless its comment says
// otherwise. Positions are in metres in a floor-level tracking space, not in world space. The
// player starts at its origin, facing -Z.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <vector>

#include "playspace/input.h"
#include "playspace/result.h"

namespace playspace {

// A length of time.
struct Duration {
  std::int64_t ns = 0;  // In nanoseconds.
};

// Converts seconds to a Duration, rounded to the nearest nanosecond.
Duration Seconds(double seconds);

// A list of inputs under construction. Each step appends to it and returns the script, so calls can
// be chained. Play the result with Replay, or write it to a file with Save.
class Script {
 public:
  // Starts an empty script for `player`, whose first frame is at time 0. A rate below 1 is raised
  // to 1.
  explicit Script(double frames_per_second = 90, int player = 0);

  // Stands upright at the origin with the hands at the hips, joins with a profile of this eye
  // height, and writes one frame. The profile makes the player skip calibration.
  Script& Stand(double eye_height);
  // Writes frames in which nothing changes.
  Script& Wait(Duration duration);
  // Lets time pass without writing any frame, like a headset that is asleep.
  Script& Sleep(Duration duration);

  // Moves the head and both hands by an offset, like a real step. This and the other moves go at a
  // constant speed.
  Script& Step(const Vector3& by, Duration duration);
  // Moves only the head, by an offset.
  Script& MoveHead(const Vector3& by, Duration duration);
  // Moves only the head, horizontally, in the direction of the yaw that Look last set.
  Script& LeanForward(double metres, Duration duration);
  // Moves only the head, straight down or up, to this height above the floor.
  Script& Duck(double eye_height, Duration duration);
  // Turns the head to these absolute angles. Positive yaw is to the left, and positive pitch is up.
  Script& Look(double yaw_degrees, double pitch_degrees, Duration duration);
  // Moves one hand to a position.
  Script& MoveHand(Side side, const Vector3& to, Duration duration);
  // Moves both hands by an offset.
  Script& MoveHands(const Vector3& by, Duration duration);
  // Sets the orientation of one hand's grip pose, with angles as for Look.
  Script& PointHand(Side side, double yaw_degrees, double pitch_degrees);

  // Holds the left stick for the duration, and then centres it. Each axis is from -1 to 1: +x is
  // right, and +y is forward.
  Script& Stick(double x, double y, Duration duration);
  // Sets one stick, which stays there until it is set again.
  Script& HoldStick(Side side, double x, double y);
  // Flicks the right stick to one side and centres it again. Writes two frames.
  Script& SnapTurn(Side toward);
  // Writes one frame with the button down. Two presses need a frame between them to count as two.
  Script& Press(Side side, Button button);
  // Sets one hand's grip, from 0 (released) to 1 (squeezed).
  Script& Grip(Side side, double squeeze);
  // Sets one hand's trigger, from 0 (released) to 1 (pulled).
  Script& Trigger(Side side, double pull);

  // Appends a command. It is not validated until the script is played.
  Script& Submit(const Command& command);
  // Calls `edit` once on the frame that later frames start from, for any change that has no method
  // here. The script sets each frame's time itself.
  Script& Edit(const std::function<void(Frame&)>& edit);
  // Merges another player's script, by time, into what has been written so far. Both start at time
  // 0.
  Script& With(const Script& other);

  // Returns the inputs so far, in order. Every frame is followed by an Advance to its time.
  const std::vector<Input>& inputs() const { return inputs_; }
  // Writes the inputs as a .psrec file. Fails if the file cannot be written, and then leaves any
  // existing file as it was.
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
