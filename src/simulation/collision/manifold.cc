#include "physics/manifold.h"

#include "physics/bullet.h"

namespace playspace {
namespace {

// Things that come this near in a tick get a contact.
constexpr double kContactReach = 0.01;
// Something that has sunk less than this into a triangle's plane is still on top of it.
constexpr double kSink = 0.003;
constexpr int kMaxCastSteps = 16;

// Shows Bullet a core, relative to a nearby origin.
class Core final : public btConvexInternalShape {
 public:
  Core(const Placed& placed, const Vec3& origin) : placed_(placed), origin_(origin) {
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
  const Placed& placed_;
  const Vec3& origin_;
};

// Keeps what is on the inner side of the plane. A line stays a line.
void Clip(Polygon& polygon, const Vec3& point, const Vec3& inward) {
  const Polygon whole = polygon;
  polygon.count = 0;
  for (int i = 0; i < whole.count; ++i) {
    const Vec3& from = whole.points[i];
    const Vec3& to = whole.points[(i + 1) % whole.count];
    const double here = (from - point).dot(inward);
    const double there = (to - point).dot(inward);
    if (here >= 0) polygon.Add(from);
    if ((here >= 0) != (there >= 0) && (whole.count > 2 || i == 0)) {
      polygon.Add(from + (to - from) * (here / (here - there)));
    }
  }
}

// The deepest, the farthest from that, and the farthest to either side of those two.
void KeepFour(std::span<const Manifold::Point> points, Manifold& manifold) {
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
                     best([&](const Manifold::Point& p) { return from_deepest(p).dot(aside); }),
                     best([&](const Manifold::Point& p) { return -from_deepest(p).dot(aside); })};
  manifold.count = 4;
}

// Where the two faces that look at each other overlap, seen along the normal. It may be nowhere.
Manifold Overlap(const Placed& first, const Placed& second, const Vec3& normal, double reach) {
  std::array<Polygon, 2> faces;
  first.Face(-normal, faces[0]);
  second.Face(normal, faces[1]);
  const bool on_first = -faces[0].normal.dot(normal) > faces[1].normal.dot(normal) + 1e-6;
  const Polygon& base = faces[on_first ? 0 : 1];
  Polygon& other = faces[on_first ? 1 : 0];
  const Vec3 outward = on_first ? Vec3(-normal) : normal;
  Manifold manifold{normal};
  if (base.normal.dot(outward) < 0.7) return manifold;
  for (int i = 0; i < base.count && other.count > 0; ++i) {
    Clip(other, base.points[i], outward.cross(base.points[(i + 1) % base.count] - base.points[i]));
  }

  std::array<Manifold::Point, Polygon::kCapacity> points;
  std::size_t count = 0;
  for (int i = 0; i < other.count; ++i) {
    const double apart =
        (other.points[i] - base.points[0]).dot(base.normal) / outward.dot(base.normal);
    const double gap = apart - first.radius - second.radius;
    const Vec3 core = on_first ? Vec3(other.points[i] + normal * apart) : other.points[i];
    if (gap < reach) points[count++] = {core - normal * first.radius, gap};
  }
  if (count > manifold.points.size()) {
    KeepFour({points.data(), count}, manifold);
  } else {
    std::copy_n(points.begin(), count, manifold.points.begin());
    manifold.count = static_cast<int>(count);
  }
  return manifold;
}

// The side of a triangle that a thing's centre is on, and how far the thing is from its plane.
struct PlaneGap {
  PlaneGap(const Placed& thing, const Placed& triangle) {
    const Vec3 corner = triangle.points[0] + triangle.pose.position;
    normal = triangle.normal * std::copysign(1.0, triangle.normal.dot(thing.Centre() - corner));
    gap = (thing.Support(-normal) - corner).dot(normal) - thing.radius;
  }

  Vec3 normal;
  double gap = 0;
};

std::optional<Manifold> OnFace(const Placed& thing, const Placed& triangle, double reach) {
  const PlaneGap plane(thing, triangle);
  if (plane.gap < -kSink || plane.gap > reach) return std::nullopt;
  Manifold manifold = Overlap(thing, triangle, plane.normal, reach);
  manifold.on_face = true;
  return manifold.count > 0 ? std::optional(manifold) : std::nullopt;
}

Manifold ManifoldAt(const Placed& first, const Placed& second, const Contact& nearest,
                    double reach) {
  Vec3 normal = nearest.normal;
  if (second.count == 3) {
    if (const std::optional<Manifold> face = OnFace(first, second, reach)) return *face;
    // A triangle has no inside, so the short way out may be through it.
    const PlaneGap plane(first, second);
    if (nearest.gap < 0 && normal.dot(plane.normal) < -0.3) normal = plane.normal;
  }
  Manifold manifold = Overlap(first, second, normal, reach);
  if (manifold.LeastGap() > nearest.gap + 1e-4) {
    manifold.count = std::min(manifold.count + 1, 4);
    manifold.points[manifold.count - 1] = {nearest.point + nearest.normal * nearest.gap,
                                           nearest.gap};
  }
  return manifold;
}

}  // namespace

Contact Separation(const Placed& first, const Placed& second) {
  const Vec3 origin = first.Centre();
  const Core a(first, origin);
  const Core b(second, origin);
  const btTransform& same = btTransform::getIdentity();
  const Vec3 apart = UnitOr(origin - second.Centre(), Vec3::UnitY());
  btGjkEpaSolver2::sResults result{};
  const bool found =
      btGjkEpaSolver2::Distance(&a, same, &b, same, ToBullet(apart), result) ||
      btGjkEpaSolver2::Penetration(&a, same, &b, same, ToBullet(apart), result, false);
  const double radii = first.radius + second.radius;
  const Vec3 normal = UnitOr(FromBullet(result.normal), Vec3::Zero());
  // The cores just touch, or what they share is flat.
  if (!found || IsZero(normal))
    return {origin, second.count == 3 ? PlaneGap(first, second).normal : apart, -radii};
  return {FromBullet(result.witnesses[1]) + origin + normal * second.radius, normal,
          result.distance - radii};
}

// The gap is a convex function of the share, so its tangent never overshoots.
std::optional<Hit> Cast(const Placed& first, const Vec3& move, const Placed& second, double reach) {
  double share = 0;
  for (int step = 1;; ++step) {
    const Contact contact = Separation(first.Moved(move * share), second);
    if (contact.gap <= reach || step == kMaxCastSteps) return Hit{contact, share};
    const double approach = -move.dot(contact.normal);
    if (contact.gap - approach * (1 - share) > reach) return std::nullopt;
    share = std::min(1.0, share + (contact.gap - reach / 2) / approach);
  }
}

double Manifold::LeastGap() const {
  double least = 1e300;
  for (int i = 0; i < count; ++i) least = std::min(least, points[i].gap);
  return least;
}

std::optional<Manifold> Collide(const Placed& first, const Placed& second, const Vec3& move,
                                double swing) {
  const double reach = kContactReach + swing;
  if (second.count == 3) {
    if (const std::optional<Manifold> face = OnFace(first, second, reach)) return face;
    const PlaneGap plane(first, second);
    const double closing = std::max(0.0, -move.dot(plane.normal));
    if (plane.gap - closing > reach) return std::nullopt;
    // What stays above the plane cannot meet an edge. So the seams of a floor do not catch.
    if (plane.gap < reach && plane.gap - closing - swing > -kSink) return std::nullopt;
  }
  const std::optional<Hit> hit = Cast(first, move, second, reach);
  if (!hit) return std::nullopt;
  const Vec3 way = move * hit->share;
  Manifold manifold =
      ManifoldAt(first.Moved(way), second, *hit, reach + move.norm() * (1 - hit->share));
  for (Manifold::Point& point : manifold.points) {
    point = {point.on_first - way, point.gap - way.dot(manifold.normal)};
  }
  return manifold;
}

}  // namespace playspace
