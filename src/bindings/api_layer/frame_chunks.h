// The frames of a .psrec file, written and read without protobuf. io/schema/recording.proto has the
// messages.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "io/chunks/chunk_file.h"
#include "playspace/frame.h"
#include "simulation/math/pose.h"

namespace playspace::api_layer {

// What a game had beside the frames. Other writers leave it out.
struct Room {
  std::vector<std::string> controllers;  // Each hand's interaction profile.
  std::optional<Pose> local;             // The LOCAL space, in the frames' space.

  bool operator==(const Room&) const = default;
};

struct FrameInRoom {
  Frame frame;
  std::shared_ptr<const Room> room;
};

std::string HeaderMessage(std::string_view device);
// Each frame is followed by an advance to its time, as a host would make.
std::string ChunkMessage(std::span<const Frame> frames, const Room& room);

// Passes over commands, and over the frames of all but the first player.
class FrameReader {
 public:
  static Result<FrameReader> Open(const Path& file);

  // Empty at the end.
  Result<std::optional<FrameInRoom>> Next();
  const std::vector<std::string>& losses() const { return chunks_.losses(); }

 private:
  explicit FrameReader(ChunkReader chunks) : chunks_(std::move(chunks)) {}
  bool Unpack(std::string_view message);

  ChunkReader chunks_;
  std::vector<Frame> frames_;
  std::shared_ptr<const Room> room_;
  std::size_t next_ = 0;
  std::optional<int> player_;
};

}  // namespace playspace::api_layer
