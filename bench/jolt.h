// What the programs that run Jolt share. It runs on one thread, with a still and a moving layer.
#pragma once

// clang-format off
#include <Jolt/Jolt.h>
// clang-format on
#include <Jolt/Core/Factory.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <optional>

namespace playspace {

inline constexpr JPH::ObjectLayer kStill = 0;
inline constexpr JPH::ObjectLayer kMoving = 1;

class JoltWorld {
 protected:
  explicit JoltWorld(JPH::uint bodies) {
    layers_.MapObjectToBroadPhaseLayer(kStill, JPH::BroadPhaseLayer(kStill));
    layers_.MapObjectToBroadPhaseLayer(kMoving, JPH::BroadPhaseLayer(kMoving));
    pairs_.EnableCollision(kMoving, kStill);
    pairs_.EnableCollision(kMoving, kMoving);
    system_.Init(bodies + 1, 0, 16 * bodies, 8 * bodies, layers_,
                 filter_.emplace(layers_, 2, pairs_, 2), pairs_);
  }

  JPH::BroadPhaseLayerInterfaceTable layers_{2, 2};
  JPH::ObjectLayerPairFilterTable pairs_{2};
  std::optional<JPH::ObjectVsBroadPhaseLayerFilterTable> filter_;
  JPH::TempAllocatorImpl memory_{64U << 20U};
  JPH::PhysicsSystem system_;
};

// Calls a program's `main` with Jolt set up.
inline int WithJolt(int (*main)(int, char**), int count, char** arguments) {
  JPH::RegisterDefaultAllocator();
  JPH::Factory factory;
  JPH::Factory::sInstance = &factory;
  JPH::RegisterTypes();
  const int status = main(count, arguments);
  JPH::Factory::sInstance = nullptr;
  return status;
}

}  // namespace playspace
