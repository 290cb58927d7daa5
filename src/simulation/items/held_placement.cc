#include "simulation/items/held_placement.h"

namespace playspace {
namespace {

// An item that lies on something is this far into it at most.
constexpr double kRestingDepth = 0.002;
constexpr double kPlacingGap = 0.001;

class Placer {
 public:
  Placer(Items& items, Pawn& pawn, int item)
      : items_(items), pawn_(pawn), item_(item), to_item_(items[item].pose.Inverse()) {
    items.scratch_tree.clear();
    items.AppendTree(item, items.scratch_tree);
  }

  std::optional<Pose> Reach(const Pose& wanted) {
    if (Fits(wanted)) return wanted;
    // It starts with its centre in the body. A long one may have to stick out behind, or to stand.
    const ItemKind& kind = items_.KindOf(item_);
    const Vec3& centre = kind.body.ccd_centre;
    const Vec3 heart = OnBody(wanted * centre);
    const Vec3 back = UnitOr(pawn_.Horizontal(heart - wanted * centre), Vec3::Zero());
    const Vec3 lengthwise = UnitOr(wanted.rotation * kind.longest_axis, pawn_.up);
    const Quat stood = RotationBetween(lengthwise, SideFacing(pawn_.up, {}, lengthwise));
    for (const Quat& rotation : {wanted.rotation, Quat((stood * wanted.rotation).normalized())}) {
      for (const double extents : {0.0, 0.5, 1.0}) {
        const Vec3 place = heart + back * (extents * kind.body.links[0].extent);
        Pose start{place - rotation * centre, rotation};
        if (!Fits(start)) continue;
        const Vec3 way = wanted * centre - place;
        start.position += way * FreeFraction(start, way);
        return start;
      }
    }
    return std::nullopt;
  }

 private:
  Vec3 OnBody(const Vec3& point) const {
    const Capsule body = pawn_.capsule();
    return pawn_.state.seat >= 0 ? pawn_.state.clear_head
                                 : NearestOnSegment(point, body.low, body.high);
  }

  // Calls `visit` with each of the tree's parts at that pose, and each triangle or fixed part that
  // it may meet along the move.
  void ForEachObstacle(const Pose& pose, const Vec3& move, const auto& visit) {
    for (const int member : items_.scratch_tree) {
      for (std::size_t part = 0; part < items_.KindOf(member).parts.size(); ++part) {
        PosedShape shape = items_.PosedPart(member, part);
        shape.pose = pose * to_item_ * shape.pose;
        const Bounds box = shape.bounds().Swept(move);
        items_.scenery.Gather(box, items_.KindOf(item_).spec.layers, items_.scratch_triangles);
        for (const Triangle& triangle : items_.scratch_triangles) {
          if (triangle.bounds.Overlaps(box)) visit(shape, PosedShape(triangle));
        }
        for (const std::uint32_t found : items_.Near(box)) {
          const int other = static_cast<int>(found);
          if (!items_.KindOf(items_.RootOf(other)).spec.fixed) continue;
          for (std::size_t theirs = 0; theirs < items_.KindOf(other).parts.size(); ++theirs)
            visit(shape, items_.PosedPart(other, theirs));
        }
      }
    }
  }

  bool Fits(const Pose& pose) {
    const Vec3 centre = pose * items_.KindOf(item_).body.ccd_centre;
    const Vec3 heart = OnBody(centre);
    if (pawn_.nearby.Ray(heart, centre - heart)) return false;
    bool fits = true;
    ForEachObstacle(pose, {}, [&](const PosedShape& shape, const PosedShape& obstacle) {
      fits = fits && Separation(shape, obstacle).gap > -std::min(kRestingDepth, shape.radius / 2);
    });
    return fits;
  }

  double FreeFraction(const Pose& pose, const Vec3& move) {
    double fraction = 1;
    ForEachObstacle(pose, move, [&](const PosedShape& shape, const PosedShape& obstacle) {
      const std::optional<Hit> hit = Cast(shape, move, obstacle, kPlacingGap);
      if (hit && Dot(hit->normal, move) < -kPlacingGap)
        fraction = std::min(fraction, hit->fraction);
    });
    return fraction;
  }

  Items& items_;
  Pawn& pawn_;
  int item_;
  Pose to_item_;
};

}  // namespace

std::optional<Pose> ReachFromBody(Items& items, Pawn& pawn, int item, const Pose& wanted) {
  return Placer(items, pawn, item).Reach(wanted);
}

}  // namespace playspace
