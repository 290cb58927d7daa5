// Reading a world.
#include "bindings/c/call.h"

namespace playspace::capi {

extern "C" {

ps_result ps_world_last_tick(ps_world world, int64_t* tick) {
  return Run(__func__, [&](Call& call) { return call.Out(tick, Get(world)->tick()); });
}

ps_result ps_world_tick_seconds(ps_world world, double* seconds) {
  return Run(__func__, [&](Call& call) { return call.Out(seconds, Get(world)->tick_seconds()); });
}

ps_result ps_world_time(ps_world world, double* seconds) {
  return Run(__func__, [&](Call& call) { return call.Out(seconds, Get(world)->time()); });
}

ps_result ps_world_events(ps_world world, ps_event* events, uint32_t room, uint32_t* count) {
  return Run(__func__,
             [&](Call& call) { return call.OutArray(events, room, count, Get(world)->events()); });
}

ps_result ps_event_name(ps_event_type type, const char** name) {
  return Run(__func__,
             [&](Call& call) { return call.Out(name, Name(In<EventType>(type, "type"))); });
}

ps_result ps_world_menu(ps_world world, int32_t player, ps_menu_item* items, uint32_t room,
                        uint32_t* count) {
  return Run(__func__, [&](Call& call) {
    return call.OutArray(items, room, count, Get(world)->Menu(player));
  });
}

ps_result ps_world_debug_shapes(ps_world world, ps_drawn which, ps_debug_shape* shapes,
                                uint32_t room, uint32_t* count) {
  return Run(__func__, [&](Call& call) {
    return call.OutArray(shapes, room, count, Get(world)->DebugShapes(In<Drawn>(which, "which")));
  });
}

ps_result ps_world_costs(ps_world world, ps_system_cost* costs, uint32_t room, uint32_t* count) {
  return Run(__func__,
             [&](Call& call) { return call.OutArray(costs, room, count, Get(world)->Costs()); });
}

ps_result ps_world_players(ps_world world, ps_int_list* players) {
  return Run(__func__, [&](Call& call) { return call.Out(players, Get(world)->Players()); });
}

ps_answer ps_world_player(ps_world world, int32_t player, ps_player_view* view) {
  return Run(__func__, [&](Call& call) { return call.Out(view, Get(world)->Player(player)); });
}

ps_answer ps_world_player_at(ps_world world, int32_t player, int64_t display_ns,
                             ps_player_view* view) {
  return Run(__func__,
             [&](Call& call) { return call.Out(view, Get(world)->PlayerAt(player, display_ns)); });
}

ps_answer ps_world_actor_pose(ps_world world, const char* name, ps_transform* pose) {
  return Run(__func__,
             [&](Call& call) { return call.Out(pose, Get(world)->ActorPose(Text(name, "name"))); });
}

ps_answer ps_world_actor_pose_at(ps_world world, const char* name, int64_t display_ns,
                                 ps_transform* pose) {
  return Run(__func__, [&](Call& call) {
    return call.Out(pose, Get(world)->ActorPoseAt(Text(name, "name"), display_ns));
  });
}

ps_result ps_world_items(ps_world world, ps_text_list* names) {
  return Run(__func__, [&](Call& call) { return call.Out(names, Get(world)->Items()); });
}

ps_answer ps_world_item_at(ps_world world, const char* name, int64_t display_ns,
                           ps_item_view* view) {
  return Run(__func__, [&](Call& call) {
    return call.Out(view, Get(world)->ItemAt(Text(name, "name"), display_ns));
  });
}

ps_result ps_probe_init(ps_probe* probe) {
  return Run(__func__, [&](Call& call) { return call.Out(probe, Probe{}); });
}

ps_answer ps_world_cast(ps_world world, const ps_probe* probe, ps_probe_hit* hit) {
  return Run(__func__, [&](Call& call) {
    return call.Out(hit, Take(Get(world)->Cast(InSized<Probe>(probe))));
  });
}

ps_result ps_world_hash(ps_world world, uint64_t* hash) {
  return Run(__func__, [&](Call& call) { return call.Out(hash, Get(world)->Hash()); });
}

ps_result ps_world_check_invariants(ps_world world, ps_text_list* broken) {
  return Run(__func__, [&](Call& call) { return call.Out(broken, Get(world)->CheckInvariants()); });
}

}  // extern "C"
}  // namespace playspace::capi
