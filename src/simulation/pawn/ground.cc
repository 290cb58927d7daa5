#include "simulation/pawn/ground.h"

namespace playspace {
namespace {

constexpr double kTouchMargin = 1e-4;
// An edge supports the body only if its contact normal points at least this much upward.
constexpr double kLeastLedgeNormalUp = 0.02;

Vec3 UpperNormal(const Collider& collider, const Triangle& triangle) {
  return triangle.normal * std::copysign(1.0, Dot(triangle.normal, collider.up));
}

// Whether the triangle goes on upward from the touch more steeply than one can walk.
bool RisesSteeply(const Collider& collider, const Touch& touch) {
  const Vec3 normal = UpperNormal(collider, *touch.triangle);
  if (collider.Walkable(normal)) return false;
  constexpr double kProbe = 1e-3;
  const Vec3 uphill = Flatten(collider.up, normal).normalized();
  const Vec3 way = touch.triangle->Nearest(touch.point + uphill * kProbe) - touch.point;
  return Dot(way, collider.up) > std::max(way.norm() * collider.tuning.slope_sin, kProbe / 100);
}

bool IsLedge(const Collider& collider, const Touch& touch, std::span<const Touch> touches) {
  if (Dot(touch.normal, collider.up) < kLeastLedgeNormalUp) return false;
  return std::none_of(touches.begin(), touches.end(), [&](const Touch& other) {
    return (other.point - touch.point).squaredNorm() < 1e-4 && RisesSteeply(collider, other);
  });
}

Ground StandOn(const Collider& collider, const Touch& touch) {
  // On a face, the contact normal equals the face normal. Past an edge, their difference measures
  // the overhang.
  const Vec3 face = UpperNormal(collider, *touch.triangle);
  const Vec3 tilt = collider.Walkable(face) ? Vec3(touch.normal - face) : touch.normal;
  return {.supported = true,
          .actor = touch.actor,
          .point = touch.point,
          .normal = collider.Walkable(touch.normal) ? touch.normal : collider.up,
          .overhang = collider.Horizontal(tilt) * collider.tuning.radius};
}

// Supports the body on a steep face if the face's top is within a step of the last ground.
Ground FindBank(const Collider& collider, const Body& body, const Ground& last, const Hit& face) {
  const Tuning& tuning = collider.tuning;
  const Vec3& up = collider.up;
  const double highest = Dot(last.point, up) + tuning.step_height + kTouchMargin;
  const double lift = highest - Dot(body.feet, up);
  if (!last.supported || Dot(face.point, up) > highest ||
      lift > 2 * tuning.step_height + kTouchMargin) {
    return {};
  }

  Body probe{.feet = body.feet, .height = 2 * tuning.radius};
  const Vec3 outward = UnitOr(collider.Horizontal(face.normal), Vec3::Zero());
  const double width = tuning.radius + tuning.step_height / tuning.slope_tan;
  for (const Vec3& move : {Vec3(up * lift), Vec3(-outward * width), Vec3(-up * lift)}) {
    const std::optional<Hit> hit = collider.nearby.Sweep(collider.BottomOf(probe), move);
    probe.feet += move * (hit ? hit->fraction : 1);
  }
  const Ground top = FindGround(collider, probe);
  if (!top.supported || Dot(top.point, up) > highest) return {};
  return {.supported = true,
          .actor = face.actor,
          .point = face.point + up * Dot(last.point - face.point, up),
          .normal = up,
          .overhang = collider.Horizontal(face.normal) * tuning.radius};
}

}  // namespace

Ground FindGround(const Collider& collider, const Body& body) {
  const std::span<const Touch> touches =
      collider.nearby.Touching(collider.CapsuleOf(body), kTouchMargin);
  Ground best;
  for (const Touch& touch : touches) {
    if (!collider.Walkable(touch.normal) && !IsLedge(collider, touch, touches)) continue;
    const Ground ground = StandOn(collider, touch);
    if (!best.supported || ground.overhang.squaredNorm() < best.overhang.squaredNorm()) {
      best = ground;
    }
  }
  if (best.supported || touches.size() < 2) return best;

  // The body is wedged between steep faces if their crease is no steeper than a walkable slope. The
  // length of the free direction is the sine of the crease's slope.
  if (NearestFreeDirection(-collider.up, touches).norm() > collider.tuning.slope_sin) return {};
  const auto firmest = std::max_element(touches.begin(), touches.end(), [&](auto& a, auto& b) {
    return Dot(a.normal, collider.up) < Dot(b.normal, collider.up);
  });
  return {.supported = true, .actor = firmest->actor, .point = body.feet, .normal = collider.up};
}

Ground GroundAt(const Collider& collider, const Body& body, const Hit& hit) {
  if (!hit.on_face || !collider.Walkable(hit.normal)) return FindGround(collider, body);
  return {.supported = true, .actor = hit.actor, .point = hit.point, .normal = hit.normal};
}

std::optional<Body> SweepToGround(const Collider& collider, const Body& body, double reach) {
  const Vec3 down = -collider.up * reach;
  const std::optional<Hit> hit = collider.nearby.SweepFromContact(collider.BottomOf(body), down);
  if (!hit) return std::nullopt;
  Body dropped = body;
  dropped.feet += down * hit->fraction;
  dropped.ground = GroundAt(collider, dropped, *hit);
  if (!dropped.ground.supported) dropped.ground = FindBank(collider, dropped, body.ground, *hit);
  if (dropped.ground.supported) return dropped;

  // The sweep hit a steep face. Slide down it, since the floor may be at its foot.
  const double rest = std::min(reach * (1 - hit->fraction), collider.tuning.radius * 2);
  dropped.feet += collider.nearby.Slide(collider.CapsuleOf(dropped), -collider.up * rest).moved;
  dropped.ground = FindGround(collider, dropped);
  if (!dropped.ground.supported) return std::nullopt;
  return dropped;
}

}  // namespace playspace
