// Uses its own Bullet, protobuf and Abseil before and after it replays Playspace's cases.
#include <absl/strings/str_cat.h>
#include <btBulletDynamicsCommon.h>
#include <google/protobuf/descriptor.h>

#include <cmath>

#include "../game/replay_cases.h"

namespace {

static_assert(sizeof(btScalar) == sizeof(float));

bool ABallComesToRestOnTheFloor() {
  btSphereShape sphere(0.5F);
  btStaticPlaneShape plane({0, 1, 0}, 0);
  btRigidBody ball(1, nullptr, &sphere, {0.1F, 0.1F, 0.1F});
  btRigidBody floor(0, nullptr, &plane);
  ball.translate({0, 2, 0});

  btDefaultCollisionConfiguration configuration;
  btCollisionDispatcher dispatcher(&configuration);
  btDbvtBroadphase broadphase;
  btSequentialImpulseConstraintSolver solver;
  btDiscreteDynamicsWorld world(&dispatcher, &broadphase, &solver, &configuration);
  world.addRigidBody(&ball);
  world.addRigidBody(&floor);
  for (int step = 0; step < 120; ++step) world.stepSimulation(1.0F / 60);
  return std::abs(ball.getCenterOfMassPosition().y() - 0.5F) < 0.01F;
}

bool ProtobufKnows(const char* folder, const char* name) {
  const auto* pool = google::protobuf::DescriptorPool::generated_pool();
  return pool->FindFileByName(absl::StrCat(folder, "/", name, ".proto")) != nullptr;
}

bool OwnLibrariesWork() {
  if (ABallComesToRestOnTheFloor() && ProtobufKnows("google/protobuf", "descriptor") &&
      !ProtobufKnows("playspace/schema", "scene")) {
    return true;
  }
  std::cerr << "the engine's libraries are mixed up with Playspace's\n";
  return false;
}

}  // namespace

int main(int count, char** arguments) {
  return count == 2 && OwnLibrariesWork() && ReplayCases(arguments[1]) && OwnLibrariesWork() ? 0
                                                                                             : 1;
}
