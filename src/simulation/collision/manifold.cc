#include "simulation/collision/manifold.h"

#include "simulation/collision/bullet.h"

namespace playspace {
namespace {

// Shapes that come this near in a tick get a contact.
constexpr double kSpeculativeDistance = 0.01;
// A shape that has sunk less than this into a triangle's plane still rests on its face.
constexpr double kFaceSinkDepth = 0.003;
constexpr int kMaxCastSteps = 16;

// Wraps a shape's core for Bullet, relative to a nearby origin to keep precision.
class Core final : public btConvexInternalShape {
 public:
  Core(const PosedShape& placed, const Vec3& origin) : placed_(placed), origin_(origin) {
    m_shapeType = CUSTOM_CONVEX_SHAPE_TYPE;
    m_collisionMargin = 0;
  }

  btVector3 localGetSupportingVertexWithoutMargin(const btVector3& direction) const override {
    return ToBullet(placed_.Support(FromBullet(direction)) - origin_);
  }
  void batchedUnitVectorGetSupportingVertexWithoutMargin(const btVector3* directions,
                                                         btVector3* points,
                                                         int count) const override {
    for (int i = 0; i < count; ++i)
      points[i] = localGetSupportingVertexWithoutMargin(directions[i]);
  }
  void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override {
    inertia.setZero();
  }
  const char* getName() const override { return "core"; }

 private:
  const PosedShape& placed_;
  const Vec3& origin_;
};

// Clips a polygon to the inner side of a plane. A segment stays a segment.
void Clip(Polygon& polygon, const Vec3& point, const Vec3& inward) {
  const Polygon whole = polygon;
  polygon.count = 0;
  for (int i = 0; i < whole.count; ++i) {
    const Vec3& from = whole.points[i];
    const Vec3& to = whole.points[(i + 1) % whole.count];
    const double here = Dot(from - point, inward);
    const double there = Dot(to - point, inward);
    if (here >= 0) polygon.Add(from);
    if ((here >= 0) != (there >= 0) && (whole.count > 2 || i == 0)) {
      polygon.Add(from + (to - from) * (here / (here - there)));
    }
  }
}

// Keeps four points: the deepest, the farthest from it, and the farthest on each side of the line
// through those two.
void ReduceManifold(std::span<const Manifold::Point> points, Manifold& manifold) {
  const auto best = [&](const auto& score) {
    return *std::max_element(points.begin(), points.end(),
                             [&](const auto& a, const auto& b) { return score(a) < score(b); });
  };
  const Manifold::Point deepest = best([](const Manifold::Point& p) { return -p.gap; });
  const auto from_deepest = [&](const Manifold::Point& p) {
    return Vec3(p.on_first - deepest.on_first);
  };
  const Manifold::Point farthest =
      best([&](const Manifold::Point& p) { return from_deepest(p).squaredNorm(); });
  const Vec3 aside = manifold.normal.cross(from_deepest(farthest));
  manifold.points = {deepest, farthest,
                     best([&](const Manifold::Point& p) { return Dot(from_deepest(p), aside); }),
                     best([&](const Manifold::Point& p) { return -Dot(from_deepest(p), aside); })};
  manifold.count = 4;
}

// Clips the incident face against the reference face, along the normal. It may leave no points.
Manifold ClipFaces(const PosedShape& first, const PosedShape& second, const Vec3& normal,
                   double reach) {
  std::array<Polygon, 2> faces;
  first.Face(-normal, faces[0]);
  second.Face(normal, faces[1]);
  const bool on_first = -Dot(faces[0].normal, normal) > Dot(faces[1].normal, normal) + 1e-6;
  const Polygon& reference = faces[on_first ? 0 : 1];
  Polygon& incident = faces[on_first ? 1 : 0];
  const Vec3 outward = on_first ? Vec3(-normal) : normal;
  Manifold manifold{normal};
  if (Dot(reference.normal, outward) < 0.7) return manifold;
  for (int i = 0; i < reference.count && incident.count > 0; ++i) {
    Clip(incident, reference.points[i],
         outward.cross(reference.points[(i + 1) % reference.count] - reference.points[i]));
  }

  std::array<Manifold::Point, Polygon::kCapacity> points;
  std::size_t count = 0;
  for (int i = 0; i < incident.count; ++i) {
    const double apart = Dot(incident.points[i] - reference.points[0], reference.normal) /
                         Dot(outward, reference.normal);
    const double gap = apart - first.radius - second.radius;
    const Vec3 core = on_first ? Vec3(incident.points[i] + normal * apart) : incident.points[i];
    if (gap < reach) points[count++] = {core - normal * first.radius, gap};
  }
  if (count > manifold.points.size()) {
    ReduceManifold({points.data(), count}, manifold);
  } else {
    std::copy_n(points.begin(), count, manifold.points.begin());
    manifold.count = static_cast<int>(count);
  }
  return manifold;
}

// A triangle's normal on the side of a shape's centre, and the shape's gap to the triangle's plane.
struct PlaneGap {
  PlaneGap(const PosedShape& thing, const PosedShape& triangle) {
    const Vec3 corner = triangle.points[0] + triangle.pose.position;
    normal = triangle.normal * std::copysign(1.0, Dot(triangle.normal, thing.Centre() - corner));
    gap = Dot(thing.Support(-normal) - corner, normal) - thing.radius;
  }

  Vec3 normal;
  double gap = 0;
};

std::optional<Manifold> FaceManifold(const PosedShape& thing, const PosedShape& triangle,
                                     double reach) {
  const PlaneGap plane(thing, triangle);
  if (plane.gap < -kFaceSinkDepth || plane.gap > reach) return std::nullopt;
  Manifold manifold = ClipFaces(thing, triangle, plane.normal, reach);
  manifold.on_face = true;
  return manifold.count > 0 ? std::optional(manifold) : std::nullopt;
}

Manifold ManifoldAt(const PosedShape& first, const PosedShape& second, const Contact& nearest,
                    double reach) {
  Vec3 normal = nearest.normal;
  if (second.count == 3) {
    if (const std::optional<Manifold> face = FaceManifold(first, second, reach)) return *face;
    // A triangle has no thickness, so the shortest way out may lead through it. Push back to the
    // centre's side instead.
    const PlaneGap plane(first, second);
    if (nearest.gap < 0 && Dot(normal, plane.normal) < -0.3) normal = plane.normal;
  }
  Manifold manifold = ClipFaces(first, second, normal, reach);
  if (manifold.LeastGap() > nearest.gap + 1e-4) {
    manifold.count = std::min(manifold.count + 1, 4);
    manifold.points[manifold.count - 1] = {nearest.point + nearest.normal * nearest.gap,
                                           nearest.gap};
  }
  return manifold;
}

}  // namespace

Contact Separation(const PosedShape& first, const PosedShape& second) {
  const Vec3 origin = first.Centre();
  const Core a(first, origin);
  const Core b(second, origin);
  const btTransform& same = btTransform::getIdentity();
  const Vec3 apart = UnitOr(origin - second.Centre(), Vec3::UnitY());
  btGjkEpaSolver2::sResults result{};
  // Gilbert-Johnson-Keerthi (GJK) if the cores are apart, else the expanding polytope (EPA).
  const bool found =
      btGjkEpaSolver2::Distance(&a, same, &b, same, ToBullet(apart), result) ||
      btGjkEpaSolver2::Penetration(&a, same, &b, same, ToBullet(apart), result, false);
  const double radii = first.radius + second.radius;
  const Vec3 normal = UnitOr(FromBullet(result.normal), Vec3::Zero());
  // There is no normal when the cores only just touch, or when their overlap has no volume.
  if (!found || IsZero(normal))
    return {origin, second.count == 3 ? PlaneGap(first, second).normal : apart, -radii};
  return {FromBullet(result.witnesses[1]) + origin + normal * second.radius, normal,
          result.distance - radii};
}

// Conservative advancement. The gap is a convex function of the fraction, so a step along its
// tangent never overshoots.
std::optional<Hit> Cast(const PosedShape& first, const Vec3& move, const PosedShape& second,
                        double reach) {
  double fraction = 0;
  for (int step = 1;; ++step) {
    const Contact contact = Separation(first.Moved(move * fraction), second);
    if (contact.gap <= reach || step == kMaxCastSteps) return Hit{contact, fraction};
    const double approach = -Dot(move, contact.normal);
    if (contact.gap - approach * (1 - fraction) > reach) return std::nullopt;
    fraction = std::min(1.0, fraction + (contact.gap - reach / 2) / approach);
  }
}

double Manifold::LeastGap() const {
  double least = 1e300;
  for (int i = 0; i < count; ++i) least = std::min(least, points[i].gap);
  return least;
}

std::optional<Manifold> Collide(const PosedShape& first, const PosedShape& second, const Vec3& move,
                                double angular_travel) {
  const double reach = kSpeculativeDistance + angular_travel;
  if (second.count == 3) {
    if (const std::optional<Manifold> face = FaceManifold(first, second, reach)) return face;
    const PlaneGap plane(first, second);
    const double closing = std::max(0.0, -Dot(move, plane.normal));
    if (plane.gap - closing > reach) return std::nullopt;
    // A shape that stays above the plane cannot hit an edge. Skipping it avoids ghost collisions at
    // the seams of a floor.
    if (plane.gap < reach && plane.gap - closing - angular_travel > -kFaceSinkDepth)
      return std::nullopt;
  }
  const std::optional<Hit> hit = Cast(first, move, second, reach);
  if (!hit) return std::nullopt;
  const Vec3 way = move * hit->fraction;
  Manifold manifold =
      ManifoldAt(first.Moved(way), second, *hit, reach + move.norm() * (1 - hit->fraction));
  for (Manifold::Point& point : manifold.points) {
    point = {point.on_first - way, point.gap - Dot(way, manifold.normal)};
  }
  return manifold;
}

}  // namespace playspace
