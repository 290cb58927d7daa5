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

}  // namespace

extern "C" {

ps_result ps_command_init(void* command, uint32_t size, ps_command_type type) {
  return Run(__func__, [&](Call&) {
    if (command == nullptr) BadArgument("command is null");
    const auto fill = [&]<class Held>(const Held&) {
      auto whole = Defaults<MirrorOf<Held>, Held>();
      CheckSize(size, sizeof whole);
      whole.size = size;
      whole.type = type;
      std::memcpy(command, &whole, size);
    };
    std::visit(fill, BlankCommand(type));
    return PS_OK;
  });
}

ps_result ps_world_submit(ps_world world, const void* command) {
  return Run(__func__, [&](Call&) {
    const std::shared_ptr<World> target = Get(world);
    if (command == nullptr) BadArgument("command is null");
    CommandStart start{};
    std::memcpy(&start, command, sizeof start);
    Command read = BlankCommand(start.type);
    const auto fill = [&]<class Held>(Held& held) {
      held = InSized<Held>(static_cast<const MirrorOf<Held>*>(command));
    };
    std::visit(fill, read);
    Check(target->Submit(read));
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
