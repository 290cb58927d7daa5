#include "simulation/collision/manifold.h"

#include "simulation/collision/bullet.h"

namespace playspace {
namespace {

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
  if (!found || IsZero(normal)) {
    return {origin,
            second.is_triangle() ? SideFacing(second.normal, second.Centre(), origin) : apart,
            -radii};
  }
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

}  // namespace playspace
