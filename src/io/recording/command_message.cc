#include "io/recording/command_message.h"

#include "io/schema/message_fields.h"
#include "simulation/input/input_fields.h"

namespace playspace {

void WriteCommand(const Command& command, schema::Command& message) {
  const FieldDescriptor* field =
      schema::Command::descriptor()->FindFieldByNumber(static_cast<int>(command.index()) + 1);
  std::visit([&](const auto& held) { ToMessage(held, AddMessage(message, *field)); }, command);
}

std::optional<Command> ReadCommand(const schema::Command& message) {
  Command command;
  const int number = message.kind_case();
  if (number == 0 || !Emplace(command, number - 1)) return std::nullopt;
  const FieldDescriptor* field = schema::Command::descriptor()->FindFieldByNumber(number);
  std::visit([&](auto& held) { FromMessage(GetMessage(message, *field, 0), held); }, command);
  return command;
}

}  // namespace playspace
