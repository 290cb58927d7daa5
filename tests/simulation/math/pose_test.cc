#include "simulation/math/random.h"
#include "support/play.h"

namespace playspace::test {
namespace {

TEST(Rotations, EulerAnglesGoYawThenPitchThenRoll) {
  const Pose pose{.rotation = FromEulerDegrees({30, 90, 0})};
  EXPECT_THAT(ToPublic(pose.Forward()), Near({-std::sqrt(0.75), 0.5, 0}, 1e-15));
  EXPECT_THAT(ToPublic(FromEulerDegrees({0, 90, 90}) * Vec3::UnitX()), Near({0, 1, 0}, 1e-15));
}

TEST(Rotations, BetweenTwoDirectionsWorksForOpposites) {
  for (const Vec3& to : {Vec3(1, 0, 0), Vec3(0, -1, 0), Vec3(0, 1, 0), Vec3(0.6, 0, 0.8)}) {
    EXPECT_THAT(ToPublic(RotationBetween(Vec3::UnitY(), to) * Vec3::UnitY()),
                Near(ToPublic(to), 1e-15));
  }
}

TEST(Rotations, ABlendTakesTheShortWayWhateverTheSign) {
  const Pose to{{2, 0, 0}, Quat(-Yaw(1).coeffs())};
  EXPECT_NEAR(Heading(Blend({}, to, 0.5).rotation), 0.5, 1e-15);
  EXPECT_THAT(ToPublic(RotationVector(to.rotation)), Near({0, 1, 0}, 1e-15));
}

TEST(Random, IsSplitMix64) {
  // The first output for seed 0, as published with the algorithm.
  EXPECT_EQ(Random(0).Bits(), 0xe220a8397b1dcdafU);
}

}  // namespace
}  // namespace playspace::test
