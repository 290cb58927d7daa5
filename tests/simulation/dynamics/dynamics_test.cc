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

  void Run(double seconds, std::vector<Pusher> pushers = {}) {
    for (int tick = 0; tick < std::lround(seconds / kTick); ++tick) {
      scenery_.BeginTick();
      dynamics.BeginStep(kTick);
      dynamics.Step(pushers);
      for (Pusher& pusher : pushers)
        pusher = {pusher.shape.Moved(pusher.move), pusher.move, pusher.mass, pusher.group};
    }
  }
  Vector3 Position(int cube) const { return ToPublic(cubes_[cube].pose.position); }

  const BodyProperties& PropertiesOf(int /*cube*/) const override { return properties_; }
  BodyState BodyOf(int cube) override {
    Cube& own = cubes_[cube];
    return {own.pose, own.motion, own.still_time, own.ignored_group};
  }
  PosedShape PosedPart(int cube, std::size_t /*part*/) const override {
    return {shape_, cubes_[cube].pose};
  }
  PartMove MoveOf(int cube, std::size_t /*part*/) const override {
    return {cubes_[cube].pose, cubes_[cube].pose};
  }
  int RootOf(int cube) const override { return cube; }
  void AppendTree(int cube, std::vector<int>& members) const override { members.push_back(cube); }
  void SetPose(int cube, const Pose& pose) override {
    cubes_[cube].pose = pose;
    dynamics.broad_phase.Set(cube, Transformed(pose, shape_.bounds()));
  }
  Vec3 GravityAt(const Vec3& /*point*/) const override { return {0, -kGravity, 0}; }
  bool KeepsAwake(int cube) const override { return cube == kept_awake; }
  void FellAsleep(int /*cube*/) override {}

 private:
  struct Cube {
    Pose pose;
    Motion motion;
    double still_time = 0;
    int ignored_group = -1;
  };

  Convex shape_ = Convex::Box(Vec3::Constant(kCubeSide));
  BodyProperties properties_{.mass = 1,
                             .friction = 0.6,
                             .layers = 1,
                             .parts = 1,
                             .inertia = Vec3::Constant(kCubeSide * kCubeSide / 6),
                             .extent = kCubeSide * std::sqrt(0.75)};
  std::vector<Cube> cubes_;
  Scenery scenery_;

 public:
  std::vector<int> awake;
  int kept_awake = -1;
  Dynamics dynamics{*this, awake, scenery_};
};

TEST(Dynamics, ABodyFallsFreelyLandsAndSleeps) {
  Cubes cubes({{0, 2, 0}});
  cubes.Run(0.5);
  // Semi-implicit Euler is half a tick ahead of the parabola.
  EXPECT_THAT(cubes.Position(0), Near({0, 2 - kGravity * 0.5 * (0.5 + kTick) / 2, 0}, 1e-9));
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

TEST(Dynamics, APusherWakesABodyAndShovesItAhead) {
  Cubes cubes({{0, 0.1, 0}});
  cubes.Run(1);
  ASSERT_THAT(cubes.awake, testing::IsEmpty());
  // A heavy ball of 5 cm radius goes from x = -0.5 to 0.5.
  cubes.Run(2, {{Capsule::Sphere({-0.5, 0.06, 0}, 0.05), {0.5 * kTick, 0, 0}, 70, 0}});
  EXPECT_NEAR(cubes.Position(0).x, 0.5 + 0.05 + kCubeSide / 2, 0.01);
}

}  // namespace
}  // namespace playspace::test
