#pragma once

#include "playspace/command.h"
#include "playspace/result.h"
#include "world/config.h"

namespace playspace {

// Whatever can be said to be wrong with a command without looking at the state.
Status CheckCommand(const Command& command, const Config& config);

// Such as "MoveActor".
std::string_view CommandName(const Command& command);

}  // namespace playspace
