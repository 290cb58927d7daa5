// The baseline: the system's single-precision btKinematicCharacterController on a course.
#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <btBulletCollisionCommon.h>

#include "course.h"

namespace playspace {
namespace {

btVector3 ToBullet(const Vector3& v) {
  return {static_cast<btScalar>(v.x), static_cast<btScalar>(v.y), static_cast<btScalar>(v.z)};
}

btTriangleMesh* Filled(btTriangleMesh& mesh, const Shape& level) {
  for (std::size_t i = 0; i < level.indices.size(); i += 3) {
    mesh.addTriangle(ToBullet(level.vertices[level.indices[i]]),
                     ToBullet(level.vertices[level.indices[i + 1]]),
                     ToBullet(level.vertices[level.indices[i + 2]]));
  }
  return &mesh;
}

// Only the controller runs: there is no dynamics world to step.
class BulletWalker {
 public:
  explicit BulletWalker(const Course& course)
      : course_(course),
        level_shape_(Filled(mesh_, course.level), true),
        capsule_(static_cast<btScalar>(course.radius),
                 static_cast<btScalar>(course.height - 2 * course.radius)),
        controller_(&ghost_, &capsule_, static_cast<btScalar>(course.step_height),
                    btVector3(0, 1, 0)) {
    broadphase_.getOverlappingPairCache()->setInternalGhostPairCallback(&ghost_pairs_);
    level_.setCollisionShape(&level_shape_);
    world_.addCollisionObject(&level_, btBroadphaseProxy::StaticFilter,
                              btBroadphaseProxy::AllFilter);
    ghost_.setCollisionShape(&capsule_);
    ghost_.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
    world_.addCollisionObject(&ghost_, btBroadphaseProxy::CharacterFilter,
                              btBroadphaseProxy::StaticFilter);
    controller_.setGravity(btVector3(0, -9.81F, 0));
  }

  BulletWalker(const BulletWalker&) = delete;
  BulletWalker& operator=(const BulletWalker&) = delete;
  ~BulletWalker() { world_.removeCollisionObject(&ghost_); }

  void Start(const Vector3& feet, int /*segment*/) {
    controller_.reset(&world_);
    controller_.warp(ToBullet({feet.x, feet.y + course_.height / 2 + 0.05, feet.z}));
    world_.removeCollisionObject(&ghost_);
    world_.addCollisionObject(&ghost_, btBroadphaseProxy::CharacterFilter,
                              btBroadphaseProxy::StaticFilter);
  }

  void Prepare(const Vector3& stick) {
    controller_.setWalkDirection(ToBullet(stick) *
                                 static_cast<btScalar>(course_.speed / kBenchTickRate));
  }

  void Tick() { controller_.updateAction(&world_, btScalar{1} / kBenchTickRate); }

  Vector3 Feet() const {
    const btVector3& centre = ghost_.getWorldTransform().getOrigin();
    return {centre.x(), centre.y() - course_.height / 2, centre.z()};
  }

 private:
  const Course& course_;
  btTriangleMesh mesh_;
  btBvhTriangleMeshShape level_shape_;
  btCapsuleShape capsule_;
  btCollisionObject level_;
  btPairCachingGhostObject ghost_;
  btGhostPairCallback ghost_pairs_;
  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broadphase_;
  btCollisionWorld world_{&dispatcher_, &broadphase_, &configuration_};
  btKinematicCharacterController controller_;
};

}  // namespace
}  // namespace playspace

int main(int count, char** arguments) {
  return playspace::CoursePeerMain<playspace::BulletWalker>(count, arguments);
}
