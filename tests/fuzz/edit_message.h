// Changes a protobuf message so that it is still one. A flipped byte seldom leaves that much.
#pragma once

#include <google/protobuf/message.h>

#include "dice.h"

namespace playspace::fuzz {

// Sets, clears, adds or removes one value, at any depth.
void EditMessage(google::protobuf::Message& message, Dice& dice);

}  // namespace playspace::fuzz
