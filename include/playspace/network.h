// Input and state as bytes, for play over a network. The transport is the host's. Bytes made on one
// platform read the same on any other. docs/networking.md explains lockstep and rollback.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "playspace/input.h"
#include "playspace/result.h"
#include "playspace/scene.h"
#include "playspace/world.h"

namespace playspace {

// These lose nothing. A snapshot's bytes are those of a save.
std::string EncodeFrame(const Frame& frame);
std::string EncodeCommand(const Command& command);
Result<std::string> EncodeSnapshot(const Snapshot& snapshot);

// These take any bytes at all, and fail for those that are not what they name. A world checks the
// values of a frame or a command as it does its own host's.
Result<Frame> DecodeFrame(std::string_view bytes);
Result<Command> DecodeCommand(std::string_view bytes);
// Checks the state in full. It also fails unless the snapshot is of a scene with the same hash.
Result<Snapshot> DecodeSnapshot(std::string_view bytes, const Scene& scene);

// Turns one player's frames, at any rate, into one small packet for each tick. A packet has 84
// bytes, or 99 as the tracking space changes, and 338 more for each hand with joints. Positions are
// rounded to 0.1 mm, rotations to 0.01 degrees, and analogue controls to 1/127 or better. The
// runtime's velocities are left out, and a device over 800 m from its origin counts as lost.
class TickPacker {
 public:
  // For that player, from 0 to kMaxPlayers - 1, whatever their frames say.
  explicit TickPacker(int player);
  TickPacker(TickPacker&& other) noexcept;
  TickPacker& operator=(TickPacker&& other) noexcept;
  ~TickPacker();

  // Queues a frame. One that World::Push would drop is dropped.
  void Push(const Frame& frame);
  // The input at that time, on the frames' clock. It has any press since the last call, however
  // short. The sender has to step with its UnpackTick too, as every other peer does.
  std::string Pack(std::int64_t time_ns);

 private:
  std::unique_ptr<struct TickPackerData> data_;
};

// The frame for World::Step. Its time is 0. Fails for bytes that are no packet. The player is the
// sender's word, so a host that does not trust its peers has to check it.
Result<Frame> UnpackTick(std::string_view bytes);

}  // namespace playspace
