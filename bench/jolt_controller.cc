// The peer: Jolt's CharacterVirtual on a course, with its default settings and ExtendedUpdate.

// clang-format off
#include "jolt.h"
// clang-format on
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>

#include "course.h"

namespace playspace {
namespace {

JPH::Vec3 ToJolt(const Vector3& v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

JPH::RefConst<JPH::Shape> MeshOf(const Shape& level) {
  JPH::TriangleList triangles;
  for (std::size_t i = 0; i < level.indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) { return ToJolt(level.vertices[level.indices[i + k]]); };
    triangles.emplace_back(corner(0), corner(1), corner(2));
  }
  return JPH::MeshShapeSettings(triangles).Create().Get();
}

// Only the character runs: the physics system is never stepped.
class JoltWalker : JoltWorld {
 public:
  explicit JoltWalker(const Course& course) : JoltWorld(1), speed_(course.speed) {
    system_.GetBodyInterface().CreateAndAddBody(
        {MeshOf(course.level), JPH::RVec3::sZero(), JPH::Quat::sIdentity(),
         JPH::EMotionType::Static, kStill},
        JPH::EActivation::DontActivate);
    system_.OptimizeBroadPhase();
    const auto radius = static_cast<float>(course.radius);
    const auto half_height = static_cast<float>(course.height / 2);
    settings_.mShape = new JPH::CapsuleShape(half_height - radius, radius);
    settings_.mShapeOffset = {0, half_height, 0};
    settings_.mSupportingVolume = {JPH::Vec3::sAxisY(), -radius};
    settings_.mMaxSlopeAngle = JPH::DegreesToRadians(static_cast<float>(course.max_slope));
    update_.mWalkStairsStepUp = ToJolt({0, course.step_height, 0});
    update_.mStickToFloorStepDown = -update_.mWalkStairsStepUp;
  }

  void Start(const Vector3& feet, int /*segment*/) {
    character_.emplace(&settings_, ToJolt(feet), JPH::Quat::sIdentity(), &system_);
    Prepare({});
    Tick();
  }

  void Prepare(const Vector3& stick) { wish_ = ToJolt(stick) * static_cast<float>(speed_); }

  void Tick() {
    constexpr float kDt = 1.0F / kBenchTickRate;
    const JPH::Vec3 gravity = system_.GetGravity();
    const bool stands = character_->GetGroundState() == JPH::CharacterBase::EGroundState::OnGround;
    const float fall = stands ? 0 : character_->GetLinearVelocity().GetY();
    character_->SetLinearVelocity(wish_ + JPH::Vec3(0, fall, 0) + gravity * kDt);
    character_->ExtendedUpdate(kDt, gravity, update_,
                               system_.GetDefaultBroadPhaseLayerFilter(kMoving),
                               system_.GetDefaultLayerFilter(kMoving), {}, {}, memory_);
  }

  Vector3 Feet() const {
    const JPH::RVec3 feet = character_ ? character_->GetPosition() : JPH::RVec3::sZero();
    return {feet.GetX(), feet.GetY(), feet.GetZ()};
  }

 private:
  double speed_;
  JPH::CharacterVirtualSettings settings_;
  JPH::CharacterVirtual::ExtendedUpdateSettings update_;
  std::optional<JPH::CharacterVirtual> character_;
  JPH::Vec3 wish_ = JPH::Vec3::sZero();
};

}  // namespace
}  // namespace playspace

int main(int count, char** arguments) {
  return playspace::WithJolt(playspace::CoursePeerMain<playspace::JoltWalker>, count, arguments);
}
