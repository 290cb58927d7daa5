#pragma once

#include <optional>

#include "playspace/command.h"
#include "playspace/io/schema/commands.pb.h"

namespace playspace {

void WriteCommand(const Command& command, schema::Command& message);
// Empty for a command that this release does not know.
std::optional<Command> ReadCommand(const schema::Command& message);

}  // namespace playspace
