#include "simulation/world/probe.h"

#include "simulation/base/limits.h"
#include "simulation/collision/manifold.h"
#include "simulation/math/crossing.h"

namespace playspace {
namespace {

// A long cast gathers triangles one interval at a time, and stops at the first interval with a hit.
constexpr double kIntervalLength = 2;
constexpr int kMaxIntervals = 512;
constexpr double kSmallestProbe = 1e-3;
constexpr double kLargestProbe = 1e3;

class Caster {
 public:
  Caster(const Probe& probe, const Items& items)
      : probe_(probe), items_(items), pose_(ToPose(probe.from)), move_(ToVec3(probe.move)) {
    const Vector3& size = probe.size;
    const double half = probe.kind == Probe::Kind::kCapsule ? (size.y - size.x) / 2 : 0;
    capsule_ = {pose_ * Vec3(0, -half, 0), pose_ * Vec3(0, half, 0),
                probe.kind == Probe::Kind::kRay ? 0 : size.x / 2};
    if (probe.kind == Probe::Kind::kBox) box_ = Convex::Box(ToVec3(size));
    bounds_ = (box_ ? Transformed(pose_, box_->bounds()) : capsule_.bounds()).Grown(2 * kSlop);
  }

  void CastScenery() {
    const std::optional<Interval> inside = Crossing(bounds_, move_, items_.scenery.bounds());
    if (!inside || probe_.layers == 0) return;
    const double length = inside->to - inside->from;
    const int count = std::clamp(SubstepCount(move_ * length, kIntervalLength), 1, kMaxIntervals);
    std::vector<Triangle> triangles;
    for (int i = 0; i < count; ++i) {
      const Interval interval{inside->from + length * i / count,
                              inside->from + length * (i + 1) / count};
      if (first_ && first_->fraction < interval.from) return;
      items_.scenery.Gather(Swept(interval), probe_.layers, triangles);
      for (const Triangle& triangle : triangles) {
        if (!Ignores(items_.scenery.Find(triangle.actor)->name))
          KeepIfNearer(Against(triangle), {});
      }
    }
  }

  void CastItems() {
    for (const std::uint32_t index : items_.Near(Swept({0, first_ ? first_->fraction : 1}))) {
      const int item = static_cast<int>(index);
      if (!Crossing(bounds_, move_, items_.BoundsOf(item)) || IgnoresItem(item)) continue;
      const std::vector<Part>& parts = items_.KindOf(item).parts;
      for (std::size_t part = 0; part < parts.size(); ++part)
        KeepIfNearer(Against(items_.PosedPart(item, part)), {item, parts[part].component});
    }
  }

  void CastPawns() {
    const Tuning& tuning = items_.tuning;
    for (const PawnState& pawn : items_.players.states()) {
      if (pawn.player >= 0 && pawn.player == probe_.ignore_player) continue;
      for (const Capsule& solid : {BodyCapsule(tuning, pawn.body, pawn.up),
                                   Capsule::Sphere(pawn.clear_head, tuning.head_radius)}) {
        if (KeepIfNearer(Against(PosedShape(solid)), {})) pawn_ = &pawn;
      }
    }
  }

  std::optional<ProbeHit> Result() const {
    if (!first_) return std::nullopt;
    ProbeHit hit{first_->fraction * move_.norm(), ToPublic(first_->point),
                 ToPublic(first_->normal)};
    if (pawn_ != nullptr) {
      hit.pawn = pawn_->name;
      hit.player = pawn_->player;
    } else if (component_) {
      hit.item = items_[component_.item].name;
      hit.component = items_.SpecOf(component_).name;
    } else {
      const Actor& actor = *items_.scenery.Find(first_->actor);
      hit.actor = actor.name;
      hit.tag = actor.tag;
    }
    return hit;
  }

 private:
  PosedShape Start() const { return box_ ? PosedShape(*box_, pose_) : PosedShape(capsule_); }

  Bounds Swept(const Interval& interval) const {
    Bounds swept;
    for (const double fraction : {interval.from, interval.to})
      swept.Add(Bounds{bounds_.min + move_ * fraction, bounds_.max + move_ * fraction});
    return swept;
  }

  bool Ignores(const std::string& name) const { return !name.empty() && name == probe_.ignore; }

  bool IgnoresItem(int item) const {
    const std::optional<Mount>& mount = items_[item].mount;
    return Ignores(items_[item].name) || (mount && IgnoresItem(mount->item));
  }

  std::optional<Hit> Against(const Triangle& triangle) const {
    if (probe_.kind == Probe::Kind::kRay) return CastRay(pose_.position, move_, triangle);
    if (!box_) return Sweep(capsule_, move_, triangle, 1);
    // Skips a triangle whose plane the box never crosses, so that the seams of a floor do not catch
    // it.
    const Vec3& corner = triangle.corners[0];
    const Vec3 out =
        triangle.normal * std::copysign(1.0, Dot(triangle.normal, pose_.position - corner));
    const double gap = Dot(Start().Support(-out) - corner, out) - box_->radius();
    if (gap + std::min(0.0, Dot(move_, out)) > -kSlop) return std::nullopt;
    std::optional<Hit> hit = Against(PosedShape(triangle));
    if (hit) hit->actor = triangle.actor;
    return hit;
  }

  std::optional<Hit> Against(const PosedShape& solid) const {
    const std::optional<Hit> hit = Cast(Start(), move_, solid, kSlop);
    return hit && Dot(hit->normal, move_) < -kSlop ? hit : std::nullopt;
  }

  // Keeps the nearer hit. At a tie a face wins over an edge, since its normal is the surface's.
  bool KeepIfNearer(const std::optional<Hit>& hit, ComponentId component) {
    if (!hit) return false;
    const double lead = first_ ? (first_->fraction - hit->fraction) * move_.norm() : 1;
    if (lead <= 1e-9 && !(lead > -1e-9 && hit->on_face && !first_->on_face)) return false;
    first_ = hit;
    component_ = component;
    return true;
  }

  const Probe& probe_;
  const Items& items_;
  Pose pose_;
  Vec3 move_;
  Capsule capsule_;
  std::optional<Convex> box_;  // Set for a box probe, which does not use `capsule_`.
  Bounds bounds_;
  std::optional<Hit> first_;
  ComponentId component_;
  const PawnState* pawn_ = nullptr;
};

}  // namespace

// Each test is written so that NaN fails it.
Status CheckProbe(const Probe& probe) {
  const auto in_world = [](const Vector3& v) {
    return (ToVec3(v).array().abs() <= kMaxCoordinate).all();
  };
  const auto is_side = [](double side) { return side >= kSmallestProbe && side <= kLargestProbe; };
  const auto [x, y, z, w] = probe.from.rotation;
  const double length = Quat(w, x, y, z).norm();
  const Vector3& size = probe.size;
  if (probe.kind > Probe::Kind::kBox)
    return Error{"Probe: its kind is not ray, sphere, capsule or box"};
  if (!in_world(probe.from.position) || !in_world(probe.move))
    return Error{"Probe: each part of its position and its move must be within 1,000 km of 0"};
  if (!(length > 0.1 && length < 10)) return Error{"Probe: its rotation is not a unit quaternion"};
  if ((probe.kind >= Probe::Kind::kSphere && !is_side(size.x)) ||
      (probe.kind >= Probe::Kind::kCapsule && !is_side(size.y)) ||
      (probe.kind == Probe::Kind::kBox && !is_side(size.z))) {
    return Error{"Probe: each side of its size must be from 1 mm to 1 km"};
  }
  if (probe.kind == Probe::Kind::kCapsule && size.y < size.x)
    return Error{"Probe: a capsule must be at least as high as it is wide"};
  return {};
}

std::optional<ProbeHit> CastProbe(const Probe& probe, const Items& items) {
  Caster caster(probe, items);
  caster.CastScenery();
  if (probe.items) caster.CastItems();
  if (probe.pawns) caster.CastPawns();
  return caster.Result();
}

}  // namespace playspace
