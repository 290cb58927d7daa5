#include "bindings/api_layer/frame_chunks.h"

#include <cstring>
#include <utility>

#include "bindings/api_layer/wire.h"
#include "io/chunks/frame_packing.h"
#include "simulation/base/revision.h"
#include "simulation/base/try.h"
#include "simulation/input/sample.h"

namespace playspace::api_layer {
namespace {

enum HeaderField : unsigned { kDevice = 1, kSource = 2, kRevision = 4 };
enum ChunkField : unsigned {
  kOrder = 1,
  kTimeSteps = 2,
  kFrames = 3,
  kJoints = 7,
  kControllers = 8,
  kLocalSpace = 9,
};
enum Entry : char { kFrameEntry = 0, kCommandEntry = 1, kAdvanceEntry = 2 };

struct PackedPose {
  std::array<float, 3> position;
  std::array<float, 4> orientation;
};

}  // namespace

std::string HeaderMessage(std::string_view device) {
  std::string message;
  PutField(kDevice, device, message);
  PutField(kSource, "API layer", message);
  PutField(kRevision, kBehaviourRevision, message);
  return message;
}

std::string ChunkMessage(std::span<const Frame> frames, const Room& room) {
  std::string order;
  std::string steps;
  std::uint64_t last = 0;
  for (const Frame& frame : frames) {
    const auto time = static_cast<std::uint64_t>(frame.time_ns);
    order += {kFrameEntry, kAdvanceEntry};
    PutVarint(ToZigzag(time - std::exchange(last, time)), steps);
    PutVarint(0, steps);
  }
  std::string message;
  PutField(kOrder, order, message);
  PutField(kTimeSteps, steps, message);
  PutField(kFrames, PackFrames(frames), message);
  if (const std::string joints = PackJoints(frames); !joints.empty())
    PutField(kJoints, joints, message);
  for (const std::string& profile : room.controllers) PutField(kControllers, profile, message);
  if (room.local) {
    const DevicePose pose = ToDevicePose(*room.local);
    const PackedPose packed{pose.position, pose.orientation};
    PutField(kLocalSpace, {reinterpret_cast<const char*>(&packed), sizeof packed}, message);
  }
  return message;
}

Result<FrameReader> FrameReader::Open(const Path& file) {
  PS_ASSIGN(const bool psrec, HasFormat(file, kRecordingFormat));
  if (!psrec) return FileError(file, "is not a .psrec file; make one of it with playspace import");
  PS_ASSIGN(ChunkReader chunks, ChunkReader::Open(file, kRecordingFormat));
  return FrameReader(std::move(chunks));
}

Result<std::optional<FrameInRoom>> FrameReader::Next() {
  for (;;) {
    while (next_ < frames_.size()) {
      Frame& frame = frames_[next_++];
      if (!player_) player_ = frame.player;
      if (frame.player == player_) return std::optional(FrameInRoom{std::move(frame), room_});
    }
    PS_ASSIGN(const bool more, chunks_.Next());
    if (!more) return std::optional<FrameInRoom>();
    if (chunks_.index() == 0) continue;
    PS_ASSIGN(const std::string message, chunks_.Unpack());
    if (!Unpack(message)) return chunks_.ErrorHere(kUnknownInput);
  }
}

bool FrameReader::Unpack(std::string_view message) {
  frames_.clear();
  next_ = 0;
  std::array<std::string_view, kLocalSpace + 1> fields;
  Room room;
  for (std::uint64_t number = 0; !message.empty();) {
    std::string_view value;
    if (!TakeField(message, number, value)) return false;
    if (number < fields.size()) fields[number] = value;
    if (number == kControllers && room.controllers.size() < 2) room.controllers.emplace_back(value);
  }
  room.controllers.resize(room.controllers.empty() ? 0 : 2);
  if (PackedPose packed{}; fields[kLocalSpace].size() == sizeof packed) {
    std::memcpy(&packed, fields[kLocalSpace].data(), sizeof packed);
    room.local = UsablePose(packed.position, packed.orientation);
  }
  if (!room_ || room != *room_) room_ = std::make_shared<const Room>(std::move(room));

  if (fields[kOrder].size() > kMaxChunkEntries) return false;
  std::uint64_t time = 0;
  for (const char entry : fields[kOrder]) {
    std::uint64_t step = 0;
    if (entry != kCommandEntry && !TakeVarint(fields[kTimeSteps], step)) return false;
    time += FromZigzag(step);
    if (entry == kFrameEntry) frames_.push_back({.time_ns = static_cast<std::int64_t>(time)});
  }
  return UnpackFrames(fields[kFrames], fields[kJoints], frames_);
}

}  // namespace playspace::api_layer
