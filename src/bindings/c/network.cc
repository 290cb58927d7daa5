// Bytes for a network, and stepping by ticks. Those of commands are in commands.cc.
#include "bindings/c/call.h"

namespace playspace::capi {

extern "C" {

ps_result ps_frame_encode(const ps_frame* frame, ps_byte_list* bytes) {
  return Run(__func__,
             [&](Call& call) { return call.OutBytes(bytes, EncodeFrame(InSized<Frame>(frame))); });
}

ps_result ps_frame_decode(ps_byte_list bytes, ps_frame* frame) {
  return Run(__func__,
             [&](Call& call) { return call.Out(frame, Take(DecodeFrame(Bytes(bytes)))); });
}

ps_result ps_world_submit_encoded(ps_world world, ps_byte_list bytes) {
  return Run(__func__, [&](Call&) {
    Check(Get(world)->Submit(Take(DecodeCommand(Bytes(bytes)))));
    return PS_OK;
  });
}

ps_result ps_snapshot_encode(ps_snapshot snapshot, ps_byte_list* bytes) {
  return Run(__func__, [&](Call& call) {
    return call.OutBytes(bytes, Take(EncodeSnapshot(*Get(snapshot))));
  });
}

ps_result ps_snapshot_decode(ps_byte_list bytes, ps_scene scene, ps_snapshot* snapshot) {
  return Run(__func__, [&](Call&) {
    return Create(snapshot, [&] {
      return std::make_shared<Snapshot>(Take(DecodeSnapshot(Bytes(bytes), *Get(scene))));
    });
  });
}

ps_result ps_tick_packer_create(int32_t player, ps_tick_packer* packer) {
  return Run(__func__, [&](Call&) {
    return Create(packer, [&] { return std::make_shared<TickPacker>(player); });
  });
}

ps_result ps_tick_packer_push(ps_tick_packer packer, const ps_frame* frame) {
  return Run(__func__, [&](Call&) {
    Get(packer)->Push(InSized<Frame>(frame));
    return PS_OK;
  });
}

ps_result ps_tick_packer_pack(ps_tick_packer packer, int64_t time_ns, ps_byte_list* packet) {
  return Run(__func__,
             [&](Call& call) { return call.OutBytes(packet, Get(packer)->Pack(time_ns)); });
}

ps_result ps_tick_packer_destroy(ps_tick_packer packer) {
  return Run(__func__, [&](Call&) { return Destroy(packer); });
}

ps_result ps_tick_unpack(ps_byte_list packet, ps_frame* frame) {
  return Run(__func__,
             [&](Call& call) { return call.Out(frame, Take(UnpackTick(Bytes(packet)))); });
}

ps_result ps_world_step(ps_world world, ps_packet_list packets) {
  return Run(__func__, [&](Call&) {
    if (packets.items == nullptr && packets.count > 0)
      BadArgument("the packets have a count and no items");
    std::vector<Frame> frames;
    for (const ps_byte_list& packet : std::span(packets.items, packets.count))
      frames.push_back(Take(UnpackTick(Bytes(packet))));
    Check(Get(world)->Step(frames));
    return PS_OK;
  });
}

ps_result ps_world_confirm(ps_world world, int64_t last_tick) {
  return Run(__func__, [&](Call&) {
    Get(world)->Confirm(last_tick);
    return PS_OK;
  });
}

}  // extern "C"
}  // namespace playspace::capi
