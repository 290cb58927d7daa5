// The scenes of body_scenes.h in Jolt, on one thread with its default solver.

// clang-format off
#include <Jolt/Jolt.h>
// clang-format on
#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <optional>

#include "body_scenes.h"

namespace playspace {
namespace {

constexpr JPH::ObjectLayer kFloor = 0;
constexpr JPH::ObjectLayer kBoxes = 1;

JPH::Vec3 ToJolt(const std::array<double, 3>& v) {
  return {static_cast<float>(v[0]), static_cast<float>(v[1]), static_cast<float>(v[2])};
}

class Jolt {
 public:
  explicit Jolt(const BodyScene& scene) {
    layers_.MapObjectToBroadPhaseLayer(kFloor, JPH::BroadPhaseLayer(kFloor));
    layers_.MapObjectToBroadPhaseLayer(kBoxes, JPH::BroadPhaseLayer(kBoxes));
    pairs_.EnableCollision(kBoxes, kFloor);
    pairs_.EnableCollision(kBoxes, kBoxes);
    const auto count = static_cast<JPH::uint>(scene.boxes.size());
    system_.Init(count + 1, 0, 16 * count, 8 * count, layers_,
                 filter_.emplace(layers_, 2, pairs_, 2), pairs_);
    JPH::BodyCreationSettings floor(new JPH::BoxShape({100, 0.5, 100}), {0, -0.5, 0},
                                    JPH::Quat::sIdentity(), JPH::EMotionType::Static, kFloor);
    floor.mFriction = kBoxFriction;
    system_.GetBodyInterface().CreateAndAddBody(floor, JPH::EActivation::DontActivate);
    const JPH::Ref<JPH::BoxShape> cube =
        new JPH::BoxShape(JPH::Vec3::sReplicate(kBoxSide / 2), kBoxRounding);
    cube->SetDensity(1 / (kBoxSide * kBoxSide * kBoxSide));
    for (const BoxPlace& box : scene.boxes) {
      const JPH::Vec3 radians = ToJolt(box.degrees) * JPH::DegreesToRadians(1);
      const JPH::Quat rotation = JPH::Quat::sRotation(JPH::Vec3::sAxisY(), radians.GetY()) *
                                 JPH::Quat::sRotation(JPH::Vec3::sAxisX(), radians.GetX()) *
                                 JPH::Quat::sRotation(JPH::Vec3::sAxisZ(), radians.GetZ());
      JPH::BodyCreationSettings body(cube, ToJolt(box.position), rotation,
                                     JPH::EMotionType::Dynamic, kBoxes);
      body.mFriction = kBoxFriction;
      last_ = system_.GetBodyInterface().CreateAndAddBody(body, JPH::EActivation::Activate);
    }
    system_.OptimizeBroadPhase();
  }

  void Step() { system_.Update(1.0F / kBodyTickRate, 1, &memory_, &jobs_); }
  bool AllAsleep() const { return system_.GetNumActiveBodies(JPH::EBodyType::RigidBody) == 0; }
  std::array<double, 3> LastBox() const {
    const JPH::RVec3 at = system_.GetBodyInterface().GetPosition(last_);
    return {at.GetX(), at.GetY(), at.GetZ()};
  }

 private:
  JPH::BroadPhaseLayerInterfaceTable layers_{2, 2};
  JPH::ObjectLayerPairFilterTable pairs_{2};
  std::optional<JPH::ObjectVsBroadPhaseLayerFilterTable> filter_;
  JPH::TempAllocatorImpl memory_{64U << 20U};
  JPH::JobSystemSingleThreaded jobs_{JPH::cMaxPhysicsJobs};
  JPH::PhysicsSystem system_;
  JPH::BodyID last_;
};

}  // namespace
}  // namespace playspace

int main(int argc, char** argv) {
  JPH::RegisterDefaultAllocator();
  JPH::Factory factory;
  JPH::Factory::sInstance = &factory;
  JPH::RegisterTypes();
  const int status = playspace::BodyPeerMain<playspace::Jolt>(argc, argv);
  JPH::Factory::sInstance = nullptr;
  return status;
}
