#include "simulation/dynamics/solver.h"

#include <deque>

#include "simulation/collision/bullet.h"

namespace playspace {
namespace {

// There is no warm start, so a pile needs many iterations. The solver stops early once it
// converges.
constexpr int kSolverIterations = 50;
constexpr double kSettled = 1e-5;
// The fraction of an overlap that is corrected in one tick: Bullet's error reduction parameter.
constexpr double kErrorReduction = 0.3;
// An overlap this small is left alone, so that a resting body does not jitter.
constexpr double kRestingOverlap = 1e-4;
constexpr double kSlowestBounce = 0.5;

// New bodies are copies of this one, because Bullet's constructor counts its bodies in a global.
const btRigidBody& BlankBody() {
  static const btRigidBody blank(0, nullptr, nullptr);
  return blank;
}

}  // namespace

struct Solver::Bullet {
  btSequentialImpulseConstraintSolver solver;
  btContactSolverInfo settings;
  // Pools, and the part of each that is in use.
  std::deque<btRigidBody> body_pool;
  std::deque<btPersistentManifold> manifold_pool;
  std::vector<btCollisionObject*> bodies;
  std::vector<btPersistentManifold*> manifolds;
};

Solver::Solver() : bullet_(std::make_unique<Bullet>()) {
  btContactSolverInfo& settings = bullet_->settings;
  settings.m_numIterations = kSolverIterations;
  settings.m_leastSquaresResidualThreshold = kSettled * kSettled;
  settings.m_solverMode = SOLVER_USE_2_FRICTION_DIRECTIONS;
  settings.m_splitImpulse = 0;
  settings.m_erp2 = kErrorReduction;
}

Solver::~Solver() = default;

void Solver::Begin(double dt) {
  bullet_->settings.m_timeStep = dt;
  bullet_->bodies.clear();
  bullet_->manifolds.clear();
}

int Solver::Add(const RigidBody& body) {
  const std::size_t number = bullet_->bodies.size();
  if (number == bullet_->body_pool.size()) bullet_->body_pool.push_back(BlankBody());
  btRigidBody& rigid = bullet_->body_pool[number];
  const Quat& q = body.centre.rotation;
  rigid.setFlags(0);
  rigid.setMassProps(body.mass, ToBullet(body.inertia));
  rigid.setCollisionFlags(body.mass > 0 ? 0 : btCollisionObject::CF_KINEMATIC_OBJECT);
  rigid.setWorldTransform(
      btTransform(btQuaternion(q.x(), q.y(), q.z(), q.w()), ToBullet(body.centre.position)));
  rigid.updateInertiaTensor();
  rigid.setLinearVelocity(ToBullet(body.linear));
  rigid.setAngularVelocity(ToBullet(body.angular));
  bullet_->bodies.push_back(&rigid);
  return static_cast<int>(number);
}

void Solver::Add(int first, int second, const Manifold& manifold, const Surface& surface) {
  const std::size_t number = bullet_->manifolds.size();
  if (number == bullet_->manifold_pool.size()) bullet_->manifold_pool.emplace_back();
  btPersistentManifold& contacts = bullet_->manifold_pool[number];
  const btRigidBody& a = bullet_->body_pool[first];
  const btRigidBody& b = bullet_->body_pool[second];
  const double dt = bullet_->settings.m_timeStep;
  contacts.setBodies(&a, &b);
  contacts.setContactProcessingThreshold(BT_LARGE_FLOAT);
  contacts.setNumContacts(manifold.count);
  for (int i = 0; i < manifold.count; ++i) {
    const auto& [position, gap] = manifold.points[i];
    const btVector3 at = ToBullet(position);
    const btVector3 normal = ToBullet(manifold.normal);
    const double closing =
        btDot(normal, b.getVelocityInLocalPoint(at - b.getCenterOfMassPosition()) -
                          a.getVelocityInLocalPoint(at - a.getCenterOfMassPosition()));
    // A contact that would close during this tick bounces at the start of the tick.
    const bool bounces = surface.restitution > 0 && closing > kSlowestBounce && closing * dt > gap;
    const double overlap =
        std::clamp(-gap - kRestingOverlap, 0.0, surface.fastest_parting * dt / kErrorReduction);
    btManifoldPoint& point = contacts.getContactPoint(i);
    point = btManifoldPoint(at, at, normal, gap > 0 && !bounces ? gap : -overlap);
    point.m_positionWorldOnA = at;
    point.m_positionWorldOnB = at - normal * gap;
    point.m_combinedFriction = surface.friction;
    point.m_combinedRestitution = bounces ? surface.restitution : 0;
  }
  bullet_->manifolds.push_back(&contacts);
}

void Solver::Solve() {
  Bullet& bullet = *bullet_;
  if (bullet.manifolds.empty()) return;
  bullet.solver.solveGroup(bullet.bodies.data(), static_cast<int>(bullet.bodies.size()),
                           bullet.manifolds.data(), static_cast<int>(bullet.manifolds.size()),
                           nullptr, 0, bullet.settings, nullptr, nullptr);
}

Vec3 Solver::linear(int body) const {
  return FromBullet(bullet_->body_pool[body].getLinearVelocity());
}
Vec3 Solver::angular(int body) const {
  return FromBullet(bullet_->body_pool[body].getAngularVelocity());
}

}  // namespace playspace
