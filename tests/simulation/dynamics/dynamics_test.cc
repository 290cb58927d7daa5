// The dynamics by itself, with bodies that are not items and a pusher that is not a pawn.
#include "simulation/dynamics/dynamics.h"

#include "support/play.h"

namespace playspace::test {
namespace {

constexpr double kCubeSide = 0.2;

// Cubes of 1 kg over a floor at y = 0.
class Cubes final : public BodySet {
 public:
  explicit Cubes(const std::vector<Vec3>& places) : cubes_(places.size()) {
    scenery_.Put({0}, {.mesh = std::make_shared<const Mesh>(Shape{.size = {20, 1, 20}}),
                       .pose = {{0, -0.5, 0}}});
    dynamics.broad_phase.Resize(places.size());
    for (int cube = 0; cube < std::ssize(places); ++cube) {
      SetPose(cube, {places[cube]});
      dynamics.Wake(cube);
    }
  }

  void Run(double seconds, const std::vector<Pusher>& pushers = {}) {
    Actions actions{.pushers = pushers};
    for (int tick = 0; tick < std::lround(seconds / kTick); ++tick) {
      scenery_.BeginTick();
      dynamics.Step(kTick, actions);
      for (Pusher& pusher : actions.pushers) pusher.shape = pusher.shape.Moved(pusher.move);
    }
  }
  Vector3 Position(int cube) const { return ToPublic(cubes_[cube].pose.position); }

  const BodyProperties& PropertiesOf(int /*cube*/) const override { return properties_; }
  BodyState BodyOf(int cube) override {
    Cube& own = cubes_[cube];
    return {own.pose, own.motion, own.still_time, own.drift, own.contacts};
  }
  PosedShape PosedPart(int cube, std::size_t /*part*/) const override {
    return {shape_, cubes_[cube].pose};
  }
  FrameMove MoveOfPart(int cube, std::size_t /*part*/) const override { return MoveOfLink({cube}); }
  FrameMove MoveOfLink(LinkId link) const override {
    return {cubes_[link.body].pose, cubes_[link.body].pose};
  }
  LinkId MountOf(int /*cube*/) const override { return {}; }
  LinkJoint JointOfLink(LinkId /*link*/) const override { return {}; }
  void MoveLink(LinkId /*link*/, const LinkJoint& /*joint*/) override {}
  void AppendJoints(int cube, std::vector<int>& joints) const override {
    if (cube == joint.bodies[0] || cube == joint.bodies[1]) joints.push_back(0);
  }
  const Joint& JointAt(int /*joint*/) const override { return joint; }
  JointForces& ForcesOf(int /*joint*/) override { return joint_forces_; }
  bool Collides(int /*cube*/, int /*other*/) override { return true; }
  std::optional<Surface> SurfaceAgainst(const Pusher& /*pusher*/, int /*cube*/) override {
    return Surface{};
  }
  int RootOf(int cube) const override { return cube; }
  void AppendTree(int cube, std::vector<int>& members) const override { members.push_back(cube); }
  void SetPose(int cube, const Pose& pose) override {
    cubes_[cube].pose = pose;
    dynamics.broad_phase.Set(cube, Transformed(pose, shape_.bounds()));
  }
  ActorId ActorUnder(int /*root*/) const override { return {}; }
  Vec3 GravityAt(const Vec3& /*point*/) const override { return {0, -kGravity, 0}; }
  bool KeepsAwake(int cube) const override { return cube == kept_awake; }
  void FellAsleep(int /*cube*/) override {}

 private:
  struct Cube {
    Pose pose;
    Motion motion;
    double still_time = 0;
    Motion drift{};
    std::vector<CachedContact> contacts;
  };

  Convex shape_ = Convex::Box(Vec3::Constant(kCubeSide));
  BodyProperties properties_{
      .friction = 0.6,
      .layers = 1,
      .links = {{{.mass = 1,
                  .inertia = Mat3::Diagonal(Vec3::Constant(kCubeSide * kCubeSide / 6)),
                  .extent = kCubeSide * std::sqrt(0.75)}}},
      .part_links = {0}};
  JointForces joint_forces_;
  std::vector<Cube> cubes_;
  Scenery scenery_;

 public:
  std::vector<int> awake;
  int kept_awake = -1;
  Joint joint;
  std::vector<Cargo> cargo;
  Dynamics dynamics{*this, awake, cargo, scenery_};
};

TEST(Dynamics, ABodyFallsFreelyLandsAndSleeps) {
  Cubes cubes({{0, 2, 0}});
  cubes.Run(0.5);
  EXPECT_THAT(cubes.Position(0), Near({0, 2 - kGravity * 0.5 * 0.5 / 2, 0}, 1e-9));
  cubes.Run(2);
  EXPECT_THAT(cubes.Position(0), Near({0, kCubeSide / 2, 0}, 2e-3));
  EXPECT_THAT(cubes.awake, testing::IsEmpty());
}

TEST(Dynamics, AnIslandSleepsOnlyAsAWhole) {
  Cubes cubes({{0, 0.1, 0}, {0, 0.3, 0}, {5, 0.1, 0}});
  cubes.kept_awake = 1;
  cubes.Run(2);
  EXPECT_THAT(cubes.awake, testing::ElementsAre(0, 1));
  cubes.kept_awake = -1;
  cubes.Run(1);
  EXPECT_THAT(cubes.awake, testing::IsEmpty());
}

TEST(Dynamics, AJointMakesOneIslandOfBodiesThatDoNotTouch) {
  Cubes cubes({{0, 0.1, 0}, {1, 0.1, 0}, {5, 0.1, 0}});
  cubes.joint = {{0, 1}, {Pose{{0.5, 0, 0}}, Pose{{-0.5, 0, 0}}}, {JointType::kBall}};
  cubes.Run(1);
  ASSERT_THAT(cubes.awake, testing::IsEmpty());
  cubes.dynamics.Wake(1);
  cubes.Run(kTick);
  EXPECT_THAT(cubes.awake, testing::ElementsAre(0, 1));
}

TEST(Dynamics, APusherWakesABodyAndShovesItAhead) {
  Cubes cubes({{0, 0.1, 0}});
  cubes.Run(1);
  ASSERT_THAT(cubes.awake, testing::IsEmpty());
  // A ball of 5 cm radius goes from x = -0.5 to 0.5.
  cubes.Run(2, {{Capsule::Sphere({-0.5, 0.06, 0}, 0.05), {0.5 * kTick, 0, 0}}});
  EXPECT_NEAR(cubes.Position(0).x, 0.5 + 0.05 + kCubeSide / 2, 0.01);
}

}  // namespace
}  // namespace playspace::test
