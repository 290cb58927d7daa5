#include <gmock/gmock.h>
#include <cmath>

#include "simulation/math/elementary.h"
#include "simulation/math/random.h"

namespace playspace::test {
namespace {

// The reference is the C library in long double, which has 11 or 60 more bits.
double WorstUlps(double (*ours)(double), long double (*reference)(long double), double low,
                 double high) {
  Random random(1);
  double worst = 0;
  for (int i = 0; i < 20'000; ++i) {
    const double x = random.Between(low, high);
    const long double exact = reference(x);
    const double nearest = std::fabs(static_cast<double>(exact));
    worst = std::max(worst, static_cast<double>(std::fabs(ours(x) - exact) /
                                                (std::nextafter(nearest, INFINITY) - nearest)));
  }
  return worst;
}

TEST(Elementary, IsWithinAFewUnitsInTheLastPlace) {
  for (const double range : {1e-3, 7.0, 1e6}) {
    EXPECT_LT(WorstUlps(Sin, sinl, -range, range), 3);
    EXPECT_LT(WorstUlps(Cos, cosl, -range, range), 3);
    EXPECT_LT(WorstUlps(Tan, tanl, -range, range), 5);
    EXPECT_LT(WorstUlps(Atan, atanl, -range, range), 3);
    EXPECT_LT(WorstUlps(Log, logl, 0, range), 3);
  }
  EXPECT_LT(WorstUlps(Asin, asinl, -1, 1), 4);
  EXPECT_LT(WorstUlps(Acos, acosl, -1, 1), 4);
  EXPECT_LT(WorstUlps(Exp, expl, -700, 700), 2);
  EXPECT_NEAR(Pow(1.5, 7.25), std::pow(1.5, 7.25), 1e-13);
}

TEST(Elementary, Atan2KnowsItsQuadrantsAndZeros) {
  for (const double y : {-2.0, -0.0, 0.0, 3.0}) {
    for (const double x : {-1.0, -0.0, 0.0, 5.0})
      EXPECT_NEAR(Atan2(y, x), std::atan2(y, x), 1e-15) << y << " " << x;
  }
}

TEST(Elementary, HasTheUsualLimits) {
  EXPECT_EQ(Sin(0), 0);
  EXPECT_EQ(Cos(0), 1);
  EXPECT_TRUE(std::isnan(Sin(INFINITY)));
  EXPECT_LE(std::fabs(Sin(1e300)), 1);
  EXPECT_EQ(Exp(-1000), 0);
  EXPECT_EQ(Exp(1000), INFINITY);
  EXPECT_EQ(Log(0), -INFINITY);
  EXPECT_EQ(Acos(1.0000001), 0);
}

}  // namespace
}  // namespace playspace::test
