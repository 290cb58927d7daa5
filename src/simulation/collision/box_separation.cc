#include "simulation/collision/box_separation.h"

#include "simulation/math/matrix.h"

namespace playspace {
namespace {

// A face gives a steadier contact, so a pair of edges has to be this much farther apart to win.
constexpr double kFacePreference = 2e-4;
// The squared sine of the angle below which two edges count as parallel.
constexpr double kParallelEdges = 1e-4;

struct OrientedBox {
  explicit OrientedBox(const PosedShape& box)
      : centre(box.pose.position),
        axes(Mat3::AxesOf(box.pose.rotation)),
        half(box.shape->box_core()) {}

  // The middle of the edge along `axis` that lies farthest in a direction.
  Vec3 EdgeToward(int axis, const Vec3& direction) const {
    Vec3 local = axes * direction;
    for (int i = 0; i < 3; ++i) local[i] = i == axis ? 0 : std::copysign(half[i], local[i]);
    return centre + axes.Combine(local);
  }

  Vec3 centre;
  Mat3 axes;
  Vec3 half;
};

double SignedSquare(double x) { return x * std::fabs(x); }

}  // namespace

Contact BoxSeparation(const PosedShape& first, const PosedShape& second) {
  const OrientedBox a(first);
  const OrientedBox b(second);
  const Vec3 apart = a.centre - b.centre;
  const Vec3 along_a = a.axes * apart;
  const Vec3 along_b = b.axes * apart;
  Mat3 cosines;  // Row i has a's axis i in b's frame.
  Mat3 sizes;
  for (int i = 0; i < 3; ++i) {
    cosines.rows[i] = b.axes * a.axes.rows[i];
    sizes.rows[i] = cosines.rows[i].cwiseAbs();
  }

  int face_a = 0;
  int face_b = 0;
  const double gap_a = (along_a.cwiseAbs() - a.half - sizes * b.half).maxCoeff(&face_a);
  const double gap_b = (along_b.cwiseAbs() - b.half - sizes.Combine(a.half)).maxCoeff(&face_b);
  Contact best{.gap = std::max(gap_a, gap_b), .on_face = true};
  best.normal = gap_a > gap_b ? a.axes.rows[face_a] * std::copysign(1.0, along_a[face_a])
                              : b.axes.rows[face_b] * std::copysign(1.0, along_b[face_b]);

  int edge_a = 0;
  int edge_b = 0;
  double to_beat = SignedSquare(best.gap + kFacePreference);
  for (int i = 0; i < 3; ++i) {
    const int i1 = (i + 1) % 3;
    const int i2 = (i + 2) % 3;
    for (int j = 0; j < 3; ++j) {
      const int j1 = (j + 1) % 3;
      const int j2 = (j + 2) % 3;
      // Both are along the cross product of the two edges, which is not of unit length.
      const double sine_squared = 1 - cosines.rows[i][j] * cosines.rows[i][j];
      const double gap =
          std::fabs(along_a[i2] * cosines.rows[i1][j] - along_a[i1] * cosines.rows[i2][j]) -
          (a.half[i1] * sizes.rows[i2][j] + a.half[i2] * sizes.rows[i1][j]) -
          (b.half[j1] * sizes.rows[i][j2] + b.half[j2] * sizes.rows[i][j1]);
      if (sine_squared < kParallelEdges || SignedSquare(gap) <= to_beat * sine_squared) continue;
      to_beat = SignedSquare(gap) / sine_squared;
      best.gap = gap / std::sqrt(sine_squared);
      best.on_face = false;
      edge_a = i;
      edge_b = j;
    }
  }

  if (!best.on_face) {
    const Vec3& way_a = a.axes.rows[edge_a];
    const Vec3& way_b = b.axes.rows[edge_b];
    best.normal = way_a.cross(way_b).normalized();
    if (Dot(best.normal, apart) < 0) best.normal = -best.normal;
    const Vec3 on_b = b.EdgeToward(edge_b, best.normal);
    const Vec3 across_a = way_a.cross(best.normal);
    const double along =
        Dot(a.EdgeToward(edge_a, -best.normal) - on_b, across_a) / Dot(way_b, across_a);
    best.point = on_b + way_b * std::clamp(along, -b.half[edge_b], b.half[edge_b]) +
                 best.normal * second.radius;
  }
  best.gap -= first.radius + second.radius;
  return best;
}

}  // namespace playspace
