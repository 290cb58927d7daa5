// A command's type is one more than its index in playspace::Command, so each alternative of that
// needs a mirror before this compiles.
#include <fmt/format.h>

#include "bindings/c/call.h"

namespace playspace::capi {
namespace {

struct CommandStart {
  std::uint32_t size;
  ps_command_type type;
};

template <class Held>
using MirrorOf = typename Mirrored<Held>::Type;

Command BlankCommand(ps_command_type type) {
  Command command;
  if (type < 1 || !Emplace(command, type - 1))
    BadArgument(fmt::format("{} is not a command type of this release", type));
  return command;
}

CommandStart StartOf(const void* command) {
  if (command == nullptr) BadArgument("command is null");
  CommandStart start{};
  std::memcpy(&start, command, sizeof start);
  return start;
}

Command CommandIn(const void* command) {
  Command read = BlankCommand(StartOf(command).type);
  const auto fill = [&]<class Held>(Held& held) {
    held = InSized<Held>(static_cast<const MirrorOf<Held>*>(command));
  };
  std::visit(fill, read);
  return read;
}

// Fills in a host's struct, which may be from an older header.
void CommandOut(const Command& command, std::uint32_t size, void* out, Call& call) {
  const auto fill = [&]<class Held>(const Held& held) {
    MirrorOf<Held> whole{};
    CheckSize(size, sizeof whole);
    whole.size = sizeof whole;
    call.Out(&whole, held);
    whole.size = size;
    whole.type = static_cast<ps_command_type>(command.index() + 1);
    std::memcpy(out, &whole, size);
  };
  std::visit(fill, command);
}

}  // namespace

extern "C" {

ps_result ps_command_init(void* command, uint32_t size, ps_command_type type) {
  return Run(__func__, [&](Call& call) {
    if (command == nullptr) BadArgument("command is null");
    CommandOut(BlankCommand(type), size, command, call);
    return PS_OK;
  });
}

ps_result ps_world_submit(ps_world world, const void* command) {
  return Run(__func__, [&](Call&) {
    const std::shared_ptr<World> target = Get(world);
    Check(target->Submit(CommandIn(command)));
    return PS_OK;
  });
}

ps_result ps_command_encode(const void* command, ps_byte_list* bytes) {
  return Run(__func__,
             [&](Call& call) { return call.OutBytes(bytes, EncodeCommand(CommandIn(command))); });
}

ps_answer ps_command_decode(ps_byte_list bytes, void* command) {
  return Run(__func__, [&](Call& call) {
    const auto [size, type] = StartOf(command);
    const Command decoded = Take(DecodeCommand(Bytes(bytes)));
    if (decoded.index() != BlankCommand(type).index()) return PS_NOTHING;
    CommandOut(decoded, size, command, call);
    return PS_OK;
  });
}

ps_result ps_prepared_shape_create(ps_shape shape, ps_prepared_shape* prepared) {
  return Run(__func__, [&](Call&) {
    return Create(prepared, [&] {
      return std::make_shared<PreparedShape>(Take(PreparedShape::Prepare(In<Shape>(shape))));
    });
  });
}

ps_result ps_prepared_shape_destroy(ps_prepared_shape prepared) {
  return Run(__func__, [&](Call&) { return Destroy(prepared); });
}

ps_result ps_world_submit_prepared(ps_world world, const ps_add_actor* command,
                                   ps_prepared_shape prepared) {
  return Run(__func__, [&](Call&) {
    Check(Get(world)->SubmitPrepared(InSized<AddActor>(command), *Get(prepared)));
    return PS_OK;
  });
}

}  // extern "C"
}  // namespace playspace::capi
