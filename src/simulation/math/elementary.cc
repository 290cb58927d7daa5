#include "simulation/math/elementary.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <limits>

namespace playspace {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

// pi/2 and ln 2, each split into a sum for range reduction. The leading parts end in zero bits, so
// that their multiples are exact.
constexpr std::array<double, 3> kHalfPi = {0x1.921fb544p+0, 0x1.0b4611a6p-34,
                                           0x1.3198a2e037073p-69};
constexpr std::array<double, 2> kLn2 = {0x1.62e42feep-1, 0x1.a39ef35793c76p-33};

// Taylor coefficients sign^i / (first + i * stride)!.
template <std::size_t kTerms>
constexpr std::array<double, kTerms> InverseFactorials(int first, int stride, double sign) {
  std::array<double, kTerms> terms{};
  double factorial = 1;
  double signed_one = 1;
  int reached = 1;
  for (int i = 0; i < static_cast<int>(kTerms); ++i) {
    while (reached < first + i * stride) factorial *= ++reached;
    terms[i] = signed_one / factorial;
    signed_one *= sign;
  }
  return terms;
}

// 1/3, 1/5, 1/7...: the series coefficients of atan, and of atanh, which Log uses.
template <std::size_t kTerms>
constexpr std::array<double, kTerms> InverseOddNumbers() {
  std::array<double, kTerms> terms{};
  for (std::size_t i = 0; i < kTerms; ++i) terms[i] = 1.0 / static_cast<double>(2 * i + 3);
  return terms;
}

template <std::size_t kTerms>
double Polynomial(const std::array<double, kTerms>& terms, double x) {
  double sum = 0;
  for (std::size_t i = kTerms; i-- > 0;) sum = sum * x + terms[i];
  return sum;
}

double SinNearZero(double x) {
  static constexpr auto kTerms = InverseFactorials<8>(3, 2, -1);
  return x - x * (x * x) * Polynomial(kTerms, x * x);
}

double CosNearZero(double x) {
  static constexpr auto kTerms = InverseFactorials<9>(2, 2, -1);
  return 1 - (x * x) * Polynomial(kTerms, x * x);
}

// sin(x + quarter_turns * pi/2)
double ShiftedSin(double x, int quarter_turns) {
  if (!std::isfinite(x)) return kNan;
  if (std::fabs(x) > 1.6e6) x = std::fmod(x, 2 * kPi);
  const double quarters = std::floor(x * (2 / kPi) + 0.5);
  const double rest = x - quarters * kHalfPi[0] - quarters * kHalfPi[1] - quarters * kHalfPi[2];
  switch (static_cast<unsigned>(static_cast<int>(quarters) + quarter_turns) % 4) {
    case 0: return SinNearZero(rest);
    case 1: return CosNearZero(rest);
    case 2: return -SinNearZero(rest);
    default: return -CosNearZero(rest);
  }
}

// For 0 <= x <= 1: the nearest of atan(0), atan(1/2) and atan(1), plus a short series.
double AtanUpToOne(double x) {
  static constexpr auto kTerms = InverseOddNumbers<17>();
  const auto series = [](double t) { return t - t * (t * t) * Polynomial(kTerms, -(t * t)); };
  if (x < 0.33) return series(x);
  if (x < 0.72) return 0.4636476090008061 + series((2 * x - 1) / (2 + x));
  return kPi / 4 + series((x - 1) / (x + 1));
}

}  // namespace

double Sin(double x) { return ShiftedSin(x, 0); }
double Cos(double x) { return ShiftedSin(x, 1); }
double Tan(double x) { return Sin(x) / Cos(x); }

double Atan(double x) { return Atan2(x, 1); }

double Atan2(double y, double x) {
  const double across = std::fabs(x);
  const double along = std::fabs(y);
  double angle = 0;
  if (along > across) {
    angle = kPi / 2 - AtanUpToOne(across / along);
  } else if (across != 0) {
    angle = AtanUpToOne(along / across);
  }
  return std::copysign(std::signbit(x) ? kPi - angle : angle, y);
}

double Asin(double x) {
  x = std::clamp(x, -1.0, 1.0);
  return Atan2(x, std::sqrt((1 - x) * (1 + x)));
}

double Acos(double x) {
  x = std::clamp(x, -1.0, 1.0);
  return Atan2(std::sqrt((1 - x) * (1 + x)), x);
}

double Exp(double x) {
  static constexpr auto kTerms = InverseFactorials<13>(2, 1, 1);
  if (std::isnan(x)) return kNan;
  if (x > 710) return kInfinity;
  if (x < -746) return 0;
  const double doublings = std::floor(x / kLn2[0] + 0.5);
  const double rest = x - doublings * kLn2[0] - doublings * kLn2[1];
  return std::ldexp(1 + (rest + rest * rest * Polynomial(kTerms, rest)),
                    static_cast<int>(doublings));
}

double Log(double x) {
  static constexpr auto kTerms = InverseOddNumbers<11>();
  if (!(x >= 0)) return kNan;
  if (x == 0) return -kInfinity;
  if (x == kInfinity) return x;
  int doublings = 0;
  double near_one = std::frexp(x, &doublings);
  if (near_one < 0.7071) {
    near_one *= 2;
    --doublings;
  }
  const double t = (near_one - 1) / (near_one + 1);
  const double rest = 2 * (t + t * (t * t) * Polynomial(kTerms, t * t));
  return doublings * kLn2[0] + (rest + doublings * kLn2[1]);
}

double Pow(double x, double y) { return y == 0 ? 1 : Exp(y * Log(x)); }

}  // namespace playspace
