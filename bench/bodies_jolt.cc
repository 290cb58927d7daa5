// The scenes of body_scenes.h in Jolt, on one thread with its default solver.

// clang-format off
#include "jolt.h"
// clang-format on
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>

#include "body_scenes.h"

namespace playspace {
namespace {

JPH::Vec3 ToJolt(const std::array<double, 3>& v) {
  return {static_cast<float>(v[0]), static_cast<float>(v[1]), static_cast<float>(v[2])};
}

class Jolt : JoltWorld {
 public:
  explicit Jolt(const BodyScene& scene) : JoltWorld(static_cast<JPH::uint>(scene.boxes.size())) {
    JPH::BodyCreationSettings floor(new JPH::BoxShape({100, 0.5, 100}), {0, -0.5, 0},
                                    JPH::Quat::sIdentity(), JPH::EMotionType::Static, kStill);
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
                                     JPH::EMotionType::Dynamic, kMoving);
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
  JPH::JobSystemSingleThreaded jobs_{JPH::cMaxPhysicsJobs};
  JPH::BodyID last_;
};

}  // namespace
}  // namespace playspace

int main(int argc, char** argv) {
  return playspace::WithJolt(playspace::BodyPeerMain<playspace::Jolt>, argc, argv);
}
