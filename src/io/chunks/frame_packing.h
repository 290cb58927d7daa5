// Frames, without their times, as bytes that compress well and lose no bit.
//
// A frame is 91 words of 32 bits, the first being the player. There is a byte for each word's
// column: 0 if it has a default frame's value throughout, and else how it is predicted from that
// player's earlier frames in the chunk (1: the last value; 2: the line through the last two).
// Then come the zigzag differences from those predictions, column by column: all their lowest
// bytes first, and all their highest last.
//
// Joints are packed apart, and are no bytes at all if no frame has any. There is a byte for each
// hand of each frame: 0 for no joints, 1 for 26, and 2 for any other number, which is not kept.
// Then each hand with 26 is a row of 209 words, packed as above: twice its player plus its side,
// and each joint's position, orientation and radius.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "playspace/frame.h"

namespace playspace {

// A chunk of a recording ends early when it has this many entries.
inline constexpr int kMaxChunkEntries = 1 << 14;
// What is wrong with a chunk that is undamaged and does not unpack.
inline constexpr std::string_view kUnknownInput =
    "holds input that this release does not know; is it from a newer Playspace?";

std::string PackFrames(std::span<const Frame> frames);
std::string PackJoints(std::span<const Frame> frames);
// False if the bytes are not that many frames. It replaces all but their times.
bool UnpackFrames(std::string_view bytes, std::string_view joints, std::span<Frame> frames);

}  // namespace playspace
