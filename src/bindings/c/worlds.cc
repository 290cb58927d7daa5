// Making a world, driving it, and its snapshots.
#include "bindings/c/call.h"

namespace playspace::capi {

extern "C" {

ps_result ps_world_create(ps_scene scene, ps_recorder recorder, ps_world* world) {
  return Run(__func__, [&](Call&) {
    return Create(world, [&] {
      return std::make_shared<World>(*Get(scene), recorder.id != 0 ? Get(recorder) : nullptr);
    });
  });
}

ps_result ps_world_push(ps_world world, const ps_frame* frame) {
  return Run(__func__, [&](Call&) {
    Get(world)->Push(InSized<Frame>(frame));
    return PS_OK;
  });
}

ps_result ps_world_advance_to(ps_world world, int64_t time_ns, int32_t* ticks) {
  return Run(__func__, [&](Call& call) {
    const int ran = Get(world)->AdvanceTo(time_ns);
    return ticks != nullptr ? call.Out(ticks, ran) : PS_OK;
  });
}

ps_answer ps_world_tick(ps_world world, int64_t time_ns) {
  return Run(__func__, [&](Call&) { return Get(world)->Tick(time_ns) ? PS_OK : PS_NOTHING; });
}

ps_result ps_world_measure_costs(ps_world world, ps_clock clock, void* user) {
  return Run(__func__, [&](Call&) {
    Get(world)->MeasureCosts(clock != nullptr ? Clock([clock, user] { return clock(user); })
                                              : Clock());
    return PS_OK;
  });
}

ps_result ps_world_destroy(ps_world world) {
  return Run(__func__, [&](Call&) { return Destroy(world); });
}

ps_result ps_world_take_snapshot(ps_world world, ps_snapshot* snapshot) {
  return Run(__func__, [&](Call&) {
    return Create(snapshot, [&] { return std::make_shared<Snapshot>(Get(world)->TakeSnapshot()); });
  });
}

ps_result ps_world_restore(ps_world world, ps_snapshot snapshot) {
  return Run(__func__, [&](Call&) {
    Check(Get(world)->Restore(*Get(snapshot)));
    return PS_OK;
  });
}

ps_result ps_snapshot_diff(ps_snapshot snapshot, ps_snapshot other, ps_field_difference* fields,
                           uint32_t room, uint32_t* count) {
  return Run(__func__, [&](Call& call) {
    return call.OutArray(fields, room, count, Diff(*Get(snapshot), *Get(other)));
  });
}

ps_result ps_snapshot_destroy(ps_snapshot snapshot) {
  return Run(__func__, [&](Call&) { return Destroy(snapshot); });
}

}  // extern "C"
}  // namespace playspace::capi
