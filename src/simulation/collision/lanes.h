// Four floats that are worked on at once.
#pragma once

#include <array>
#include <functional>

namespace playspace::lanes {

#if defined(__GNUC__)
// GCC and Clang make each operation one SSE or NEON instruction.
using Lanes = float __attribute__((vector_size(16)));
inline Lanes Least(Lanes a, Lanes b) { return a < b ? a : b; }
inline Lanes Most(Lanes a, Lanes b) { return a > b ? a : b; }
#else
using Lanes = std::array<float, 4>;
inline Lanes ForEachLane(const Lanes& a, const Lanes& b, const auto& operation) {
  return {operation(a[0], b[0]), operation(a[1], b[1]), operation(a[2], b[2]),
          operation(a[3], b[3])};
}
inline Lanes operator+(const Lanes& a, const Lanes& b) { return ForEachLane(a, b, std::plus()); }
inline Lanes operator-(const Lanes& a, const Lanes& b) { return ForEachLane(a, b, std::minus()); }
inline Lanes operator*(const Lanes& a, const Lanes& b) {
  return ForEachLane(a, b, std::multiplies());
}
inline Lanes Least(const Lanes& a, const Lanes& b) {
  return ForEachLane(a, b, [](float x, float y) { return x < y ? x : y; });
}
inline Lanes Most(const Lanes& a, const Lanes& b) {
  return ForEachLane(a, b, [](float x, float y) { return x > y ? x : y; });
}
#endif

inline Lanes All(double value) {
  const auto one = static_cast<float>(value);
  return Lanes{one, one, one, one};
}
inline Lanes Abs(const Lanes& a) { return Most(a, All(0) - a); }

// Four vectors.
struct Lanes3 {
  Lanes x;
  Lanes y;
  Lanes z;
};

inline Lanes3 operator+(const Lanes3& a, const Lanes3& b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}
inline Lanes3 operator-(const Lanes3& a, const Lanes3& b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}
inline Lanes3 operator*(const Lanes3& a, const Lanes3& b) {
  return {a.x * b.x, a.y * b.y, a.z * b.z};
}
inline Lanes3 operator*(const Lanes3& a, const Lanes& b) { return {a.x * b, a.y * b, a.z * b}; }
inline Lanes3 Abs(const Lanes3& a) { return {Abs(a.x), Abs(a.y), Abs(a.z)}; }
inline Lanes Dot(const Lanes3& a, const Lanes3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
// Over the three axes.
inline Lanes Least(const Lanes3& a) { return Least(Least(a.x, a.y), a.z); }
inline Lanes Most(const Lanes3& a) { return Most(Most(a.x, a.y), a.z); }

}  // namespace playspace::lanes
