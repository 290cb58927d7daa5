// Frames, without their times, as bytes that compress well and lose no bit.
//
// A frame is 91 words of 32 bits, the first being the player. There is a byte for each word's
// column: 0 if it has a default frame's value throughout, and else how it is predicted from that
// player's earlier frames in the chunk (1: the last value; 2: the line through the last two).
// Then come the zigzag differences from those predictions, column by column: all their lowest
// bytes first, and all their highest last.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "playspace/frame.h"

namespace playspace {

std::string PackFrames(std::span<const Frame> frames);
// False if the bytes are not that many frames.
bool UnpackFrames(std::string_view bytes, std::span<Frame> frames);

}  // namespace playspace
