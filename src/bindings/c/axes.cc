#include "playspace/axes.h"

#include "bindings/c/call.h"

namespace playspace::capi {
namespace {

Engine EngineFrom(ps_engine engine) {
  if (engine < PS_ENGINE_UNITY || engine > PS_ENGINE_GODOT)
    BadArgument("engine is none of its choices");
  return static_cast<Engine>(engine);
}

Quantity QuantityFrom(ps_quantity quantity) {
  if (quantity < PS_QUANTITY_LENGTH || quantity > PS_QUANTITY_SIZE)
    BadArgument("quantity is none of its choices");
  return static_cast<Quantity>(quantity);
}

}  // namespace

extern "C" {

ps_result ps_vec3_from_engine(ps_engine engine, ps_quantity quantity, ps_vec3 theirs,
                              ps_vec3* ours) {
  return Run(__func__, [&](Call& call) {
    return call.Out(ours,
                    FromEngine(EngineFrom(engine), QuantityFrom(quantity), In<Vector3>(theirs)));
  });
}

ps_result ps_vec3_to_engine(ps_engine engine, ps_quantity quantity, ps_vec3 ours, ps_vec3* theirs) {
  return Run(__func__, [&](Call& call) {
    return call.Out(theirs,
                    ToEngine(EngineFrom(engine), QuantityFrom(quantity), In<Vector3>(ours)));
  });
}

ps_result ps_transform_from_engine(ps_engine engine, ps_transform theirs, ps_transform* ours) {
  return Run(__func__, [&](Call& call) {
    return call.Out(ours, FromEngine(EngineFrom(engine), In<Transform>(theirs)));
  });
}

ps_result ps_transform_to_engine(ps_engine engine, ps_transform ours, ps_transform* theirs) {
  return Run(__func__, [&](Call& call) {
    return call.Out(theirs, ToEngine(EngineFrom(engine), In<Transform>(ours)));
  });
}

}  // extern "C"
}  // namespace playspace::capi
