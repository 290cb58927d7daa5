#include "simulation/collision/nearby.h"

#include "simulation/collision/planes.h"

namespace playspace {
namespace {

// A larger margin refills the cache less often, but makes every query slower.
constexpr double kGatherMargin = 0.4;
// A query farther than this from the focus, such as the end of a teleport arc, uses the far cache.
constexpr double kFocusReach = 2;
constexpr double kFitTolerance = 1e-4;
constexpr int kMaxSlideRounds = 8;
constexpr double kFractionTriedFirst = 0.01;

// Takes any number of contacts: only violated ones go to the plane solver, the deepest first.
std::optional<Vec3> Solve(const Vec3& wish, std::span<const Touch> touches, double gap_weight) {
  Planes planes;
  std::optional<Vec3> best = wish;
  for (std::size_t round = 0; round < Planes::kCapacity && best; ++round) {
    const Touch* worst = nullptr;
    double deepest = 1e-9;
    for (const Touch& touch : touches) {
      const double depth = -touch.gap * gap_weight - Dot(touch.normal, *best);
      if (depth <= deepest) continue;
      deepest = depth;
      worst = &touch;
    }
    if (worst == nullptr) break;
    planes.Add(worst->normal, -worst->gap * gap_weight);
    best = planes.Nearest(wish);
  }
  return best;
}

}  // namespace

std::optional<Vec3> NearestClearMove(const Vec3& wish, std::span<const Touch> touches) {
  return Solve(wish, touches, 1);
}

Vec3 NearestFreeDirection(const Vec3& wish, std::span<const Touch> touches) {
  return Solve(wish, touches, 0).value_or(Vec3::Zero());
}

void Nearby::BeginTick(const Bounds& focus, std::uint32_t layers) {
  for (TriangleCache* cache : {&near_, &far_}) {
    if (layers != layers_ || scenery_->ChangedWithin(cache->box())) cache->Invalidate();
  }
  layers_ = layers;
  focus_ = focus;
}

const TriangleCache& Nearby::PatchWith(const Bounds& box) {
  if (near_.box().Contains(box)) return near_;
  if (focus_.Grown(kFocusReach).Contains(box)) {
    Bounds both = box;
    both.Add(focus_);
    near_.Gather(*scenery_, both.Grown(kGatherMargin), layers_);
    return near_;
  }
  if (!far_.box().Contains(box)) far_.Gather(*scenery_, box.Grown(kGatherMargin), layers_);
  return far_;
}

template <class Visit>
void Nearby::ForEachIn(const Bounds& box, const Vec3& move, const Ignoring& ignoring,
                       const Visit& visit) {
  const auto unless_ignored = [&](const Triangle& triangle) {
    if (triangle.actor == ignoring.actor) return;
    if (!ignoring.changed_actors || !scenery_->Changed(triangle.actor)) visit(triangle);
  };
  const Bounds swept = box.Swept(move);
  PatchWith(swept).ForEachIn(swept, unless_ignored);
  if (!SeesSolids()) return;
  solid_triangles_.clear();
  scenery_->solids()->Gather(box, move, viewer, solid_triangles_);
  for (const Triangle& triangle : solid_triangles_) unless_ignored(triangle);
}

std::optional<Hit> Nearby::Sweep(const Capsule& capsule, const Vec3& move,
                                 const Ignoring& ignoring) {
  return SweepUpTo(capsule, move, 1, ignoring);
}

std::optional<Hit> Nearby::SweepFromContact(const Capsule& capsule, const Vec3& move) {
  const std::optional<Hit> hit = SweepUpTo(capsule, move, kFractionTriedFirst, {});
  // A hit near the end of the short sweep might tie with one just beyond it, so sweep in full.
  return hit && hit->fraction < 0.99 * kFractionTriedFirst ? hit : Sweep(capsule, move);
}

std::optional<Hit> Nearby::SweepUpTo(const Capsule& capsule, const Vec3& move, double fraction,
                                     const Ignoring& ignoring) {
  std::optional<Hit> first;
  ForEachIn(capsule.bounds(), move * fraction, ignoring, [&](const Triangle& triangle) {
    const std::optional<Hit> hit =
        playspace::Sweep(capsule, move, triangle, first ? first->fraction + 1e-9 : fraction);
    if (!hit) return;
    // At a tie, prefer a face to its neighbour's edge: the face has the true normal.
    if (!first || hit->fraction < first->fraction - 1e-9 || (hit->on_face && !first->on_face))
      first = hit;
  });
  return first;
}

std::optional<Hit> Nearby::Ray(const Vec3& from, const Vec3& move, const Ignoring& ignoring) {
  std::optional<Hit> first;
  ForEachIn(Bounds{from, from}.Grown(kSlop), move, ignoring, [&](const Triangle& triangle) {
    const std::optional<Hit> hit = CastRay(from, move, triangle);
    if (hit && (!first || hit->fraction < first->fraction)) first = hit;
  });
  return first;
}

std::span<const Touch> Nearby::Touching(const Capsule& capsule, double margin) {
  touches_.clear();
  ForEachIn(capsule.bounds().Grown(std::max(margin, 0.0)), {}, {}, [&](const Triangle& triangle) {
    if (!MayTouch(capsule, triangle, margin)) return;
    const Contact contact = Separation(capsule, triangle);
    if (contact.gap < margin) touches_.push_back({contact, &triangle});
  });
  return touches_;
}

std::optional<Contact> Nearby::Closest(const Capsule& capsule, double margin) {
  std::optional<Contact> closest;
  for (const Contact& contact : Touching(capsule, margin)) {
    if (!closest || contact.gap < closest->gap) closest = contact;
  }
  return closest;
}

bool Nearby::Fits(const Capsule& capsule) {
  return Touching(capsule, -kFitTolerance).empty() && !Enclosing(capsule.low);
}

std::optional<ActorId> Nearby::Enclosing(const Vec3& point) const {
  const std::optional<ActorId> actor = scenery_->Enclosing(point, layers_);
  return actor || !SeesSolids() ? actor : scenery_->solids()->Enclosing(point, viewer);
}

SlideResult Nearby::Slide(const Capsule& capsule, const Vec3& move, const Ignoring& ignoring) {
  SlideResult slid;
  if (IsZero(move)) return slid;
  slid.first_hit = Sweep(capsule, move, ignoring);
  if (!slid.first_hit) return {move};

  Planes planes;
  std::optional<Hit> hit = slid.first_hit;
  Vec3 rest = move;
  for (int round = 0; round < kMaxSlideRounds; ++round) {
    slid.moved += rest * hit->fraction;
    planes.Add(hit->normal, Dot(hit->normal, slid.moved));
    const Vec3 goal = planes.Nearest(move).value_or(slid.moved);
    rest = goal - slid.moved;
    if (rest.squaredNorm() < 1e-18) break;
    hit = Sweep(capsule.Moved(slid.moved), rest, ignoring);
    if (!hit) {
      slid.moved = goal;
      break;
    }
  }
  return slid;
}

}  // namespace playspace
