// The scenes of body_scenes.h in the stock Bullet, with its default solver and cached contacts. It
// is told to sleep as soon as the others do.
#include <btBulletDynamicsCommon.h>

#include <algorithm>
#include <deque>

#include "body_scenes.h"

namespace playspace {
namespace {

btVector3 ToBullet(const std::array<double, 3>& v) {
  return {static_cast<btScalar>(v[0]), static_cast<btScalar>(v[1]), static_cast<btScalar>(v[2])};
}

class Bullet {
 public:
  explicit Bullet(const BodyScene& scene) {
    gDeactivationTime = 0.5;
    world_.setGravity({0, -9.81F, 0});
    cube_.setMargin(static_cast<btScalar>(kBoxRounding));
    Add(floor_, 0, btTransform(btQuaternion::getIdentity(), {0, -0.5, 0}));
    for (const BoxPlace& box : scene.boxes) {
      const btVector3 radians = ToBullet(box.degrees) * SIMD_RADS_PER_DEG;
      Add(cube_, 1, btTransform({radians.y(), radians.x(), radians.z()}, ToBullet(box.position)));
    }
  }

  void Step() { world_.stepSimulation(1.0F / kBodyTickRate, 0); }
  bool AllAsleep() const {
    return std::none_of(bodies_.begin(), bodies_.end(),
                        [](const btRigidBody& body) { return body.isActive(); });
  }
  std::array<double, 3> LastBox() const {
    const btVector3& at = bodies_.back().getCenterOfMassPosition();
    return {at.x(), at.y(), at.z()};
  }

 private:
  void Add(btBoxShape& shape, btScalar mass, const btTransform& pose) {
    btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, &shape);
    shape.calculateLocalInertia(mass, info.m_localInertia);
    info.m_startWorldTransform = pose;
    info.m_friction =
        btSqrt(static_cast<btScalar>(kBoxFriction));  // It multiplies the two bodies' frictions.
    info.m_linearSleepingThreshold = 0.03F;
    info.m_angularSleepingThreshold = 0.17F;
    world_.addRigidBody(&bodies_.emplace_back(info));
  }

  btBoxShape floor_{{100, 0.5, 100}};
  btBoxShape cube_{ToBullet({kBoxSide / 2, kBoxSide / 2, kBoxSide / 2})};
  std::deque<btRigidBody> bodies_;
  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broad_phase_;
  btSequentialImpulseConstraintSolver solver_;
  btDiscreteDynamicsWorld world_{&dispatcher_, &broad_phase_, &solver_, &configuration_};
};

}  // namespace
}  // namespace playspace

int main(int argc, char** argv) { return playspace::BodyPeerMain<playspace::Bullet>(argc, argv); }
